#include "core/inputs/assumptions.h"

namespace waterline {

Assumptions::Assumptions(Scenario& scenario, Owner owner, int index)
    : m_scenario(scenario), m_owner(owner), m_holder(holderOf(scenario, owner, index)) {}

const InputSpec* Assumptions::claim(InputHandle member, const Provenance& provenance) {
    const InputSpec* spec = findSpec(m_owner, m_holder, member);
    if (!spec || m_holder.origins.value(spec->key).kind != Origin::Kind::Omitted) {
        return nullptr;
    }
    m_holder.origins.insert(spec->key, {Origin::Kind::Assumed, provenance});
    return spec;
}

Provenance ownEstimate(const char* reason) {
    return {reason, {}, Basis::Estimate};
}

Provenance derivedBy(const char* reason) {
    return {reason, {}, Basis::Derived};
}

Origin presetBy(const char* reason) {
    return {Origin::Kind::Preset, derivedBy(reason)};
}

} // namespace waterline
