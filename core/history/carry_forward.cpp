#include "core/history/carry_forward.h"

#include "core/base/tr.h"
#include "core/demand/demand.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

void shiftDates(Scenario& scenario, int months) {
    for (const InputRef input : allInputs(scenario)) {
        if (const InputValue value = inputValue(scenario, input);
            input.spec->isMonth && std::holds_alternative<double>(value)) {
            overrideInput(scenario, input, std::max(std::get<double>(value) - months, input.spec->minimum));
        }
    }
    if (std::optional<int>& deadline = scenario.requirements.deadlineMonth) {
        deadline = *deadline > months ? std::optional(*deadline - months) : std::nullopt;
    }
    for (Option& option : scenario.options) {
        for (Block& block : option.blocks) {
            block.orderMonth = std::max(block.orderMonth - months, 0);
        }
    }
    for (ExistingBlock& held : scenario.existing) {
        held.monthsLeft -= months;
        held.monthsUntilLive = std::max(held.monthsUntilLive - months, 0);
    }
    std::erase_if(scenario.existing, [](const ExistingBlock& held) { return held.monthsLeft <= 0; });
}

void growWorkloads(Scenario& scenario, int months) {
    const Demand demand(scenario);
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        Workload& workload = scenario.workloads[index];
        const WorkloadDemand& own = demand.workloads()[index];
        const bool hasEnded = workload.endMonth && *workload.endMonth <= months;
        const double grown =
            hasEnded || own.growthFactor(0) <= 0 ? 0 : own.growthFactor(months) / own.growthFactor(0);
        setInput(scenario, inputAt(scenario, &Workload::demandFactor, index), workload.demandFactor * grown,
                 presetBy(TR_LATER("Set by a review")));
        if (auto* events = workload.find<Events>()) {
            std::ranges::rotate(events->seasonalProfile,
                                events->seasonalProfile.begin() +
                                    (events->seasonalProfile.isEmpty() ? 0 : months % monthsPerYear));
            events->spikes.removeIf([months](const Spike& spike) { return spike.month < months; });
            for (Spike& spike : events->spikes) {
                spike.month -= months;
            }
        }
    }
}

/// Amounts by the month in which they lapse or fall due.
void runDown(QList<Tier>& amounts, int months) {
    amounts.removeIf([months](const Tier& amount) { return amount.from <= months; });
    for (Tier& amount : amounts) {
        amount.from -= months;
    }
}

void runDown(Money& amount, std::optional<int>& monthsLeft, Money used, int months) {
    const bool hasLapsed = monthsLeft && *monthsLeft <= months;
    amount = hasLapsed ? Money() : std::max(amount - used, Money());
    monthsLeft = monthsLeft && !hasLapsed ? std::optional(*monthsLeft - months) : std::nullopt;
}

/// What is left of the period under way is taken to be in proportion to its months.
void runDownCommitment(Scenario& scenario, int cloud, int months) {
    auto& account = scenario.supplies[cloud].as<CloudAccount>();
    QList<Tier> periods = account.spendCommitmentPeriods;
    for (int year = 1;
         account.spendCommitmentPerYear > Money() && year <= account.spendCommitmentYears.value_or(0);
         ++year) {
        periods.append({1.0 * year * monthsPerYear, account.spendCommitmentPerYear.amount});
    }
    if (periods.isEmpty()) {
        return;
    }
    for (double start = 0; Tier& period : periods) {
        period.rate *= std::clamp((period.from - months) /
                                      std::max(period.from - std::exchange(start, period.from), 1.0),
                                  0.0, 1.0);
    }
    runDown(periods, months);
    omitInput(scenario, inputAt(scenario, &CloudAccount::spendCommitmentPerYear, cloud));
    omitInput(scenario, inputAt(scenario, &CloudAccount::spendCommitmentYears, cloud));
    setInput(scenario, inputAt(scenario, &CloudAccount::spendCommitmentPeriods, cloud), periods,
             presetBy(TR_LATER("Set by a review")));
}

} // namespace

Scenario carriedForward(Scenario scenario, int months, const Ledger& ledger, MonthRange gone) {
    growWorkloads(scenario, months);
    shiftDates(scenario, months);
    runDown(scenario.grant, scenario.grantMonths, -ledger.sum(Line::Grant, gone), months);
    Money creditsUsed = -ledger.sum(Line::Credits, gone);
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        if (auto* account = scenario.supplies[index].find<CloudAccount>()) {
            const Money used = std::min(creditsUsed, account->credits);
            creditsUsed -= used;
            runDown(account->credits, account->creditsMonths, used, months);
            runDown(account->furtherCredits, months);
            runDownCommitment(scenario, index, months);
        }
    }
    return scenario;
}

} // namespace waterline
