#pragma once

#include "core/catalog/offer.h"
#include "core/scenario/input_spec.h"

namespace waterline {

/// Proposes defaults for the inputs of one holder, and takes the first for each that is omitted.
class Assumptions {
public:
    Assumptions(const Scenario& scenario, InputHolder& holder, std::vector<const InputSpec*> specs);

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] bool isTypical() const { return m_scenario.defaults == Defaults::Typical; }
    /// Whether the user entered or measured it.
    [[nodiscard]] bool isGiven(const QString& key) const;

    /// Under typical defaults only. Keys that the holder's kind lacks are passed over.
    void typical(const QString& key, const InputValue& value, const Provenance& provenance);
    /// The same for US dollars, which it turns into the scenario's currency.
    void typicalUsd(const QString& key, const InputValue& value, const Provenance& provenance);
    /// Whatever `defaults` says: for inputs that have no neutral value.
    void always(const QString& key, const InputValue& value, const Provenance& provenance);

private:
    [[nodiscard]] const InputSpec* findSpec(const QString& key) const;

    const Scenario& m_scenario;
    InputHolder& m_holder;
    std::vector<const InputSpec*> m_specs;
};

/// A guess of Waterline's own. The reason is marked with TR_LATER: it is stored in English and translated
/// when shown.
[[nodiscard]] Provenance ownEstimate(const char* reason);
/// The same for a value that follows from other inputs.
[[nodiscard]] Provenance derivedBy(const char* reason);

/// For a cloud, a dedicated or an owned supply.
[[nodiscard]] OfferKind offerKindOf(SupplyKind kind);

struct ProposedValue {
    QString key;
    InputValue value;
    Provenance provenance;
};

/// What an offer says about a supply of this many GPUs a node, in the offer's currency. A value that the
/// offer lacks is `monostate`.
[[nodiscard]] std::vector<ProposedValue> valuesOfOffer(const Offer& offer, int gpusPerNode);

void assumeForScenario(Assumptions& assume);
void assumeForWorkload(Assumptions& assume, const Workload& workload);
void assumeForSupply(Assumptions& assume, const Supply& supply);
void assumeForModelWork(Assumptions& assume, const Workload& workload);
/// `offer` is null where the supply follows none of the catalogue's.
void assumeForFabric(Assumptions& assume, const Supply& supply, const Offer* offer);

} // namespace waterline
