#pragma once

#include "core/model/model.h"

#include <memory>
#include <optional>
#include <vector>

namespace waterline {

/// A run on one size of cluster of one supply.
struct RunWay {
    double ownGpuHours = 0;
    int leastNodes = 1; ///< that the performance model timed it on, unless it has shrunk
    int fullNodes = 1;  ///< that it can keep busy
    int gpusPerNode = 1;
    double availability = 1;

    /// With spares for those that are down.
    [[nodiscard]] int wantedNodes() const;
    [[nodiscard]] double hoursOn(int nodes) const;

    /// The fewest nodes that finish it in so many hours; empty if none do.
    [[nodiscard]] std::optional<int> nodesFor(double hours) const;
};

/// The ways in which a workload's runs can use a supply's hardware, on which its speed is above 0.
class RunWays {
public:
    /// The model must outlive it.
    RunWays(const Model& model, int workload, int supply);

    /// The usual way is at 0, and asking for any other times them all. Empty past the last.
    [[nodiscard]] std::optional<RunWay> way(const WholeRun& run, size_t index);

    /// The hour by which it must end. A job on fixed nodes takes as long as it takes.
    [[nodiscard]] int dueOf(const WholeRun& run);

private:
    const Model* m_model;
    int m_workload;
    int m_supply;
    RunSizes m_known = RunSizes::Usual;
    std::shared_ptr<const std::vector<RunSize>> m_sizes;
};

/// Whether its nodes can work together on a run. A cloud's small instances cannot, unless their network is
/// known.
[[nodiscard]] bool hasKnownFabric(const Scenario& scenario, const Supply& supply);

/// Whether the workload's runs need several of these nodes, which have no known fabric.
[[nodiscard]] bool lacksFabricFor(const Scenario& scenario, const Workload& workload, const Supply& supply);

/// Whether, in an open market, a run of fixed size would miss its deadline for having moved to a slower GPU.
[[nodiscard]] bool isTooSlowFor(const Scenario& scenario, const Workload& workload, const ModelSizing& sizing,
                                const Supply& supply, double speed);

} // namespace waterline
