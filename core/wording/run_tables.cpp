#include "core/wording/run_tables.h"

#include "core/analysis/placed_runs.h"
#include "core/analysis/run_comparison.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/network/ring_all_reduce.h"
#include "core/wording/model_work_tables.h"
#include "core/wording/training_tables.h"

#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

const TrainingSite* siteOn(const TrainingStudy& study, int supply) {
    const auto site = std::ranges::find(study.sites, supply, &TrainingSite::supply);
    return site == study.sites.end() ? nullptr : &*site;
}

Cell daysCell(double seconds) {
    const double days = seconds / (24 * 3600);
    return numberCell(days, days < 10 ? 2 : 1);
}

QString howRunIsPaid(const Model& model, const PlacedRun& placed) {
    if (placed.isHeld) {
        const SupplyKind kind = model.source(placed.place).kind;
        return kindLabel(kind == SupplyKind::Cloud ? SupplyKind::Committed : kind);
    }
    return placed.isSpot                   ? Tr::tr("Spot")
           : mustBeReserved(model, placed) ? Tr::tr("To be reserved")
                                           : Tr::tr("On demand");
}

} // namespace

Table runSideBySideTable(const TrainingStudy& study, int chosen) {
    using Where = const RunAtPlace&;
    const Scenario& scenario = study.evaluation->scenario;
    const std::vector<RunAtPlace> places = runSideBySide(study, chosen);
    Table table = siteTable(Tr::tr("One run, side by side"), places);
    const auto add = [&](const QString& label, const std::function<Cell(Where)>& cellOf,
                         RowStyle style = RowStyle::Plain) {
        addSiteRow(table, places, label, cellOf, style);
    };
    const auto addMoney = [&](const QString& label, Money RunAtPlace::* amount) {
        add(label, [&](Where place) { return moneyCell(place.*amount, scenario.currency); });
    };
    add(Tr::tr("GPUs"), [](Where place) {
        return formatNumber(place.run->cluster.gpus) + " × " + place.run->cluster.gpu.name;
    });
    add(Tr::tr("Fabric"), [](Where place) {
        const Fabric& fabric = place.run->cluster.fabric;
        return fabric.measuredBusGbPerSecond > 0 ? describeFabric(fabric) : transportLabel(fabric.transport);
    });
    add(Tr::tr("Bandwidth (Gb/s)"),
        [](Where place) { return numberCell(place.run->cluster.fabric.gbpsPerNode, 0); });
    add(Tr::tr("Days to finish"), [](Where place) { return daysCell(place.run->seconds()); });
    add(Tr::tr("MFU"),
        [](Where place) { return Cell(formatPercent(place.run->plan.mfu, 1), place.run->plan.mfu); });
    add(Tr::tr("A step and its spread"), [&](Where place) {
        const QString step =
            formatDuration(place.run->plan.step.seconds()) +
            (place.stepDeviation > 0 ? " ± " + formatDuration(place.stepDeviation) : QString());
        return isGiven(scenario.supplies[place.supply], &FabricInputs::stepJitter)
                   ? step
                   : Tr::tr("%1 (estimate)").arg(step);
    });
    add(Tr::tr("Lost to communication"), [](Where place) { return durationCell(place.communication); });
    add(Tr::tr("Lost to stragglers"), [](Where place) { return durationCell(place.stragglers); });
    add(Tr::tr("Lost to failures and checkpoints"), [](Where place) { return durationCell(place.failures); });
    add(
        Tr::tr("Cost of a run, hardware kept busy"),
        [&](Where place) {
            return busyCostCell(Tr::tr("Cost of a run"), place.run->gpuHours(), place.gpuHourCost,
                                scenario.currency);
        },
        RowStyle::Total);
    addMoney(Tr::tr("Bringing the dataset"), &RunAtPlace::datasetMove);
    addMoney(Tr::tr("Checkpoints across zones"), &RunAtPlace::checkpointsAcross);
    addMoney(Tr::tr("Taking checkpoints out"), &RunAtPlace::checkpointsOut);
    add(
        Tr::tr("Cost with these moves"),
        [&](Where place) { return moneyCell(place.costWithMoves(), scenario.currency); }, RowStyle::Total);
    table.note =
        Tr::tr("The chosen offer stands for its kind, and the cheapest for each other kind. The spread is a "
               "standard deviation. "
               "The moves are what you pay if the dataset is in today's cloud, storage is in another zone, "
               "and the checkpoints that you keep leave. They are not in the plans' costs.");
    return table;
}

QString fabricFinding(const TrainingStudy& study, int supply) {
    const TrainingSite* site = siteOn(study, supply);
    if (!site || !site->run) {
        return trainingFinding(study);
    }
    const std::vector<FabricWorth> worths = fabricWorths(study, *site);
    if (worths.empty()) {
        return Tr::tr("One node holds this run, so no fabric is worth paying for.");
    }
    const auto price = [&](Money amount) { return formatPrice(amount, study.evaluation->scenario.currency); };
    const FabricWorth& best = worths.front();
    const QString own = describeFabric(site->node.fabric);
    if (best.perGpuHour > site->gpuHourCost * 0.001) {
        return Tr::tr("For this run, a typical InfiniBand is worth up to %1 a GPU-hour more than the fabric "
                      "of “%2” (%3).")
            .arg(price(best.perGpuHour), site->label, own);
    }
    if (const FabricWorth& worst = worths.back(); worst.perGpuHour < site->gpuHourCost * -0.001) {
        return Tr::tr("For this run, the fabric of “%2” (%3) is worth up to %1 a GPU-hour more than shared "
                      "Ethernet.")
            .arg(price(-worst.perGpuHour), site->label, own);
    }
    return Tr::tr("This run hardly loads the network, so no fabric is worth paying more for.");
}

Table fabricWorthTable(const TrainingStudy& study, int supply) {
    const TrainingSite* site = siteOn(study, supply);
    Table table{.title = Tr::tr("The same nodes on another fabric"),
                .headers = {Tr::tr("Fabric"), Tr::tr("Days to finish"), Tr::tr("Worth more, a GPU-hour")}};
    const QString& currency = study.evaluation->scenario.currency;
    for (const FabricWorth& worth : site ? fabricWorths(study, *site) : std::vector<FabricWorth>()) {
        table.rows.push_back({{describeFabric(worth.run.cluster.fabric),
                               daysCell(worth.run.seconds()),
                               {formatMoney(worth.perGpuHour, currency, 3), worth.perGpuHour.amount}}});
    }
    if (site && !table.rows.empty()) {
        table.note = Tr::tr("Against “%1” at %2 a GPU-hour. At that much more, the run costs the same. The "
                            "fabrics' figures are estimates.")
                         .arg(site->label, formatPrice(site->gpuHourCost, currency));
    }
    return table;
}

Table placedRunsTable(const EvaluationPtr& evaluation, int option) {
    constexpr size_t mostRows = 120;
    const Model& model = evaluation->model;
    const Scenario& scenario = evaluation->scenario;
    const Timeline timeline = scenario.timeline();
    Table table{.title = Tr::tr("Where each run goes"),
                .headers = {Tr::tr("Workload"), Tr::tr("Starts in"), Tr::tr("Place"), Tr::tr("Paid as"),
                            Tr::tr("Nodes"), Tr::tr("Days waited"), Tr::tr("Days to finish")},
                .textColumns = 4,
                .note = Tr::tr("A run has all its nodes in one place from start to end. Commitments at a "
                               "cloud count towards a run there.")};
    for (const PlacedRun& placed : placedRunsOf(model, evaluation->plans[option])) {
        if (table.rows.size() == mostRows) {
            table.note += ' ' + Tr::tr("Only the first %1 are listed.").arg(mostRows);
            break;
        }
        TableRow& row =
            table.rows.emplace_back(TableRow{{workloadLabel(scenario.workloads[placed.workload]),
                                              timeline.shortMonthName(placed.start / hoursPerMonth)}});
        if (placed.place < 0) {
            row.cells.emplace_back(Tr::tr("No place can hold it in time"));
        } else {
            row.cells.insert(row.cells.end(), {supplyLabel(scenario.supplies[placed.place]),
                                               howRunIsPaid(model, placed), quantityCell(placed.nodes),
                                               numberCell((placed.start - placed.run.release) / 24.0, 1),
                                               daysCell((placed.end - placed.start) * 3600.0)});
        }
    }
    return table;
}

} // namespace waterline
