#include "core/analysis/run_comparison.h"

#include "core/cost/books.h"
#include "core/jobs/step_spread.h"

#include <algorithm>
#include <tuple>

namespace waterline {

namespace {

Money egressOf(const Model& model, int supply, double gb) {
    return Money(Books(model).terms<Hardware>(supply).tiered(&Hardware::egressTiers, gb).value);
}

RunAtPlace runAtPlace(const TrainingStudy& study, const TrainingSite& site) {
    RunAtPlace place{site};
    if (!site.run) {
        return place;
    }
    const TrainingRun& run = *site.run;
    const StepTime& step = run.plan.step;
    const double steps = run.stepping / step.seconds();
    using enum StepPart;
    place.stepDeviation =
        stepDeviation(run.cluster.fabric.jitter, run.cluster.nodes(), step.seconds() - step[Stragglers]);
    place.communication =
        steps * (step[Tensor] + step[Context] + step[Expert] + step[PipelineTransfer] + step[Data]);
    place.stragglers = steps * step[Stragglers];
    place.failures = run.checkpointing + run.recovering;

    const Model& model = study.evaluation->model;
    const double datasetGb = study.job().tokens * study.job().dataBytesPerToken / 1e9;
    const double checkpointGb = run.checkpointBytes / 1e9;
    const auto* cloud = model.scenario().supplies[site.supply].find<OnDemand>();
    const Money acrossZones = cloud ? cloud->crossZonePricePerGb : Money();
    if (const int home = model.todaysCloud(); home >= 0) {
        place.datasetMove = home == site.supply ? acrossZones * datasetGb : egressOf(model, home, datasetGb);
    }
    place.checkpointsAcross =
        acrossZones * (checkpointGb * run.stepping / site.slowdown / run.checkpointInterval);
    place.checkpointsOut = egressOf(model, site.supply, checkpointGb * study.job().checkpointsKept);
    return place;
}

QString presetAt(SupplyKind kind, Transport transport) {
    if (transport == Transport::Tcp || transport == Transport::CloudRdma) {
        return transport == Transport::Tcp ? "shared_ethernet" : "cloud_rdma";
    }
    const QString place = kind == SupplyKind::Cloud   ? "cloud"
                          : kind == SupplyKind::Owned ? "on_premises"
                                                      : "dedicated";
    return place + (transport == Transport::Roce ? "_roce" : "_infiniband");
}

} // namespace

std::vector<RunAtPlace> runSideBySide(const TrainingStudy& study, int chosen) {
    const Model& model = study.evaluation->model;
    const auto rank = [&](const TrainingSite* site) {
        return std::tuple(site->supply != chosen, site->supply != study.advisedPlace,
                          !site->problem.isEmpty(), !model.source(site->supply).mayBeOrdered,
                          site->runCost());
    };
    std::vector<RunAtPlace> places;
    for (const SupplyKind kind : {SupplyKind::Cloud, SupplyKind::Dedicated, SupplyKind::Owned}) {
        const TrainingSite* best = nullptr;
        for (const TrainingSite& site : study.sites) {
            if (model.source(site.supply).kind == kind && (!best || rank(&site) < rank(best))) {
                best = &site;
            }
        }
        if (best) {
            places.push_back(runAtPlace(study, *best));
        }
    }
    return places;
}

std::vector<FabricWorth> fabricWorths(const TrainingStudy& study, const TrainingSite& site) {
    if (!site.run || site.run->cluster.nodes() < 2) {
        return {};
    }
    const Scenario& scenario = study.evaluation->scenario;
    const SupplyKind kind = scenario.supplies[site.supply].kind();
    std::vector<FabricWorth> worths;
    for (const Transport transport :
         {Transport::InfiniBand, Transport::Roce, Transport::CloudRdma, Transport::Tcp}) {
        Cluster cluster = site.run->cluster;
        cluster.fabric = fabricPreset(presetAt(kind, transport)).fabric;
        cluster.fabric.gbpsPerNode *= transport == Transport::Tcp ? 1 : cluster.gpusPerNode / 8.0;
        // What is no matter of the fabric stays as it is here.
        cluster.fabric.virtualizationOverhead = site.node.fabric.virtualizationOverhead;
        cluster.fabric.jitter = scenario.defaults == Defaults::Typical ? cluster.fabric.jitter : Jitter();
        cluster.fabric.jitter.slowNode = site.node.fabric.jitter.slowNode;
        std::optional<TrainingRun> run = transport != Transport::CloudRdma || kind == SupplyKind::Cloud
                                             ? fastestRun(study.task, cluster)
                                             : std::nullopt;
        if (run) {
            slowDown(*run, site.slowdown);
            worths.push_back(
                {transport, *run, site.gpuHourCost * (site.run->gpuHours() / run->gpuHours() - 1)});
        }
    }
    return worths;
}

} // namespace waterline
