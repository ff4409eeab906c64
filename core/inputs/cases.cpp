#include "core/inputs/cases.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/defaults.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace waterline {
namespace {

QString problemOfChanges(const Scenario& scenario, const Case& future) {
    for (auto change = future.changes.begin(); change != future.changes.end(); ++change) {
        const std::optional<InputRef> input = findInput(scenario, change.key());
        if (!input) {
            return Tr::tr("“%1” names no input of this scenario.").arg(change.key());
        }
        if (!mayChangeInCase(*input->spec)) {
            return Tr::tr("“%1” cannot differ between futures.").arg(change.key());
        }
        if (const QString wrong = checkValue(*input->spec, asInputValue(change.value())); !wrong.isEmpty()) {
            return Tr::tr("%1: %2").arg(change.key(), wrong);
        }
    }
    const Scenario changed = withCase(scenario, future);
    const std::vector<Problem> problems = findProblems(changed);
    return problems.empty()
               ? QString()
               : Tr::tr("%1: %2").arg(problemPath(changed, problems.front()), problems.front().message);
}

} // namespace

Scenario withCase(Scenario scenario, const Case& future) {
    for (auto change = future.changes.begin(); change != future.changes.end(); ++change) {
        const std::optional<InputRef> input = findInput(scenario, change.key());
        if (!input) {
            throw std::logic_error("A future that was not validated names no input.");
        }
        // A sale price would otherwise add an option.
        input->spec->member == &Purchase::salePricePerNode
            ? setInput(scenario, *input, asInputValue(change.value()))
            : changeInput(scenario, *input, asInputValue(change.value()));
    }
    scenario.cases.clear();
    return scenario;
}

Share chanceOfForecast(const Scenario& scenario) {
    double left = 1;
    for (const Case& future : scenario.cases) {
        left -= future.probability.fraction;
    }
    return Share(std::max(left, 0.0));
}

bool mayChangeInCase(const InputSpec& spec) {
    const std::array<InputHandle, 5> fixed{&Scenario::horizonMonths, &Scenario::startDate,
                                           &Scenario::referenceGpu, &Hardware::offer, &Hardware::gpusPerNode};
    return spec.type <= InputType::Choice && spec.owner != Owner::Option &&
           spec.section != Section::Currency && spec.section != Section::Market &&
           std::ranges::count(fixed, spec.member) == 0;
}

InputValue asInputValue(const Case::Value& value) {
    return std::visit([](const auto& held) { return InputValue(held); }, value);
}

Case::Value asCaseValue(const InputValue& value) {
    return std::visit(
        []<typename Held>(const Held& held) -> Case::Value {
            if constexpr (std::is_constructible_v<Case::Value, Held>) {
                return held;
            } else {
                return {};
            }
        },
        value);
}

std::vector<Problem> problemsOfCases(const Scenario& scenario) {
    if (scenario.cases.size() > maxCases) {
        return {{.key = "cases", .message = Tr::tr("It may have at most %1 entries.").arg(maxCases)}};
    }
    std::vector<Problem> problems;
    double total = 0;
    QStringList names;
    for (int index = 0; const Case& future : scenario.cases) {
        const auto note = [&](const char* part, const QString& message) {
            if (!message.isEmpty()) {
                problems.push_back({.key = "cases", .element = index, .message = message, .part = part});
            }
        };
        total += future.probability.fraction;
        if (future.name.trimmed().isEmpty() || names.contains(future.name) ||
            future.name.size() > maxTextLength) {
            note("name", Tr::tr("Each future needs a name of its own."));
        }
        if (!(future.probability.fraction >= 0 && future.probability.fraction <= 1)) {
            note("probability", Tr::tr("A probability lies between 0 and 1."));
        } else if (total > 1 + 1e-9) {
            note("probability",
                 Tr::tr("With this one the probabilities add up to %1, which is more than 100 %.")
                     .arg(formatPercent(total, 1)));
        }
        note("changes", problemOfChanges(scenario, future));
        names << future.name;
        ++index;
    }
    return problems;
}

void redirectCases(Scenario& scenario, const QString& from, const QString& to) {
    for (Case& future : scenario.cases) {
        for (const QString& path : future.changes.keys()) {
            if (path.startsWith(from) && !path.mid(from.size()).contains('.')) {
                const Case::Value value = future.changes.take(path);
                if (!to.isEmpty()) {
                    future.changes.insert(to + path.mid(from.size()), value);
                }
            }
        }
    }
}

} // namespace waterline
