#include "core/analysis/cautions.h"

#include "core/analysis/history_grade.h"
#include "core/analysis/inference_study.h"
#include "core/analysis/model_work_cautions.h"
#include "core/analysis/placed_runs.h"
#include "core/base/tr.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/queue_inputs.h"
#include "core/inputs/speed_error.h"
#include "core/inputs/supply_facts.h"
#include "core/inputs/usual_prices.h"
#include "core/serving/pools.h"

namespace waterline {

namespace {

using Cautions = std::vector<Caution>;

void checkComparison(Cautions& cautions, const Evaluation& evaluation, const OptionResult& best) {
    if (best.unservableGpuHours > 0) {
        cautions.push_back({.id = Doubt::Unservable,
                            .value = best.unservableGpuHours,
                            .limit = best.gpuHours + best.unservedGpuHours});
    }
    if (const int named = evaluation.scenario.baselineIndex(); named != evaluation.baseline) {
        cautions.push_back({Doubt::BaselineIncomplete, named});
    }
    if (evaluation.recommended && !evaluation.options[evaluation.baseline].isEligible()) {
        cautions.push_back({Doubt::BaselineRuledOut});
    }
    const Money grant = evaluation.scenario.grant;
    if (const Money left = grant + best.ledger.sum(Line::Grant, best.ledger.horizon());
        evaluation.recommended && left > grant * 0.05) {
        cautions.push_back({.id = Doubt::GrantUnspent, .value = left.amount, .limit = grant.amount});
    }
    if (evaluation.recommended && best.owedAfterHorizon > Money()) {
        cautions.push_back({.id = Doubt::OwedAfterHorizon, .value = best.owedAfterHorizon.amount});
    }
}

/// "Llama 3/3.1 70B" spells out "Llama 3 70B" and "Llama 3.1 70B".
bool isSpelledOut(const QString& listed, const QString& written) {
    return std::ranges::equal(listed.split(' '), written.split(' '),
                              [](const QString& choices, const QString& word) {
                                  return choices == word || choices.split('/').contains(word);
                              });
}

void checkWorkload(Cautions& cautions, const Scenario& scenario, int index) {
    const Workload& workload = scenario.workloads[index];
    for (const QString& warning : workload.warnings) {
        cautions.push_back({.id = Doubt::FileWarning, .subject = index, .detail = warning});
    }
    if (const auto* bill = workload.find<Spend>(); bill && !isGiven(workload, &Spend::ratePerGpuHour)) {
        cautions.push_back({Doubt::AssumedRate, index, bill->ratePerGpuHour.amount});
    }
    if (const auto* work = workload.find<ModelWork>()) {
        if (const CatalogModel* model = scenario.catalog->findModel(work->model);
            model && !isSpelledOut(model->name, work->model) && !work->layers) {
            cautions.push_back({.id = Doubt::MatchedModel, .subject = index, .detail = work->model});
        }
        checkModelWork(cautions, scenario, index);
    }
}

void checkGpuName(Cautions& cautions, const Catalog& catalog, const QString& name, int supply) {
    if (const Gpu* gpu = catalog.findGpu(name); gpu && gpu->name != name) {
        cautions.push_back({.id = Doubt::MatchedGpu, .subject = supply, .detail = name});
    }
}

void checkPrice(Cautions& cautions, const Scenario& scenario, int supply, QDate today) {
    const Supply& terms = scenario.supplies[supply];
    const auto& hardware = terms.as<Hardware>();
    const Origin origin = inputOrigin(scenario, priceInputOf(scenario, supply));
    const Offer* offer = offerOf(scenario, terms);
    const bool isAssumed = origin.kind == Origin::Kind::Assumed;
    for (const char* doubt : {TR_LATER("no longer sold"), TR_LATER("price probably low"),
                              TR_LATER("availability unchecked"), TR_LATER("tenancy not stated")}) {
        if (isAssumed && offer && offer->note.contains(doubt)) {
            cautions.push_back({.id = Doubt::DoubtedPrice, .subject = supply, .detail = doubt});
        }
    }
    if (namesUnlistedOffer(scenario, terms)) {
        cautions.push_back({.id = Doubt::UnlistedOffer, .subject = supply, .detail = hardware.offer});
    }
    if (isAssumed && offer && origin.provenance.basis == Basis::Estimate &&
        scenario.catalog->findGpu(offer->gpu) != scenario.catalog->findGpu(hardware.gpu)) {
        cautions.push_back({.id = Doubt::OtherGpusPrice, .subject = supply, .detail = offer->gpu});
    } else if (origin.provenance.isOlderThanSixMonths(today)) {
        cautions.push_back({.id = Doubt::OldPrice, .subject = supply, .detail = origin.provenance.asOf});
    } else if (isAssumed && origin.provenance.basis == Basis::Estimate) {
        cautions.push_back({Doubt::EstimatedPrice, supply});
    }
}

void checkPrediction(Cautions& cautions, const Scenario& scenario, int supply) {
    const Supply& terms = scenario.supplies[supply];
    if (isGiven(terms, &Hardware::speed) || !scenario.catalog->findGpu(terms.as<Hardware>().gpu)) {
        return;
    }
    const Accelerator gpu = acceleratorNamed(*scenario.catalog, terms.as<Hardware>().gpu);
    if (std::ranges::any_of(scenario.workloads, [&](const Workload& workload) {
            const bool isCovered =
                workload.is<TrainingJob>() ? gpu.hasMeasurements : hasServingMeasurements(gpu);
            return workload.is<ModelWork>() && !isCovered &&
                   predictionAccuracy(scenario, workload, gpu).isExtrapolated;
        })) {
        cautions.push_back({Doubt::UnmeasuredGpu, supply});
    }
}

void checkHardware(Cautions& cautions, const Evaluation& evaluation, QDate today) {
    const Model& model = evaluation.model;
    const std::vector<int> compared = comparedHardware(evaluation);
    const auto differIn = [&compared](const auto& figureOf) {
        return std::ranges::adjacent_find(compared, std::not_equal_to(), figureOf) != compared.end();
    };
    const auto hundredths = [&model](int supply) {
        const Range speeds = speedsOf(model, supply);
        return std::pair(std::round(speeds.low * 100), std::round(speeds.high * 100));
    };
    if (differIn(hundredths)) {
        cautions.push_back({Doubt::UnequalSpeeds});
    }
    // Typical trends differ between renting and buying, but never between vendors.
    const auto isOwnTrend = [&model](int supply) {
        return originOf(model.scenario().supplies[supply], &PriceTrend::priceChange).kind !=
               Origin::Kind::Assumed;
    };
    if (differIn([&model](int supply) { return model.part<PriceTrend>(supply).priceChange; }) &&
        std::ranges::any_of(compared, isOwnTrend)) {
        cautions.push_back({Doubt::UnequalTrends});
    }
    for (const int supply : compared) {
        if (const Supply& terms = evaluation.scenario.supplies[supply];
            !terms.is<Purchase>() || !isOnlyHeld(evaluation.scenario, terms.id)) {
            checkPrice(cautions, evaluation.scenario, supply, today);
        }
        checkPrediction(cautions, evaluation.scenario, supply);
        if (const Supply& terms = evaluation.scenario.supplies[supply];
            terms.is<Purchase>() && evaluation.scenario.requirements.facility == Facility::DataCentre &&
            originOf(terms, &Room::spacePerKwMonth).kind == Origin::Kind::Assumed &&
            originOf(terms, &Room::spacePerKwMonth).provenance.basis != Basis::Derived) {
            cautions.push_back({Doubt::OwnRoom, supply});
        }
    }
    if (runsOnUnlistedCluster(evaluation.scenario)) {
        cautions.push_back({Doubt::UnlistedCluster});
    }
    if (evaluation.scenario.market.isOpen &&
        std::ranges::none_of(evaluation.scenario.supplies, &Supply::isFromMarket)) {
        cautions.push_back({Doubt::NoOfferFits});
    }
    checkGpuName(cautions, *evaluation.scenario.catalog, evaluation.scenario.referenceGpu, -1);
    for (const int supply : hardwareSupplies(evaluation.scenario)) {
        if (isGiven(evaluation.scenario.supplies[supply], &Hardware::gpu)) {
            checkGpuName(cautions, *evaluation.scenario.catalog, model.part<Hardware>(supply).gpu, supply);
        }
    }
}

void checkUnusualPrices(Cautions& cautions, const Scenario& scenario) {
    for (const InputRef input : unitPricesOf(scenario)) {
        if (const double value = inputNumber(scenario, input); scenario.defaults == Defaults::Typical &&
                                                               inputOrigin(scenario, input).isOwn() &&
                                                               usualRangeMissed(scenario, input, value)) {
            cautions.push_back(
                {.id = Doubt::UnusualPrice, .value = value, .detail = inputPath(scenario, input)});
        }
    }
}

void checkHistories(Cautions& cautions, const Model& model) {
    if (const std::optional<HistoryGrade> worst = historyGradeOf(model);
        worst && worst->grade != TrackRecord::Grade::Good) {
        cautions.push_back({Doubt::WeakHistory, worst->workload});
    }
    for (int index = 0; const WorkloadDemand& demand : model.demand().workloads()) {
        if (demand.isForecast() && !demand.followsFittedTrend() &&
            demand.outlook()->trackRecord().grade > TrackRecord::Grade::Short &&
            demand.outlook()->forecast.meanGpus(0) > 0) {
            const Forecast& forecast = demand.outlook()->forecast;
            const Range range{forecast.lowGpus(monthsPerYear) / forecast.meanGpus(0) - 1,
                              forecast.highGpus(monthsPerYear) / forecast.meanGpus(0) - 1};
            if (const double growth = demand.firstYearGrowth().fraction;
                growth < range.low || growth > range.high) {
                cautions.push_back({Doubt::GrowthOutsideRange, index, range.low, range.high});
            }
        }
        ++index;
    }
}

void checkRatePaid(Cautions& cautions, const Model& model) {
    const std::optional<Money> paid = ratePaid(model.scenario());
    if (const int cloud = model.todaysCloud(); paid && cloud >= 0) {
        const auto& terms = model.part<OnDemand>(cloud);
        const Money price = terms.pricePerNodeHour * (1 - terms.negotiatedDiscount.fraction) /
                            model.source(cloud).capacityOfNode();
        if (magnitude(price - *paid) > *paid * 0.01) {
            cautions.push_back({Doubt::RateDiffers, cloud, price.amount, paid->amount});
        }
    }
}

void checkCloudUse(Cautions& cautions, const Evaluation& evaluation, int best) {
    const Model& model = evaluation.model;
    const OptionResult& result = evaluation.options[best];
    const bool waits = !model.route(best).overflows ||
                       std::ranges::any_of(poolsOf(model, best, model.cloudsOf(evaluation.plans[best]), true),
                                           [](const Pool& pool) { return pool.waitsUntil > 0; });
    if (waits && !evaluation.plans[best].orders.empty() && result.ledger.has(Line::OnDemand)) {
        cautions.push_back({Doubt::WaitsInCloud});
    }
    // The baseline's price rests on it as much as the recommendation's.
    for (const int option : {best, evaluation.baseline}) {
        if (const std::optional<PlacedRun> run = largestRunToReserve(model, evaluation.plans[option])) {
            cautions.push_back(
                {Doubt::MustReserve, run->place, 1.0 * run->nodes * model.source(run->place).gpusPerNode});
            break;
        }
    }
    double unusedGpuHours = 0;
    for (const int cloud : model.route(evaluation.baseline).clouds) {
        for (const MonthUse& month : evaluation.options[evaluation.baseline].use) {
            const SupplyUse& use = month.supplies[cloud];
            unusedGpuHours += (use.onDemandNodeHours + use.spotNodeHours) * model.source(cloud).gpusPerNode -
                              use.ownGpuHours;
        }
    }
    constexpr double notable = 0.2;
    if (const double used = evaluation.options[evaluation.baseline].gpuHours;
        used > 0 && unusedGpuHours > notable * used) {
        cautions.push_back({.id = Doubt::WholeNodes, .value = unusedGpuHours / used});
    }
}

} // namespace

std::vector<int> comparedHardware(const Evaluation& evaluation) {
    std::vector<int> used;
    for (const std::optional<int> option :
         {evaluation.recommended, {evaluation.baseline}, evaluation.runnerUp}) {
        for (size_t month = 0; option && month < evaluation.options[*option].use.size(); ++month) {
            const MonthUse& use = evaluation.options[*option].use[month];
            for (const int supply : use.active) {
                const Source& source = evaluation.model.source(supply);
                if (source.kind != SupplyKind::Api && use.supplies[supply].servedGpuHours > 0 &&
                    std::ranges::count(used, source.hardware) == 0) {
                    used.push_back(source.hardware);
                }
            }
        }
    }
    std::ranges::sort(used);
    return used;
}

Range speedsOf(const Model& model, int supply) {
    Range speeds;
    for (int workload = 0; workload < std::ssize(model.scenario().workloads); ++workload) {
        if (const double speed = model.speed(workload, supply); speed > 0) {
            speeds = {speeds.low > 0 ? std::min(speeds.low, speed) : speed, std::max(speeds.high, speed)};
        }
    }
    return speeds;
}

std::vector<Caution> cautionsOf(const Evaluation& evaluation, QDate today) {
    Cautions cautions;
    const int best = evaluation.recommended.value_or(evaluation.baseline);
    checkComparison(cautions, evaluation, evaluation.options[best]);
    for (int workload = 0; workload < std::ssize(evaluation.scenario.workloads); ++workload) {
        checkWorkload(cautions, evaluation.scenario, workload);
    }
    checkHardware(cautions, evaluation, today);
    checkHistories(cautions, evaluation.model);
    checkRatePaid(cautions, evaluation.model);
    checkUnusualPrices(cautions, evaluation.scenario);
    if (evaluation.scenario.timeline().monthOf(today) > 0) {
        cautions.push_back({Doubt::StartHasPassed});
    }
    checkCloudUse(cautions, evaluation, best);
    std::ranges::stable_sort(cautions, {}, &Caution::id);
    return cautions;
}

} // namespace waterline
