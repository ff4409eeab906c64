#pragma once

#include "core/inputs/inputs.h"

namespace waterline {

/// Proposes defaults for the inputs of one holder, and takes the first for each that is omitted. Members that
/// the holder's kind lacks, and empty values, are passed over.
class Assumptions {
public:
    Assumptions(Scenario& scenario, Owner owner, int index);

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const Catalog& catalog() const { return *m_scenario.catalog; }
    [[nodiscard]] bool isTypical() const { return m_scenario.defaults == Defaults::Typical; }

    [[nodiscard]] bool isOpen(InputHandle member) const {
        return originOf(m_holder, member).kind == Origin::Kind::Omitted;
    }

    /// Whatever `defaults` says: for inputs that have no neutral value.
    template <typename Part, typename Member>
    void always(Member Part::* member, const std::type_identity_t<Member>& value,
                const Provenance& provenance) {
        propose(member, value, provenance);
    }
    /// Under typical defaults only.
    template <typename Part, typename Member>
    void typical(Member Part::* member, const std::type_identity_t<Member>& value,
                 const Provenance& provenance) {
        if (isTypical()) {
            propose(member, value, provenance);
        }
    }
    /// The same for US dollars, which it turns into the scenario's currency.
    template <typename Part, typename Member>
    void typicalUsd(Member Part::* member, const std::type_identity_t<Member>& value,
                    const Provenance& provenance) {
        if (const InputSpec* spec = isTypical() ? propose(member, value, provenance) : nullptr) {
            spec->set(m_holder, withMoneyScaled(*spec, spec->get(m_holder), m_scenario.unitsPerUsd()));
        }
    }

private:
    template <typename Member>
    const InputSpec* propose(InputHandle member, const Member& value, const Provenance& provenance) {
        if constexpr (requires { value.has_value(); }) {
            if (!value) {
                return nullptr;
            }
        }
        const InputSpec* spec = claim(member, provenance);
        if (spec) {
            *static_cast<Member*>(spec->locate(m_holder)) = value;
        }
        return spec;
    }
    /// Marks an omitted input as assumed. Null if it is not omitted.
    const InputSpec* claim(InputHandle member, const Provenance& provenance);

    const Scenario& m_scenario;
    Owner m_owner;
    InputHolder& m_holder;
};

/// A guess of Waterline's own. The reason is marked with TR_LATER: it is stored in English and translated
/// when shown.
[[nodiscard]] Provenance ownEstimate(const char* reason);

/// The same for a value that follows from other inputs.
[[nodiscard]] Provenance derivedBy(const char* reason);

void assumeForScenario(Assumptions& assume);
void assumeForWorkload(Assumptions& assume, const Workload& workload);
void assumeForModelWork(Assumptions& assume, const Workload& workload);
void assumeForSupply(Assumptions& assume, const Supply& supply);
/// What the offer says, for a node of the supply's size.
void assumeFromOffer(Assumptions& assume, const Supply& supply, const Offer& offer);
/// `offer` is null where the supply follows none.
[[nodiscard]] QString fabricPresetFor(const Supply& supply, const Offer* offer);
void assumeForFabric(Assumptions& assume, const Supply& supply, const Offer* offer);

/// For a value that comes with a choice of the user's.
[[nodiscard]] Origin presetBy(const char* reason);

/// The same for every vendor of a kind.
void assumePriceTrend(Assumptions& assume, const Supply& supply);
void assumeSpaceTerm(Assumptions& assume);

} // namespace waterline
