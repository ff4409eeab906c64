#pragma once

#include "core/catalog/offer.h"
#include "core/scenario/input_spec.h"

namespace waterline {

/// Proposes defaults for the inputs of one holder, and takes those that the user has not settled.
class Assumptions {
public:
    /// With `refresh`, values that were assumed earlier are assumed anew; otherwise only omitted ones.
    Assumptions(const Scenario& scenario, InputHolder& holder, std::vector<const InputSpec*> specs,
                bool refresh);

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
    bool m_refresh;
};

/// A guess of Waterline's own. The reason is marked with TR_LATER: it is stored in English and translated
/// when shown.
[[nodiscard]] Provenance ownEstimate(const char* reason);
/// The same for a value that follows from other inputs.
[[nodiscard]] Provenance derivedBy(const char* reason);

void assumeForScenario(Assumptions& assume);
void assumeForWorkload(Assumptions& assume, const Workload& workload);
/// `offer` is in US dollars, and null where neither the catalogue nor the user has one that fits.
void assumeForSupply(Assumptions& assume, const Supply& supply, const Offer* offer);
void assumeForModelWork(Assumptions& assume, const Workload& workload);
void assumeForFabric(Assumptions& assume, const Supply& supply, const Offer* offer);

} // namespace waterline
