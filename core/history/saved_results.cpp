#include "core/history/saved_results.h"

#include "core/history/facts.h"
#include "core/inputs/defaults.h"
#include "core/inputs/labels.h"
#include "core/market/shortlist.h"

#include <algorithm>

namespace waterline {
namespace {

bool isSameFigure(std::optional<double> first, std::optional<double> second, double tolerance) {
    return first && second ? std::abs(*first - *second) <= tolerance : first == second;
}

bool isSameResult(const SavedOption& first, const SavedOption& second) {
    return first.id == second.id && isSameFigure(first.presentCost.amount, second.presentCost.amount, 0.5) &&
           isSameFigure(first.totalCost.amount, second.totalCost.amount, 0.5) &&
           isSameFigure(first.unservedGpuHours, second.unservedGpuHours, 0.5) &&
           isSameFigure(first.breakEvenUtilization, second.breakEvenUtilization, 1e-4) &&
           first.paybackMonth == second.paybackMonth;
}

} // namespace

SavedOrder savedOrderOf(const Scenario& scenario, const Block& block) {
    const Supply& supply = scenario.supply(block.supply);
    const auto& hardware = scenario.hardwareOf(supply).as<Hardware>();
    return {.block = block,
            .label = supplyLabel(supply),
            .kind = supply.kind(),
            .offer = hardware.offer,
            .provider = hardware.provider,
            .gpu = hardware.gpu,
            .gpusPerNode = hardware.gpusPerNode,
            .price = Money(inputNumber(scenario, priceInputOf(scenario, scenario.supplyIndex(supply.id)))),
            .leadMonths = supply.delivery().leadMonths,
            .months = supply.blockMonths(),
            .month = scenario.timeline().date(block.orderMonth)};
}

EvaluationPtr evaluateAsSaved(const Scenario& scenario, const SavedResults& results) {
    const Model model(scenario);
    Plans plans = model.givenPlans();
    for (Plan& plan : plans) {
        if (const SavedOption* saved = results.option(scenario.options[plan.option].id)) {
            std::vector<Block> blocks;
            std::ranges::transform(saved->orders, std::back_inserter(blocks), &SavedOrder::block);
            plan.orders = ordersOf(scenario, blocks);
            for (const QString& id : saved->addedClouds) {
                if (const int cloud = scenario.supplyIndex(id); cloud >= 0) {
                    plan.addedClouds.push_back(cloud);
                }
            }
            plan.saleMonth =
                saved->saleMonth ? std::optional(static_cast<int>(*saved->saleMonth)) : std::nullopt;
        }
    }
    return evaluatePlans(model, std::move(plans), Detail::Fine);
}

SavedResults resultsToSave(const Evaluation& evaluation, const QString& verdict) {
    SavedResults results{.outcome = {.verdict = verdict, .currency = evaluation.scenario.currency},
                         .baseline = evaluation.options.at(evaluation.baseline).id};
    if (evaluation.recommended) {
        results.outcome.recommended = evaluation.options[*evaluation.recommended].id;
        results.outcome.saving = evaluation.saving(*evaluation.recommended);
    }
    for (const Plan& plan : evaluation.plans) {
        const OptionResult& option = evaluation.options.at(plan.option);
        const std::optional<BreakEven>& breakEven = evaluation.breakEvenAllAlike(plan.option);
        std::vector<SavedOrder> orders;
        for (const Block& block : blocksOf(evaluation.scenario, plan)) {
            orders.push_back(savedOrderOf(evaluation.scenario, block));
        }
        QStringList clouds;
        for (const int cloud : plan.addedClouds) {
            clouds << evaluation.scenario.supplies[cloud].id;
        }
        results.options.push_back(
            {.id = option.id,
             .label = option.label,
             .orders = std::move(orders),
             .addedClouds = clouds,
             .saleMonth = plan.saleMonth,
             .presentCost = option.presentCost,
             .totalCost = option.totalCost,
             .gpuHours = option.gpuHours,
             .unservedGpuHours = option.unservedGpuHours,
             .breakEvenUtilization =
                 breakEven ? std::optional(breakEven->utilization.fraction) : std::nullopt,
             .paybackMonth = option.paybackMonth});
    }
    return results;
}

bool haveSameFigures(const SavedResults& first, const SavedResults& second) {
    return first.outcome.recommended == second.outcome.recommended &&
           std::ranges::equal(first.options, second.options, isSameResult);
}

QList<int> recommendationChanges(const std::vector<Revision>& revisions) {
    QList<int> numbers;
    for (size_t index = 1; index < revisions.size(); ++index) {
        if (revisions[index].results.outcome.recommended !=
            revisions[index - 1].results.outcome.recommended) {
            numbers << revisions[index].number;
        }
    }
    return numbers;
}

Scenario repriced(Scenario scenario) {
    refreshAssumed(scenario);
    refreshMarket(scenario);
    return scenario;
}

} // namespace waterline
