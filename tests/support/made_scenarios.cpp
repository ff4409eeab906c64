#include "tests/support/made_scenarios.h"

#include "core/io/scenario/scenario_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace waterline::testing {
namespace {

class ScenarioDice {
public:
    ScenarioDice(quint32 seed, RandomShape shape) : m_random(seed), m_shape(shape) {}

    QJsonObject scenario() {
        const QJsonObject supplies{
            {"cloud", cloud()}, {"commit", committed()}, {"private", dedicated()}, {"own", owned()}};
        const QJsonArray options{QJsonObject{{"id", "cloud"}, {"overflow", "cloud"}},
                                 QJsonObject{{"id", "overflow"}, {"blocks", blocks()}, {"overflow", "cloud"}},
                                 QJsonObject{{"id", "bridge"}, {"blocks", blocks()}, {"bridge", "cloud"}},
                                 QJsonObject{{"id", "alone"}, {"blocks", blocks()}}};
        return {{"version", 1},
                {"defaults", "none"},
                {"horizon_months", m_shape.horizonMonths},
                {"discount_rate", between(0, 0.15)},
                {"tax_rate", between(0, 0.35)},
                {"egress_gb_per_gpu_hour", between(0, 3)},
                {"workloads", QJsonArray{steady(), measured()}},
                {"supplies", supplies},
                {"options", options}};
    }

private:
    double between(double low, double high) { return low + m_random.bounded(high - low); }
    int whole(int low, int high) { return m_random.bounded(low, high + 1); }

    QJsonObject steady() {
        return {{"kind", "steady"},
                {"gpus", between(0, m_shape.mostGpus)},
                {"utilization", between(0.2, 1)},
                {"growth_per_year", between(-0.2, 0.3)}};
    }

    QJsonObject measured() {
        QJsonArray series;
        for (int hour = whole(20, 900); hour > 0; --hour) {
            series << between(0, m_shape.mostGpus);
        }
        QJsonObject workload{
            {"kind", "measured"}, {"hourly_gpus", series}, {"growth_per_year", between(-0.2, 0.3)}};
        if (whole(0, 1) == 1) {
            workload.insert("utilization", between(0.1, 0.95));
        }
        return workload;
    }

    QJsonObject node(const char* kind) {
        const QJsonArray tiers{QJsonArray{0, 0}, QJsonArray{100, between(0, 0.1)},
                               QJsonArray{20000, between(0, 0.08)}};
        return {{"kind", kind},
                {"gpus_per_node", 8},
                {"speed", between(0.9, 1.3)},
                {"price_change_per_year", between(-0.15, 0.1)},
                {"egress_tiers", tiers}};
    }

    QJsonObject site(const char* kind) {
        QJsonObject supply = node(kind);
        supply.insert("lead_months", whole(0, 5));
        supply.insert("availability", between(0.9, 1));
        supply.insert("setup_cost", between(0, 1500.0 * m_shape.mostGpus));
        supply.insert("staff_per_year", between(0, 3000.0 * m_shape.mostGpus));
        return supply;
    }

    QJsonObject cloud() {
        QJsonObject supply = node("cloud");
        supply.insert("price_per_node_hour", between(40, 60));
        return supply;
    }

    QJsonObject committed() {
        return {{"kind", "committed"},
                {"cloud", "cloud"},
                {"price_per_node_hour", between(22, 36)},
                {"term_months", 12 * whole(1, 3)},
                {"upfront_share", between(0, 1)}};
    }

    QJsonObject dedicated() {
        QJsonObject supply = site("dedicated");
        supply.insert("price_per_node_month", between(13000, 22000));
        supply.insert("term_months", 6 * whole(2, 6));
        supply.insert("upfront_share", between(0, 0.5));
        return supply;
    }

    QJsonObject owned() {
        QJsonObject supply = site("owned");
        const QJsonObject own{{"price_per_node", between(200e3, 400e3)},
                              {"fabric_per_node", between(0, 40e3)},
                              {"life_months", whole(20, 72)},
                              {"residual_share", between(0, 0.3)},
                              {"idle_kw", between(1, 3)},
                              {"max_kw", between(6, 11)},
                              {"pue", between(1, 1.6)},
                              {"price_per_kwh", between(0.05, 0.3)},
                              {"space_per_kw_month", between(0, 300)},
                              {"maintenance_share_per_year", between(0, 0.12)},
                              {"other_per_node_month", between(0, 500)}};
        for (const QString& key : own.keys()) {
            supply.insert(key, own[key]);
        }
        if (whole(0, 1) == 1) {
            supply.insert("tax_depreciation", QJsonArray{0.5, 0.3, 0.1});
        }
        return supply;
    }

    QJsonArray blocks() {
        const QStringList supplies{"commit", "private", "own"};
        QJsonArray list;
        for (int count = whole(1, 5); count > 0; --count) {
            list << QJsonObject{{"supply", supplies[whole(0, 2)]},
                                {"nodes", whole(1, 1 + m_shape.mostGpus / 8)},
                                {"order_month", whole(0, m_shape.horizonMonths - 6)}};
        }
        return list;
    }

    QRandomGenerator m_random;
    RandomShape m_shape;
};

} // namespace

Scenario typicalScenario(QByteArray members) {
    return parseScenario("{\"version\": 1, " + members.replace('\'', '"') + "}", "test.json");
}

Scenario bareScenario(const QByteArray& members) {
    return typicalScenario("'defaults': 'none', " + members);
}

Scenario randomScenario(quint32 seed, RandomShape shape) {
    return parseScenario(QJsonDocument(ScenarioDice(seed, shape).scenario()).toJson(), "random.json");
}

} // namespace waterline::testing
