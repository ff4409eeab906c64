#include "core/risk/exit_costs.h"
#include "core/risk/risk_study.h"

#include <QJsonArray>
#include <QJsonValue>

#include <algorithm>

namespace waterline {
namespace {

QJsonValue idOrNull(const Evaluation& evaluation, std::optional<int> option) {
    return option ? QJsonValue(evaluation.options[*option].id) : QJsonValue();
}

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array << convert(item);
    }
    return array;
}

QJsonObject optionJson(const Evaluation& evaluation, const Odds& odds, int option) {
    const OptionOdds& own = odds.options[option];
    return {{"id", evaluation.options[option].id},
            {"same_as", idOrNull(evaluation, twinOf(evaluation, option))},
            {"present_cost", evaluation.options[option].presentCost.amount},
            {"chance_cheapest", own.chanceCheapest},
            {"chance_falls_short", own.chanceIneligible},
            {"mean", own.mean.amount},
            {"p10", own.p10.amount},
            {"p50", own.p50.amount},
            {"p90", own.p90.amount},
            {"expected_regret", own.expectedRegret ? QJsonValue(own.expectedRegret->amount) : QJsonValue()}};
}

QJsonArray inputsJson(const Evaluation& evaluation, const Odds& odds) {
    const std::vector<UncertainInput> inputs = uncertainInputs(odds.duel ? *odds.duel->field : evaluation);
    const auto estimateJson = [&](const Estimate& estimate) {
        return QJsonObject{{"input", inputPath(evaluation.scenario, estimate.input)},
                           {"low", estimate.range.low},
                           {"likely", estimate.likely},
                           {"high", estimate.range.high}};
    };
    return arrayOf(odds.inputs, [&](const InputWorth& worth) {
        const UncertainInput& input = *std::ranges::find(inputs, worth.path, &UncertainInput::path);
        QJsonObject object = estimateJson(input.estimates.front());
        object["family"] = input.family == Family::None ? QJsonValue() : QJsonValue(familyKey(input.family));
        object["in_step"] = arrayOf(std::span(input.estimates).subspan(1), estimateJson);
        object["worth_knowing"] = worth.worth.amount;
        object["share_of_lead"] = worth.shareOfLead;
        return object;
    });
}

QJsonObject walkAwayJson(const Evaluation& evaluation, const WalkAway& walkAway) {
    const auto flipJson = [&](const std::optional<Flip>& flip) {
        return flip ? QJsonValue(QJsonObject{{"value", flip->value},
                                             {"winner", idOrNull(evaluation, flip->winner)},
                                             {"falls_short", flip->fallsShort}})
                    : QJsonValue();
    };
    return {{"input", walkAway.input.key},       {"value", walkAway.input.value},
            {"low", walkAway.searched.low},      {"high", walkAway.searched.high},
            {"below", flipJson(walkAway.below)}, {"above", flipJson(walkAway.above)}};
}

QJsonObject barJson(const TornadoBar& bar) {
    return {{"input", bar.path},
            {"low", bar.low.value},
            {"high", bar.high.value},
            {"lead_when_low", bar.low.lead.amount},
            {"lead_when_high", bar.high.lead.amount}};
}

QJsonArray ordersJson(const Scenario& scenario, const std::vector<Order>& orders) {
    return arrayOf(blocksOf(scenario, {0, orders}), [](const Block& block) {
        return QJsonObject{{"supply", block.supply},
                           {"nodes", block.nodes},
                           {"order_month", block.orderMonth},
                           {"renew", block.renew}};
    });
}

QJsonValue duelJson(const Evaluation& evaluation, const std::optional<Duel>& duel) {
    if (!duel) {
        return {};
    }
    const Evaluation& field = *duel->field;
    return QJsonObject{{"chance", duel->chance},
                       {"rival", idOrNull(evaluation, duel->rival < std::ssize(evaluation.options)
                                                          ? std::optional(duel->rival)
                                                          : std::nullopt)},
                       {"rival_blocks", ordersJson(field.scenario, field.plans[duel->rival].orders)},
                       {"rival_present_cost", field.options[duel->rival].presentCost.amount}};
}

QJsonValue smallestJson(const EvaluationPtr& variants) {
    if (!variants) {
        return {};
    }
    const Plan& plan = variants->plans[WaysToSign::Smallest];
    const std::optional<Trigger> trigger = triggerOf(variants->model, plan);
    return QJsonObject{{"blocks", ordersJson(variants->scenario, signedToday(plan).orders)},
                       {"expected_present_cost", variants->options[plan.option].expectedCost.amount},
                       {"trigger", trigger ? QJsonValue(QJsonObject{
                                                 {"mean_gpus", trigger->meanGpus},
                                                 {"blocks", ordersJson(variants->scenario, trigger->orders)}})
                                           : QJsonValue()}};
}

QJsonObject downsideJson(const Evaluation& evaluation, const Downside& downside) {
    const auto standingJson = [&](const Plan& plan) {
        const Standing& standing = downside.standings[plan.option];
        return QJsonObject{{"id", evaluation.options[plan.option].id},
                           {"present_cost", standing.presentCost.amount},
                           {"falls_short", !standing.isEligible}};
    };
    return {{"id", downside.ready.key},
            {"cheapest", idOrNull(evaluation, cheapestOf(downside.standings))},
            {"options", arrayOf(evaluation.plans, standingJson)}};
}

} // namespace

QJsonObject riskJson(const RiskStudy& study) {
    const Evaluation& evaluation = *study.evaluation;
    const auto withExitCosts = [&](const Plan& plan) {
        QJsonObject object = optionJson(evaluation, study.odds, plan.option);
        object["exit_costs"] = arrayOf(exitCostsOf(evaluation, plan.option),
                                       [](const ExitCost& cost) { return cost.total().amount; });
        return object;
    };
    return {{"draws", study.odds.draws},
            {"seed", study.odds.seed},
            {"recommended", idOrNull(evaluation, evaluation.recommended)},
            {"runner_up", idOrNull(evaluation, evaluation.runnerUp)},
            {"confidence", confidenceKey(study.confidence.level)},
            {"signature", duelJson(evaluation, study.odds.duel)},
            {"smallest_safe", smallestJson(study.ways.variants)},
            {"worth_of_using_less", study.ways.worthOfUsingLess.amount},
            {"options", arrayOf(evaluation.plans, withExitCosts)},
            {"inputs", inputsJson(evaluation, study.odds)},
            {"walk_away",
             arrayOf(study.walkAways, [&](const WalkAway& one) { return walkAwayJson(evaluation, one); })},
            {"tornado", arrayOf(study.tornado.bars, barJson)},
            {"downsides",
             arrayOf(study.downsides, [&](const Downside& one) { return downsideJson(evaluation, one); })}};
}

QJsonObject timingJson(const Evaluation& variants, const Odds& odds) {
    const auto withBlocks = [&](const Plan& plan) {
        QJsonObject object = optionJson(variants, odds, plan.option);
        object["blocks"] = ordersJson(variants.scenario, plan.orders);
        return object;
    };
    return {{"options", arrayOf(variants.plans, withBlocks)}};
}

} // namespace waterline
