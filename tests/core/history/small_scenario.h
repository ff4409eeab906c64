#pragma once

#include "core/io/scenario/scenario_file.h"

#include <QByteArray>

namespace waterline::testing {

/// A year without discounting or tax. Eight GPUs run half the time, which is 4,380 node-hours: $43,800 in
/// the cloud. Renting the node costs $3,000 a month: $36,000.
inline QByteArray smallScenarioJson(const QList<std::pair<QByteArray, QByteArray>>& replacements = {}) {
    QByteArray json = R"({"version": 1, "name": "Small", "defaults": "none", "horizon_months": 12,
      "start_date": "2027-01",
      "workloads": [{"kind": "steady", "name": "Main", "gpus": 8, "utilization": 0.5}],
      "supplies": {
        "sky": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 10},
        "rack": {"kind": "dedicated", "gpus_per_node": 8, "price_per_node_month": 3000, "term_months": 12}},
      "options": [
        {"id": "cloud", "overflow": "sky"},
        {"id": "rent", "blocks": [{"supply": "rack", "nodes": 1, "order_month": 0}], "overflow": "sky"}]})";
    for (const auto& [from, to] : replacements) {
        if (!json.contains(from)) {
            qFatal("The small scenario has no %s", from.constData());
        }
        json.replace(from, to);
    }
    return json;
}

inline Scenario smallScenario(const QList<std::pair<QByteArray, QByteArray>>& replacements = {}) {
    return parseScenario(smallScenarioJson(replacements), "small.json");
}

} // namespace waterline::testing
