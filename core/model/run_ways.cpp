#include "core/model/run_ways.h"

#include "core/demand/training_sizing.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/supply_facts.h"

#include <algorithm>
#include <cmath>

namespace waterline {

namespace {

int nodesAtLeast(double nodes) {
    return static_cast<int>(std::clamp(std::ceil(nodes * (1 - 1e-9)), 1.0, 1e8));
}

} // namespace

int RunWay::wantedNodes() const {
    return static_cast<int>(std::min(std::round(fullNodes / availability), 1e9));
}

double RunWay::hoursOn(int nodes) const {
    return ownGpuHours / gpusPerNode / std::min<double>(nodes * availability, fullNodes);
}

std::optional<int> RunWay::nodesFor(double hours) const {
    const double working = ownGpuHours / gpusPerNode / hours;
    return hours > 0 && nodesAtLeast(working) <= fullNodes
               ? std::optional(std::max(nodesAtLeast(working / availability), leastNodes))
               : std::nullopt;
}

RunWays::RunWays(const Model& model, int workload, int supply)
    : m_model(&model), m_workload(workload), m_supply(supply) {}

std::optional<RunWay> RunWays::way(const WholeRun& run, size_t index) {
    const Scenario& scenario = m_model->scenario();
    const Workload& workload = scenario.workloads[m_workload];
    const auto& job = workload.as<TrainingJob>();
    if (!m_sizes || (index > 0 && m_known == RunSizes::Usual)) {
        const Supply& supply = scenario.supplies[m_supply];
        // A speed that was entered scales the times of the reference GPU.
        const bool isEntered = isGiven(supply, &Hardware::speed) || workload.speeds.contains(supply.id);
        m_known = index > 0 ? RunSizes::All : RunSizes::Usual;
        m_sizes = runSizesOn(scenario, job, m_model->demand().workloads()[m_workload].sizing(),
                             isEntered ? nullptr : &supply.as<Hardware>(), m_known);
    }
    if (index >= m_sizes->size() || (index > 0 && !hasKnownFabric(scenario, scenario.supplies[m_supply]))) {
        return {};
    }
    const RunSize& size = (*m_sizes)[index];
    const Source& source = m_model->source(m_supply);
    const double ownGpuHours = run.gpuHours / m_model->speed(m_workload, m_supply) * size.effort;
    const double nodes = job.nodes ? fixedNodesOf(job, source.gpusPerNode) * run.size
                                   : ownGpuHours / (size.hours * run.length) / source.gpusPerNode;
    return RunWay{ownGpuHours, nodesAtLeast(nodes / std::max(run.size, 1.0)), nodesAtLeast(nodes),
                  source.gpusPerNode, source.availability};
}

int RunWays::dueOf(const WholeRun& run) {
    double hours = run.window;
    if (const auto usual =
            m_model->scenario().workloads[m_workload].as<TrainingJob>().nodes ? way(run, 0) : std::nullopt) {
        hours = std::max(hours, usual->hoursOn(usual->fullNodes));
    }
    return run.release + static_cast<int>(std::min(std::ceil(hours), 1e8));
}

bool hasKnownFabric(const Scenario& scenario, const Supply& supply) {
    const auto* cloud = supply.find<OnDemand>();
    if (!cloud || cloud->gpusPerNode >= Cluster().gpusPerNode || isGiven(supply, &FabricInputs::preset) ||
        isGiven(supply, &FabricInputs::gbpsPerNode) || cloud->fabric.measuredBusGbPerSecond) {
        return true;
    }
    const Offer* offer = offerOf(scenario, supply);
    return !offer || !offer->fabric.isEmpty();
}

bool lacksFabricFor(const Scenario& scenario, const Workload& workload, const Supply& supply) {
    const auto* job = workload.find<TrainingJob>();
    if (!job || hasKnownFabric(scenario, supply) || !scenario.catalog->findGpu(supply.as<Hardware>().gpu)) {
        return false;
    }
    const std::optional<TrainingRun> run =
        trainOn(trainingTaskOf(scenario, *job), *job, nodeOf(scenario, supply.as<Hardware>())).run;
    return !run || run->cluster.nodes() > 1;
}

bool isTooSlowFor(const Scenario& scenario, const Workload& workload, const ModelSizing& sizing,
                  const Supply& supply, double speed) {
    const auto* job = workload.find<TrainingJob>();
    return job && job->nodes && scenario.market.isOpen && speed < 1 &&
           sizing.gpuHours > speed * sizing.runGpus * job->deadlineDays * 24 &&
           scenario.catalog->findGpu(supply.as<Hardware>().gpu) !=
               scenario.catalog->findGpu(scenario.referenceGpu) &&
           supply.id != scenario.todaysCloud();
}

} // namespace waterline
