#include "core/cost/figure.h"

namespace waterline {

Trace::Trace(const Scenario& scenario) {
    for (const InputRef input : allInputs(scenario)) {
        const InputSpec& spec = *input.spec;
        const InputHolder& holder = holderOf(scenario, spec.owner, input.index);
        const void* address = spec.address(holder);
        const auto enrol = [&](const void* place, double value, int element) {
            m_inputs[place] =
                keep({.kind = Formula::Kind::Input, .value = value, .input = input, .element = element});
        };
        if (!address || spec.owner == Owner::Workload) {
            continue;
        }
        if (spec.isNumeric()) {
            enrol(address, std::get<double>(spec.get(holder)), -1);
        } else if (spec.type == InputType::Numbers) {
            const auto& numbers = *static_cast<const QList<double>*>(address);
            for (int index = 0; index < numbers.size(); ++index) {
                enrol(&numbers[index], numbers[index], index);
            }
        } else if (spec.type == InputType::Tiers) {
            const auto& tiers = *static_cast<const QList<Tier>*>(address);
            for (int index = 0; index < tiers.size(); ++index) {
                enrol(&tiers[index].rate, tiers[index].rate, index);
            }
        }
    }
}

const Formula* Trace::input(const void* address, double value) {
    const auto found = m_inputs.find(address);
    return found == m_inputs.end() ? formulaOf(value) : found->second;
}

const Formula* Trace::simulated(const char* label, double value) {
    return keep({.kind = Formula::Kind::Simulated, .value = value, .label = label});
}

const Formula* Trace::named(const char* label, bool isMoney, Figure figure) {
    return keep({.kind = Formula::Kind::Named,
                 .value = figure.value,
                 .left = formulaOf(figure),
                 .label = label,
                 .isMoney = isMoney});
}

const Formula* Trace::combine(Formula::Kind kind, Figure left, Figure right, double value) {
    // Sums start from a plain 0, which would only clutter them.
    if (kind == Formula::Kind::Add && !left.formula && left.value == 0) {
        return right.formula;
    }
    if (kind == Formula::Kind::Add && !right.formula && right.value == 0) {
        return left.formula;
    }
    return keep({.kind = kind, .value = value, .left = formulaOf(left), .right = formulaOf(right)});
}

const Formula* Trace::formulaOf(Figure figure) {
    return figure.formula ? figure.formula : keep({.value = figure.value});
}

const Formula* Trace::keep(Formula formula) {
    formula.trace = this;
    return &m_formulas.emplace_back(formula);
}

} // namespace waterline
