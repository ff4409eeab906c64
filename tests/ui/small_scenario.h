#pragma once

#include "core/io/scenario/scenario_file.h"

namespace waterline::testing {

/// Small enough to price by hand. 16 GPUs are busy for half of each of 12 months, with no tax or discounting.
/// Cloud: 2 nodes × 365 hours × $20 × 12 = $175,200. Renting both nodes: 2 × $5,000 × 12 = $120,000.
/// So renting pays above a utilization of 5,000 / (730 × 20) = 34.25 %.
inline QByteArray smallScenarioJson() {
    return R"({
        "version": 1, "name": "Small", "defaults": "none", "horizon_months": 12,
        "workloads": [{"name": "Jobs", "kind": "steady", "gpus": 16, "utilization": 0.5}],
        "supplies": {
            "sky": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 20},
            "rack": {"kind": "dedicated", "gpus_per_node": 8, "price_per_node_month": 5000, "term_months": 12}
        },
        "options": [
            {"id": "cloud", "overflow": "sky"},
            {"id": "rent", "plan_from": ["rack"], "overflow": "sky"}
        ]
    })";
}

inline Scenario smallScenario() {
    return parseScenario(smallScenarioJson(), "small.json");
}

} // namespace waterline::testing
