#include "core/history/scenario_change.h"

#include "core/base/tr.h"
#include "core/history/mixture.h"
#include "core/history/saved_results.h"

#include <algorithm>

namespace waterline {
namespace {

// How many costs one waterfall may work out: enough to be exact for 12 causes, or 8 if each needs a plan.
constexpr size_t pricingBudget = 4096;
constexpr size_t planningBudget = 256;

/// Puts what floating point has lost on the largest part.
void closeUp(Waterfall& waterfall) {
    Money others;
    for (size_t index = 1; index < waterfall.causes.size(); ++index) {
        others += waterfall.causes[index].amount;
    }
    waterfall.causes.front().amount = waterfall.change() - others;
}

} // namespace

std::optional<Money> presentCostOf(const Evaluation& evaluation, const QString& id) {
    const int index = evaluation.scenario.optionIndex(id);
    return index < 0 ? std::nullopt : std::optional(evaluation.options[index].presentCost);
}

ScenarioChange::ScenarioChange(const Scenario& before, const Scenario& after, Progress& progress)
    : ScenarioChange(before, std::nullopt, evaluate(after, &progress), progress) {}

ScenarioChange::ScenarioChange(const Scenario& before, const std::optional<SavedResults>& saved,
                               EvaluationPtr after, Progress& progress)
    : m_before(saved ? evaluateAsSaved(alignedWith(before, after->scenario), *saved)
                     : evaluate(alignedWith(before, after->scenario), &progress)),
      m_after(std::move(after)), m_differences(differencesBetween(m_before->scenario, m_after->scenario)),
      m_earlierCurrency(before.currency) {}

QStringList ScenarioChange::optionIds() const {
    QStringList ids;
    for (const EvaluationPtr& evaluation : {m_after, m_before}) {
        for (const OptionResult& option : evaluation->options) {
            ids << option.id;
        }
    }
    ids.removeDuplicates();
    return ids;
}

QString ScenarioChange::optionTitle(const QString& id) const {
    const Evaluation& evaluation = m_after->scenario.optionIndex(id) >= 0 ? *m_after : *m_before;
    return evaluation.options.at(evaluation.scenario.optionIndex(id)).label;
}

QString ScenarioChange::mainOptionId() const {
    return m_after->options.at(m_after->recommended.value_or(m_after->baseline)).id;
}

Waterfall ScenarioChange::waterfall(const QString& optionId, Progress& progress) const {
    Waterfall waterfall{optionId, optionTitle(optionId), m_after->scenario.currency,
                        presentCostOf(*m_before, optionId), presentCostOf(*m_after, optionId)};
    waterfall.sides = {m_before, m_after};
    for (const Difference& difference : m_differences) {
        const bool isItsExistence = difference.owner == Owner::Option && difference.holder == optionId &&
                                    difference.kind != Difference::Kind::Changed;
        waterfall.causes.push_back({difference, isItsExistence ? waterfall.change() : Money()});
    }
    if (waterfall.before && waterfall.after) {
        const Mixture mixture(*m_before, *m_after, optionId, m_differences);
        const Attribution attribution = attributeChange(
            mixture.causes().size(),
            [&](const Coalition& coalition) { return mixture.presentCost(coalition, progress); },
            mixture.isPlanned() ? planningBudget : pricingBudget, progress);
        for (size_t cause = 0; cause < attribution.parts.size(); ++cause) {
            waterfall.causes[mixture.causes()[cause] - m_differences.data()].amount =
                Money(attribution.parts[cause]);
        }
        waterfall.isExact = attribution.isExact;
        const auto unserved = [&optionId](const Evaluation& side) {
            return side.options[side.scenario.optionIndex(optionId)].unservedGpuHours;
        };
        waterfall.moreUnservedGpuHours = unserved(*m_after) - unserved(*m_before);
        if (mixture.causes().empty() && std::abs(waterfall.change().amount) >= 0.005) {
            waterfall.causes.push_back(
                {{{.path = "order", .label = Tr::tr("What the planner ordered")}}, waterfall.change()});
        }
    }
    std::ranges::stable_sort(waterfall.causes, std::greater(),
                             [](const Waterfall::Cause& cause) { return magnitude(cause.amount); });
    if (!waterfall.causes.empty() && waterfall.causes.front().amount != Money()) {
        closeUp(waterfall);
    }
    return waterfall;
}

std::vector<Waterfall::Cause> ScenarioChange::causesOfNewChoice(Progress& progress) const {
    const QString former = m_before->recommended ? m_before->options[*m_before->recommended].id : QString();
    if (!m_after->recommended || former.isEmpty() || former == mainOptionId() ||
        m_after->scenario.optionIndex(former) < 0 || m_before->scenario.optionIndex(mainOptionId()) < 0) {
        return {};
    }
    std::vector<Waterfall::Cause> causes = waterfall(former, progress).causes;
    for (const Waterfall::Cause& own : waterfall(mainOptionId(), progress).causes) {
        if (const auto same = std::ranges::find(causes, own.path, &Fact::path); same != causes.end()) {
            same->amount -= own.amount;
        }
    }
    std::ranges::stable_sort(causes, std::greater(), &Waterfall::Cause::amount);
    return causes;
}

} // namespace waterline
