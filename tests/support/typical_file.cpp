#include "tests/support/typical_file.h"

#include "core/io/scenario/scenario_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace waterline::testing {
namespace {

class FileDice {
public:
    explicit FileDice(quint32 seed) : m_random(seed) {}

    QJsonObject file() {
        QJsonObject file{{"version", 2},
                         {"horizon_months", whole(14, 40)},
                         {"workloads", workloads()},
                         {"supplies", supplies()},
                         {"options", options()}};
        sometimes(file, "existing",
                  QJsonArray{QJsonObject{{"supply", oneOf({"old", "year"})},
                                         {"nodes", whole(1, 3)},
                                         {"months_left", whole(3, 12)}}});
        sometimes(file, "object_storage_gb", between(1e3, 1e5));
        sometimes(file, "capital_budget", between(2e6, 6e6));
        sometimes(file, "no_contract_past_horizon", true);
        sometimes(file, "data_country", "US, CA");
        sometimes(file, "start_date", "2027-03");
        sometimes(file, "order_every_months", 6);
        sometimes(file, "fiscal_year_start_month", whole(1, 12));
        sometimes(file, "region", oneOf({"DE", "GB", "CA"}));
        sometimes(file, "tax_exempt", true);
        sometimes(file, "grant", between(1e5, 1e6));
        sometimes(file, "capital_budget_by_year",
                  QJsonArray{QJsonArray{1, between(2e6, 6e6)}, QJsonArray{2, between(0, 1e6)}});
        return file;
    }

private:
    double between(double low, double high) { return low + m_random.bounded(high - low); }

    int whole(int low, int high) { return m_random.bounded(low, high + 1); }

    QString oneOf(const QStringList& choices) {
        return choices[whole(0, static_cast<int>(choices.size()) - 1)];
    }

    void sometimes(QJsonObject& object, const QString& key, const QJsonValue& value) {
        if (whole(0, 3) == 0) {
            object[key] = value;
        }
    }

    QJsonArray numbers(int count, double most) {
        QJsonArray list;
        while (list.size() < count) {
            list << between(0, most);
        }
        return list;
    }

    QJsonObject work(int kind) {
        switch (kind) {
        case 0:
            return {{"kind", "spend"},
                    {"monthly_spend", between(2e4, 2e5)},
                    {"rate_per_gpu_hour", between(3, 7)}};
        case 1:
            return {{"kind", "spend"}, {"monthly_spend", between(2e3, 2e5)}};
        case 2:
            return {{"kind", "steady"}, {"gpus", between(1, 60)}, {"utilization", between(0.3, 1)}};
        case 3: {
            const QJsonArray hours = numbers(whole(24, 400), 50);
            return {{"kind", "measured"},
                    {"hourly_gpus", hours},
                    {"forecast", hours.size() % 2 == 0 ? "trend" : "repeat"},
                    {"first_hour", QString("2026-03-0%1T00:00:00Z").arg(whole(1, 9))}};
        }
        case 4:
            return {{"kind", "hours"},
                    {"gpu_hours_per_month", between(5e3, 2e4)},
                    {"peak_gpus", between(30, 60)}};
        case 5:
            return {{"kind", "profile"}, {"gpus", between(8, 60)}, {"daily_profile", numbers(24, 1)}};
        case 6: {
            const double rate = between(50, 500);
            const bool isBusy = rate > 300;
            return {{"kind", "inference"},
                    {"model", isBusy ? "Qwen3 30B-A3B" : "Llama 3 8B"},
                    {"requests_per_second", rate},
                    {"cached_prefix_share", isBusy ? 0.5 : 0},
                    {"speculative_decoding", isBusy},
                    {"traffic", "office_hours"}};
        }
        default:
            return {{"kind", "training"},
                    {"model", "Llama 3 8B"},
                    {"tokens", 2e11},
                    {"runs_per_year", whole(1, 6)}};
        }
    }

    /// A job for each of its hours, which must start within two.
    static void addQueue(QJsonObject& workload) {
        QJsonArray jobs;
        for (int hour = 0; const auto& gpus : workload["hourly_gpus"].toArray()) {
            for (const double number :
                 {3600.0 * hour++, 5400.0, std::floor(gpus.toDouble() / 2) + 1, 0.0, 0.0, -1.0}) {
                jobs << number;
            }
        }
        workload["jobs"] = jobs;
        workload["start_within_hours"] = 2;
    }

    QJsonArray workloads() {
        QJsonArray list;
        for (int count = whole(1, 3); count > 0; --count) {
            QJsonObject workload = work(whole(0, 7));
            workload["name"] = "w" + QString::number(count);
            workload["growth_per_year"] = between(-0.1, 0.4);
            if (workload["growth_per_year"].toDouble() > 0.3 &&
                !QStringList{"steady", "measured", "training"}.contains(workload["kind"].toString())) {
                workload["spikes"] = QJsonArray{QJsonObject{{"month", 6}, {"days", 14}, {"times", 3}}};
            }
            sometimes(workload, "can_wait_hours", whole(1, 12));
            sometimes(workload, "interruptible", true);
            sometimes(workload, "speeds",
                      QJsonObject{{"owned", between(0.8, 2)}, {"other", between(0.5, 1)}});
            sometimes(workload, "start_month", whole(1, 5));
            if (workload["kind"] == "measured" && workload["hourly_gpus"].toArray().size() % 2 == 0) {
                addQueue(workload);
            }
            if (!list.isEmpty()) {
                sometimes(workload, whole(0, 1) == 0 ? "placement" : "team",
                          oneOf({"private", "owned", "cloud"}));
            }
            list << workload;
        }
        return list;
    }

    QJsonObject supplies() {
        QJsonObject cloud{{"kind", "cloud"}};
        sometimes(cloud, "negotiated_discount", between(0, 0.2));
        sometimes(cloud, "price_change_per_year", between(-0.2, 0.1));
        sometimes(cloud, "spot_price_per_node_hour", between(10, 20));
        sometimes(cloud, "credits", between(1e4, 2e6));
        sometimes(cloud, "credits_months", whole(3, 24));
        sometimes(cloud, "spend_commitment_periods",
                  QJsonArray{QJsonArray{whole(2, 11), between(0, 5e5)}, QJsonArray{14, between(0, 5e5)}});
        sometimes(cloud, "discount_on_commitments", oneOf({"none", "lower_rate"}));
        QJsonObject years{{"kind", "committed"}, {"cloud", "cloud"}, {"term_months", 36}};
        sometimes(years, "price_per_node_hour", between(12, 20));
        QJsonObject rental{
            {"kind", "dedicated"}, {"country", "US"}, {"gpu", oneOf({"H100 SXM", "H200 SXM"})}};
        sometimes(rental, "upfront_share", between(0, 0.5));
        sometimes(rental, "parallel_months", 2);
        sometimes(rental, "free_months", whole(1, 2));
        sometimes(rental, "overhead_share", 0.1);
        sometimes(rental, "prepayment_covers", oneOf({"first_months", "last_months"}));
        sometimes(rental, "exit_fee_share", between(0, 1));
        sometimes(years, "escalator_per_year", between(-0.05, 0.05));
        if (whole(0, 3) == 0) {
            rental["term_months"] = 24;
            rental["is_lease"] = true;
        }
        QJsonObject owned{{"kind", "owned"}, {"gpu", oneOf({"H100 SXM", "B200 SXM"})}};
        sometimes(owned, "financing", oneOf({"loan", "lease"}));
        sometimes(owned, "site_kw", between(150, 400));
        sometimes(owned, "support_included_months", 12);
        sometimes(owned, "space_minimum_kw", between(10, 60));
        sometimes(owned, "space_term_months", 48);
        sometimes(owned, "space_escalator_per_year", 0.03);
        QJsonObject old{{"kind", "owned"}, {"gpu", "A100 80GB SXM"}};
        sometimes(old, "book_value_per_node", between(0, 5e4));
        sometimes(old, "sale_price_per_node", between(0, 5e4));
        QJsonObject other{{"kind", "cloud"},
                          {"offer", "Crusoe/per GPU H100 SXM/global"},
                          {"country", "US"},
                          {"migration_cost", between(0, 1e5)}};
        sometimes(other, "available_from_month", whole(1, 9));
        return {{"cloud", cloud},
                {"other", other},
                {"year", QJsonObject{{"kind", "committed"}, {"cloud", "cloud"}}},
                {"years", years},
                {"dedicated", rental},
                {"owned", owned},
                {"old", old}};
    }

    QJsonArray blocks() {
        QJsonArray list;
        for (int count = whole(1, 4); count > 0; --count) {
            QJsonObject block{{"supply", oneOf({"year", "dedicated", "owned", "old"})},
                              {"nodes", whole(1, 8)},
                              {"order_month", whole(0, 8)},
                              {"renew", whole(0, 1) == 0}};
            if (block["supply"] == "year" || block["supply"] == "dedicated") {
                sometimes(block, "ramp", QJsonArray{QJsonArray{3, 8}, QJsonArray{7, 10}});
            }
            list << block;
        }
        return list;
    }

    QJsonArray options() {
        return {
            QJsonObject{{"id", "on-demand"}, {"overflow", "cloud"}},
            QJsonObject{{"id", "given"},
                        {"blocks", blocks()},
                        {"overflow", whole(0, 2) == 0 ? QJsonValue(QJsonArray{"cloud", "other"}) : "cloud"}},
            QJsonObject{{"id", "bridged"}, {"blocks", blocks()}, {"bridge", "cloud"}},
            QJsonObject{
                {"id", "committed"}, {"plan_from", QJsonArray{"year", "years"}}, {"overflow", "cloud"}},
            QJsonObject{{"id", "mix"},
                        {"plan_from", QJsonArray{"year", "years", "dedicated", "owned"}},
                        {"overflow", "cloud"},
                        {"overflow_from", QJsonArray{"other"}}}};
    }

    QRandomGenerator m_random;
};

} // namespace

QJsonObject typicalFile(quint32 seed) {
    return FileDice(seed).file();
}

Scenario scenarioOf(const QJsonObject& file) {
    return parseScenario(QJsonDocument(file).toJson(), "typical.json");
}

QJsonObject withSupplyKey(QJsonObject file, const QString& supply, const QString& key,
                          const QJsonValue& value) {
    QJsonObject supplies = file["supplies"].toObject();
    QJsonObject changed = supplies[supply].toObject();
    changed[key] = value;
    supplies[supply] = changed;
    file["supplies"] = supplies;
    return file;
}

} // namespace waterline::testing
