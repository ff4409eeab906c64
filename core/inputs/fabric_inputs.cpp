#include "core/base/tr.h"
#include "core/inputs/input_rows.h"

namespace waterline {

void addFabricRows(InputRows& rows) {
    std::vector<Choice> presets;
    for (const FabricPreset& preset : fabricPresets()) {
        presets.push_back({preset.key, preset.label});
    }
    const auto add = [&rows](const char* key, auto member, const char* label, const char* help) {
        return rows.add(key, &Hardware::fabric, member, label).help(help).expert();
    };
    rows.section(Section::Network);
    add("fabric", &FabricInputs::preset, TR_LATER("Fabric"),
        TR_LATER("The network between nodes. It gives the figures below their defaults, and matters to "
                 "training only."))
        .choices(presets)
        .ofOffer();
    add("network_gbps_per_node", &FabricInputs::gbpsPerNode, TR_LATER("Bandwidth for each node"),
        TR_LATER("The line rate of all its network cards together."))
        .unit(TR_LATER("Gb/s"))
        .positive(1e6)
        .ofOffer();
    add("network_latency_us", &FabricInputs::latencyMicroseconds, TR_LATER("Network latency"),
        TR_LATER("From one node to another."))
        .unit(TR_LATER("µs"))
        .range(0, 1e6);
    add("latency_jitter", &FabricInputs::latencyJitter, TR_LATER("Latency jitter"),
        TR_LATER("The standard deviation of the latency, as a share of it."))
        .range(0, 10);
    add("step_jitter", &FabricInputs::stepJitter, TR_LATER("Step jitter"),
        TR_LATER("The standard deviation of each node's step time. Every step waits for the slowest node."));
    add("stall_chance", &FabricInputs::stallChance, TR_LATER("Chance of a stall"),
        TR_LATER("For each node in each step, as when a neighbour floods the network."));
    add("stall_ms", &FabricInputs::stallMs, TR_LATER("Length of a stall"), TR_LATER("All nodes wait for it."))
        .unit(TR_LATER("ms"))
        .range(0, 1e6);
    add("slow_node", &FabricInputs::slowNode, TR_LATER("Slow node"),
        TR_LATER("How much longer the slowest node takes in every step."))
        .range(0, 10);
    add("oversubscription", &FabricInputs::oversubscription, TR_LATER("Oversubscription"),
        TR_LATER("1 for a fabric with full bandwidth; 2 halves the bandwidth."))
        .range(1, 1000);
    add("lossless", &FabricInputs::isLossless, TR_LATER("Lossless"),
        TR_LATER("Off where dropped packets wait for the host to send them again, as with TCP."));
    add("virtualization_overhead", &FabricInputs::virtualizationOverhead, TR_LATER("Virtualization overhead"),
        TR_LATER("Added to the time of the GPUs' own work."));
    add("measured_bus_gb_per_second", &FabricInputs::measuredBusGbPerSecond,
        TR_LATER("Measured bus bandwidth"),
        TR_LATER("From all_reduce_perf across nodes, at large sizes. It replaces the estimate of usable "
                 "bandwidth."))
        .unit(TR_LATER("GB/s"))
        .positive(1e5);
    add("storage_gb_per_second", &FabricInputs::storageGbPerSecond, TR_LATER("Storage throughput"),
        TR_LATER("For each node, reading data or writing checkpoints."))
        .unit(TR_LATER("GB/s"))
        .range(0.001, 1e4);
}

} // namespace waterline
