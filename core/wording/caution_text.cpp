#include "core/wording/caution_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/inputs/usual_prices.h"
#include "core/market/screening.h"
#include "core/market/shortlist.h"
#include "core/network/ring_all_reduce.h"
#include "core/wording/forecast_text.h"
#include "core/wording/objection_text.h"
#include "core/wording/prediction_text.h"

namespace waterline {

namespace {

/// "Own servers × 1.3; Dedicated × 0.9", without those of which there is nothing to say.
QString listCompared(const Evaluation& evaluation, const std::function<QString(int)>& describe) {
    QStringList parts;
    for (const int supply : comparedHardware(evaluation)) {
        if (const QString text = describe(supply); !text.isEmpty()) {
            parts << holderLabel(evaluation.scenario, Owner::Supply, supply) + ' ' + text;
        }
    }
    return parts.join("; ");
}

QString describeSpeeds(Range speeds) {
    const QString low = formatSignificant(speeds.low, 3);
    const QString high = formatSignificant(speeds.high, 3);
    return "× " + (low == high ? low : Tr::tr("%1 to %2").arg(low, high));
}

} // namespace

QString cautionKey(Doubt doubt) {
    constexpr std::array keys{"unservable_hours",    "weak_history",       "growth_outside_range",
                              "baseline_incomplete", "baseline_ruled_out", "grant_unspent",
                              "owed_after_horizon",  "file_warning",       "unequal_speeds",
                              "unequal_trends",      "old_price",          "estimated_price",
                              "other_gpus_price",    "unlisted_offer",     "matched_gpu",
                              "matched_model",       "assumed_rate",       "rate_differs",
                              "unmeasured_gpu",      "unmeasured_model",   "beyond_context",
                              "slow_first_token",    "waits_in_cloud",     "must_reserve",
                              "no_offer_fits",       "doubted_price",      "own_room",
                              "unlisted_cluster",    "whole_nodes",        "unusual_price",
                              "start_has_passed"};
    static_assert(keys.size() == static_cast<size_t>(Doubt::StartHasPassed) + 1);
    return keys.at(static_cast<size_t>(doubt));
}

QString describeCaution(const Evaluation& evaluation, const Caution& caution) {
    const Scenario& scenario = evaluation.scenario;
    const auto supply = [&] { return holderLabel(scenario, Owner::Supply, caution.subject); };
    const auto workload = [&] { return holderLabel(scenario, Owner::Workload, caution.subject); };
    const auto price = [&](double amount) { return formatPrice(Money(amount), scenario.currency); };
    const QString& baseline = evaluation.options[evaluation.baseline].label;
    switch (caution.id) {
    case Doubt::Unservable:
        return Tr::tr("No plan can serve %1 GPU-hours (%2 of demand): they fall before any place where they "
                      "may run can be there. No cost here includes them.")
            .arg(formatCompact(caution.value), formatSmallShare(caution.value / caution.limit));
    case Doubt::BaselineIncomplete:
        return Tr::
            tr("“%1” leaves demand unserved, so savings are set against “%2”, the cheapest complete option.")
                .arg(evaluation.options[caution.subject].label, baseline);
    case Doubt::WeakHistory:
        return Tr::tr("%1: %2").arg(
            workload(), describeWeakHistory(*evaluation.demand.workloads()[caution.subject].outlook(),
                                            evaluation.demand.workloads()[caution.subject].isForecast()));
    case Doubt::GrowthOutsideRange:
        return Tr::tr("The growth that you gave for “%1” lies outside the %2 to %3 that its history supports "
                      "for the first year.")
            .arg(workload(), formatPercent(caution.value), formatPercent(caution.limit));
    case Doubt::BaselineRuledOut:
        return Tr::tr("The baseline, “%1”, is ruled out. %2")
            .arg(baseline, describeObjections(evaluation, evaluation.baseline));
    case Doubt::GrantUnspent:
        return Tr::tr("%1 of the %2 grant is not spent in this plan, and is lost.")
            .arg(formatCompactMoney(Money(caution.value), scenario.currency),
                 formatCompactMoney(Money(caution.limit), scenario.currency));
    case Doubt::OwedAfterHorizon:
        return Tr::tr("A further %1 is signed for months past the horizon, and is not in these totals.")
            .arg(formatCompactMoney(Money(caution.value), scenario.currency));
    case Doubt::FileWarning:
        return Tr::tr("%1: %2").arg(workload(), caution.detail);
    case Doubt::UnequalSpeeds:
        return Tr::
            tr("The verdict rests on GPUs of different speed (%1). Measure your own work before you sign.")
                .arg(listCompared(evaluation, [&](int index) {
                    const Range speeds = speedsOf(evaluation.model, index);
                    return speeds.low == 1 && speeds.high == 1 ? QString() : describeSpeeds(speeds);
                }));
    case Doubt::UnequalTrends:
        return Tr::tr("The verdict rests on different yearly price trends (%1).")
            .arg(listCompared(evaluation, [&](int index) {
                return formatPercent(evaluation.model.part<PriceTrend>(index).priceChange.fraction, 1);
            }));
    case Doubt::OldPrice:
        return Tr::tr("The price for “%1” is over six months old (%2). Get a fresh quote.")
            .arg(supply(), caution.detail);
    case Doubt::EstimatedPrice:
        return Tr::tr("The price for “%1” is an estimate. Get a quote.").arg(supply());
    case Doubt::OtherGpusPrice:
        return Tr::
            tr("The catalogue has no price for the GPU of “%1”, so that of the %2 stands in. Get a quote.")
                .arg(supply(), caution.detail);
    case Doubt::UnlistedOffer:
        return Tr::
            tr("The offer behind “%1” (%2) is not in the catalogue, so its figures stay as they were saved.")
                .arg(supply(), caution.detail);
    case Doubt::MatchedGpu:
        return Tr::tr("“%1” was taken for the %2.")
            .arg(caution.detail, scenario.catalog->findGpu(caution.detail)->name);
    case Doubt::MatchedModel:
        return Tr::tr("“%1” was taken for the %2.")
            .arg(caution.detail, scenario.catalog->modelNamed(caution.detail).name);
    case Doubt::AssumedRate:
        return Tr::
            tr("The demand of “%1” is its spend at an assumed %2 a GPU-hour. Enter the rate on your bill.")
                .arg(workload(), price(caution.value));
    case Doubt::RateDiffers:
        return Tr::tr("You pay %1 a GPU-hour today, and the plans pay %2 on demand at “%3”.")
            .arg(price(caution.limit), price(caution.value), supply());
    case Doubt::UnmeasuredGpu:
        return Tr::tr("No published run on %1 was used, so its figures are estimates.")
            .arg(evaluation.model.part<Hardware>(caution.subject).gpu);
    case Doubt::UnmeasuredModel:
        return Tr::tr("%1: %2").arg(workload(), beyondPublishedRunsText());
    case Doubt::BeyondContext:
        return Tr::tr("%1: %2").arg(workload(), beyondContextText(caution.value, caution.limit));
    case Doubt::SlowFirstToken:
        return Tr::tr("In the busiest hour, “%1” takes %2 until its first token. Enter a target if that is "
                      "too long.")
            .arg(workload(), formatDuration(caution.value));
    case Doubt::MustReserve:
        return Tr::tr("A run of %1 GPUs at %2 is priced on demand, but so many must be reserved ahead, "
                      "usually prepaid and with no way to cancel. Ask for the dates and the price.")
            .arg(formatNumber(caution.value), placeLabel(scenario, scenario.supplies.at(caution.subject)));
    case Doubt::NoOfferFits:
        if (const std::optional<EmptyMarket> empty = whyMarketIsEmpty(scenario)) {
            return Tr::tr("No offer in the catalogue meets your rules. The nearest is “%1”, and one rule "
                          "removes it and %n more: %2",
                          nullptr, empty->removed - 1)
                .arg(empty->nearest, describeObjections(empty->trial, {empty->rule}));
        }
        return Tr::tr("No offer in the catalogue can take this work from a seller that you would buy from, "
                      "or beats what you have.");
    case Doubt::DoubtedPrice:
        return Tr::tr("The catalogue notes of “%1”: %2. Get a quote.")
            .arg(supplyLabel(scenario.supplies.at(caution.subject)), Tr::tr(qPrintable(caution.detail)));
    case Doubt::UnlistedCluster:
        return Tr::tr("The plans replace the cluster that the job log comes from. If it stays, add its "
                      "servers under “What you already have”.");
    case Doubt::OwnRoom:
        return Tr::tr("You have a data centre, but space is priced at a colocation rent. Enter what a kW "
                      "costs you a month under “Data centre space”.");
    case Doubt::WaitsInCloud:
        return Tr::tr(
            "Until the servers arrive, their work runs in public cloud, and that cost is included.");
    case Doubt::UnusualPrice: {
        const InputRef input = findInput(scenario, caution.detail).value();
        return Tr::tr("%1: %2").arg(inputLabel(scenario, input),
                                    doubtAboutPrice(scenario, input, caution.value));
    }
    case Doubt::StartHasPassed:
        return Tr::tr("The plan starts in %1, which has passed. Change the first month before you sign.")
            .arg(scenario.timeline().monthName(0));
    case Doubt::WholeNodes:
        break;
    }
    return Tr::tr("Billing in whole nodes adds %1 to the baseline's GPU-hours. A smaller instance may suit "
                  "it better.")
        .arg(formatPercent(caution.value));
}

} // namespace waterline
