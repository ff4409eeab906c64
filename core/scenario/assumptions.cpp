#include "core/scenario/assumptions.h"

#include "core/scenario/inputs.h"

#include <algorithm>

namespace waterline {

Assumptions::Assumptions(const Scenario& scenario, InputHolder& holder, std::vector<const InputSpec*> specs)
    : m_scenario(scenario), m_holder(holder), m_specs(std::move(specs)) {}

bool Assumptions::isGiven(const QString& key) const {
    return m_holder.isGiven(key);
}

void Assumptions::typical(const QString& key, const InputValue& value, const Provenance& provenance) {
    if (isTypical()) {
        always(key, value, provenance);
    }
}

void Assumptions::typicalUsd(const QString& key, const InputValue& value, const Provenance& provenance) {
    if (const InputSpec* spec = findSpec(key)) {
        typical(key, withMoneyScaled(*spec, value, m_scenario.unitsPerUsd()), provenance);
    }
}

void Assumptions::always(const QString& key, const InputValue& value, const Provenance& provenance) {
    const InputSpec* spec = findSpec(key);
    if (spec && !std::holds_alternative<std::monostate>(value) &&
        m_holder.origins.value(key).kind == Origin::Kind::Omitted) {
        spec->set(m_holder, value);
        m_holder.origins.insert(key, {Origin::Kind::Assumed, provenance});
    }
}

const InputSpec* Assumptions::findSpec(const QString& key) const {
    const auto found = std::ranges::find(m_specs, key, &InputSpec::key);
    return found == m_specs.end() ? nullptr : *found;
}

Provenance ownEstimate(const char* reason) {
    return {reason, {}, Basis::Estimate};
}

Provenance derivedBy(const char* reason) {
    return {reason, {}, Basis::Derived};
}

} // namespace waterline
