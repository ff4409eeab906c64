#include "core/history/scenario_change.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/mixture.h"
#include "core/history/signed_money.h"

#include <algorithm>

namespace waterline {
namespace {

// How many costs one waterfall may work out: enough to be exact for 12 causes, or 8 if each needs a plan.
constexpr size_t pricingBudget = 4096;
constexpr size_t planningBudget = 256;

std::optional<Money> presentCostOf(const Evaluation& evaluation, const QString& id) {
    const int index = evaluation.scenario.optionIndex(id);
    return index < 0 ? std::nullopt : std::optional(evaluation.options[index].presentCost);
}

/// Puts what floating point has lost on the largest part.
void closeUp(Waterfall& waterfall) {
    Money others;
    for (size_t index = 1; index < waterfall.causes.size(); ++index) {
        others += waterfall.causes[index].amount;
    }
    waterfall.causes.front().amount = waterfall.change() - others;
}

Money wholeAmount(std::optional<Money> amount) {
    return Money(std::round(amount.value_or(Money()).amount));
}

} // namespace

ScenarioChange::ScenarioChange(const Scenario& before, const Scenario& after, Progress& progress)
    : m_before(evaluate(alignedWith(before, after), &progress)), m_after(evaluate(after, &progress)),
      m_differences(differencesBetween(m_before->scenario, m_after->scenario)) {
    if (before.currency != after.currency) {
        m_currencyNote = Tr::tr("The earlier amounts were in %1. They are converted to %2 here.")
                             .arg(before.currency, after.currency);
    }
}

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
    for (const Difference& difference : m_differences) {
        const bool isItsExistence = difference.owner == Owner::Option && difference.holder == optionId &&
                                    difference.kind != Difference::Kind::Changed;
        waterfall.causes.push_back({difference.path, difference.label, difference.before, difference.after,
                                    isItsExistence ? waterfall.change() : Money()});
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
        if (mixture.causes().empty() && std::abs(waterfall.change().amount) >= 0.005) {
            waterfall.causes.push_back({"order", Tr::tr("The order of workloads, supplies and options"), "–",
                                        "–", waterfall.change()});
        }
    }
    std::ranges::stable_sort(waterfall.causes, std::greater(),
                             [](const Waterfall::Cause& cause) { return magnitude(cause.amount); });
    if (!waterfall.causes.empty() && waterfall.causes.front().amount != Money()) {
        closeUp(waterfall);
    }
    return waterfall;
}

QString describeWaterfall(const Waterfall& waterfall) {
    const QString amount = formatCompactMoney(magnitude(waterfall.change()), waterfall.currency);
    if (!waterfall.before) {
        return Tr::tr("%1 is a new option, at %2.").arg(waterfall.label, amount);
    }
    if (!waterfall.after) {
        return Tr::tr("%1 is no longer an option. It cost %2.").arg(waterfall.label, amount);
    }
    if (magnitude(waterfall.change()) < Money(0.5)) {
        return Tr::tr("%1 costs the same as before.").arg(waterfall.label);
    }
    const QString sentence = waterfall.change() > Money()
                                 ? Tr::tr("%1 costs %2 more than before. The largest cause is “%3”.")
                                 : Tr::tr("%1 costs %2 less than before. The largest cause is “%3”.");
    return sentence.arg(waterfall.label, amount, waterfall.causes.front().label);
}

Table waterfallTable(const Waterfall& waterfall) {
    const QString& currency = waterfall.currency;
    Table table{.title = Tr::tr("Why the present cost of %1 changed").arg(waterfall.label),
                .headers = {Tr::tr("Cause"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Present cost")},
                .textColumns = 3};
    std::vector<Money> amounts;
    for (const Waterfall::Cause& cause : waterfall.causes) {
        if (cause.hasEffect()) {
            amounts.push_back(cause.amount);
        }
    }
    if (!amounts.empty()) {
        // The rounding of both ends goes to the largest cause.
        amounts.front() += wholeAmount(waterfall.after) - wholeAmount(waterfall.before) - waterfall.change();
    }
    amounts = roundedToAddUp(amounts);
    const auto addEnd = [&](const QString& label, std::optional<Money> cost) {
        table.rows.push_back({{label, {}, {}, moneyCell(wholeAmount(cost), currency)}, RowStyle::Total});
    };
    addEnd(Tr::tr("Before"), waterfall.before);
    for (size_t index = 0; index < amounts.size(); ++index) {
        const Waterfall::Cause& cause = waterfall.causes[index];
        table.rows.push_back(
            {{cause.label, cause.before, cause.after, signedMoneyCell(amounts[index], currency)}});
    }
    addEnd(Tr::tr("After"), waterfall.after);

    QStringList notes;
    if (amounts.size() > 1) {
        notes << (waterfall.isExact
                      ? Tr::tr("Each part is the input’s effect, averaged over every order of the changes.")
                      : Tr::tr(
                            "Each part is an estimate: the input’s effect, averaged over a fixed sample of "
                            "orders of the changes. The total is exact."));
    }
    if (const auto idle = static_cast<int>(waterfall.causes.size() - amounts.size()); idle > 0) {
        notes << Tr::tr("%n other change(s) had no effect on this option.", nullptr, idle);
    }
    table.note = notes.join(' ');
    return table;
}

Table costChangeTable(const ScenarioChange& change) {
    const QString& currency = change.after()->scenario.currency;
    Table table{.title = Tr::tr("Present cost of each option"),
                .headers = {Tr::tr("Option"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Change")},
                .note = change.currencyNote()};
    const auto costCell = [&currency](const Evaluation& evaluation, const QString& id) {
        const int index = evaluation.scenario.optionIndex(id);
        if (index < 0) {
            return Cell("–");
        }
        Cell cell = moneyCell(evaluation.options[index].presentCost, currency);
        if (evaluation.options[index].unservedGpuHours > 0) {
            cell.text = Tr::tr("%1 (incomplete)").arg(cell.text);
        }
        return cell;
    };
    for (const QString& id : change.optionIds()) {
        const Money difference = wholeAmount(presentCostOf(*change.after(), id)) -
                                 wholeAmount(presentCostOf(*change.before(), id));
        table.rows.push_back({{change.optionTitle(id), costCell(*change.before(), id),
                               costCell(*change.after(), id), signedMoneyCell(difference, currency)}});
    }
    return table;
}

QString describeRecommendationChange(const ScenarioChange& change) {
    const auto idOf = [](const Evaluation& evaluation) {
        return evaluation.recommended ? evaluation.options[*evaluation.recommended].id : QString();
    };
    const QString before = idOf(*change.before());
    const QString after = idOf(*change.after());
    if (after.isEmpty()) {
        return Tr::tr("No option can be recommended now.");
    }
    if (before.isEmpty()) {
        return Tr::tr("No option could be recommended before. Now it is %1.").arg(change.optionTitle(after));
    }
    return before == after ? Tr::tr("The recommendation is still %1.").arg(change.optionTitle(after))
                           : Tr::tr("The recommendation changes from %1 to %2.")
                                 .arg(change.optionTitle(before), change.optionTitle(after));
}

} // namespace waterline
