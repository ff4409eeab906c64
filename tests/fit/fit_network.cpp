#include "core/io/measurements/run_cells.h"
#include "tests/fit/fitting.h"

namespace waterline {

void fitNetwork(const QString& folder) {
    using Constants = NetworkConstants;
    Fitting<Constants> fitting{{UNKNOWN(linkEfficiency, 0.8, 5), UNKNOWN(switchReductionGain, 1.2, 5),
                                UNKNOWN(fabricEfficiency, 0.9, 5), UNKNOWN(lossyEfficiency, 0.6),
                                UNKNOWN(treeEfficiency, 0.6), UNKNOWN(launchSeconds, 15e-6),
                                UNKNOWN(hopSeconds, 2e-6)},
                               0.1};
    std::vector<double> sizes;
    RunCells cells(folder + "/allreduce.csv", {}, {"series", "gpu", "ranks", "nodes"});
    cells.forEachRow([&] {
        const double bytes = cells.text("size_bytes").toDouble();
        const double bus = cells.text("busbw_GBps").toDouble() * 1e9;
        const int ranks = cells.requiredCount("ranks");
        const std::optional<double> microseconds = cells.positive("time_us");
        if (!microseconds && bus < 1e9) {
            return; // two decimals are too few to give a time
        }
        Cluster cluster{acceleratorNamed(*builtInCatalog(), cells.text("gpu")), ranks,
                        ranks / cells.requiredCount("nodes")};
        cluster.fabric = plainFabric(transportNamed(cells.text("fabric")),
                                     cells.positive("net_gbps_node").value_or(400.0 * cluster.gpusPerNode));
        // The bandwidth term decides a step's time, so large messages count for more.
        fitting.observations.push_back(
            {cells.text("series"), bytes >= 1 << 28 ? 1 : 0.2,
             microseconds ? *microseconds * 1e-6 : 2 * (ranks - 1.0) / ranks * bytes / bus,
             [=](const Constants& constants) {
                 return Collectives(cluster.interconnect(), constants).allReduce(bytes, {ranks, 1});
             }});
        sizes.push_back(bytes);
    });
    fitting.printConstants();
    const auto fits = fitting.crossValidate();
    ErrorSummary summary;
    for (size_t index = 0; index < sizes.size(); ++index) {
        const auto& observation = fitting.observations[index];
        summary.add(sizes[index] >= 1 << 28 ? "all-reduce, series left out: 256 MiB or more"
                                            : "all-reduce, series left out: smaller",
                    observation.predict(fits.at(observation.fold)), observation.measured);
    }
    summary.print();
}

} // namespace waterline
