#include "core/wording/caution_text.h"
#include "tests/support/made_scenarios.h"
#include "tests/support/testing.h"

namespace waterline {
using namespace testing;

class CautionsTest : public QObject {
    Q_OBJECT

    static QMap<QString, QString> cautionsFor(const QByteArray& members) {
        const EvaluationPtr evaluation = evaluate(typicalScenario("'horizon_months': 18, " + members));
        QMap<QString, QString> texts;
        for (const Caution& caution : cautionsOf(*evaluation, QDate(2026, 12, 31))) {
            texts[cautionKey(caution.id)] += describeCaution(*evaluation, caution);
        }
        return texts;
    }

    /// Two clouds that cost the same, each in an option, with more keys for the workload and the second
    /// cloud.
    static QByteArray
    twoClouds(const QByteArray& second = {},
              const QByteArray& workload = "'kind': 'steady', 'gpus': 16, 'utilization': 1") {
        return "'workloads': [{'name': 'Jobs', " + workload +
               "}], 'supplies': {'a': {'kind': 'cloud', 'price_per_node_hour': 40, 'country': 'US', "
               "'paid_today': true}, 'b': {'kind': 'cloud', 'price_per_node_hour': 41" +
               second + "}}, 'options': [{'id': 'a', 'overflow': 'a'}, {'id': 'b', 'overflow': 'b'}]";
    }

    static QByteArray buying(const QByteArray& servers, const QByteArray& workload = {}) {
        return "'workloads': [{'kind': 'steady', 'gpus': 7, 'utilization': 1" + workload +
               "}], 'supplies': {'c': {'kind': 'cloud'}, 'o': {" + servers +
               "}}, 'options': [{'id': 'it', 'blocks': [{'supply': 'o', 'nodes': 2}], 'bridge': 'c'}]";
    }

private slots:

    void aPlainScenarioHasNone() { QCOMPARE(cautionsFor(twoClouds()).keys(), QStringList()); }

    void eachIsRaised_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("text");
        int rows = 0;
        const auto add = [&rows](const char* id, const char* text, const QByteArray& members) {
            QTest::newRow(id) << members << text;
            ++rows;
        };
        const QByteArray steady = "'kind': 'steady', 'gpus': 16, 'utilization': 1";
        add("unservable_hours", "15.3k GPU-hours", buying("'kind': 'owned'", ", 'restricted': true"));
        add("baseline_incomplete", "“b” leaves demand unserved, so savings are set against “a”",
            twoClouds(", 'max_on_demand_nodes': 1") + ", 'baseline': 'b'");
        add("baseline_ruled_out", "data must stay in FR",
            twoClouds(", 'country': 'FR'") + ", 'data_country': 'FR'");
        add("owed_after_horizon", "$12k",
            buying("'kind': 'dedicated', 'price_per_node_month': 1000, 'term_months': 24, 'lead_months': 0"));
        add("file_warning", "Jobs: Odd.", twoClouds({}, steady + ", 'warnings': ['Odd.']"));
        add("unequal_speeds", "(b × 1.5)", twoClouds(", 'speed': 1.5"));
        add("unequal_trends", "b 5.0", twoClouds(", 'price_change_per_year': 0.05"));
        add("old_price", "2025-01-01",
            twoClouds(", 'origins': {'price_per_node_hour': {'origin': 'entered', 'as_of': '2025-01-01'}}"));
        add("estimated_price", "“b” is an estimate",
            twoClouds(", 'origins': {'price_per_node_hour': {'origin': 'assumed', 'basis': 'estimate'}}"));
        add("other_gpus_price", "stands in", buying("'kind': 'dedicated', 'gpu': 'L4'"));
        add("unlisted_offer", "Gone/x",
            twoClouds(", 'offer': 'Gone/x', 'origins': {'offer': {'origin': 'assumed'}}") +
                ", 'catalogue_version': '2020-01-01'");
        add("matched_gpu", "“h200” was taken for the H200 SXM", twoClouds(", 'gpu': 'h200'"));
        add("matched_model", "was taken for",
            twoClouds({}, "'kind': 'inference', 'model': 'meta-llama/Llama-3.1-8B-Instruct'"));
        add("assumed_rate", "assumed $6.88", twoClouds({}, "'kind': 'spend', 'monthly_spend': 1e5"));
        add("rate_differs", "You pay $4.00 a GPU-hour today, and the plans pay $5.00",
            twoClouds({}, "'kind': 'spend', 'monthly_spend': 1e5, 'rate_per_gpu_hour': 4"));
        add("unmeasured_gpu", "A100",
            twoClouds(", 'gpu': 'A100 80GB SXM', 'gpus_per_node': 8",
                      "'kind': 'inference', 'model': 'Llama 3 8B'"));
        add("unmeasured_model", "published",
            twoClouds({}, "'kind': 'inference', 'model': 'Llama 3 8B', 'precision': 'int4'"));
        add("beyond_context", "4,096",
            twoClouds(
                {},
                "'kind': 'inference', 'model': 'Llama 3 8B', 'context_tokens': 4096, 'input_tokens': 5000"));
        add("slow_first_token", "first token",
            twoClouds({}, "'kind': 'inference', 'model': 'Llama 3 70B', 'input_tokens': 120000, "
                          "'target_ms_per_token': 500"));
        add("must_reserve", "must be reserved",
            twoClouds({}, "'kind': 'training', 'model': 'Llama 3 70B', 'nodes': 64"));
        const auto weeks = [](int count) {
            return "'kind': 'measured', 'hourly_gpus': [" + QByteArray("8,").repeated(count * 168 - 1) + "8]";
        };
        add("weak_history", "only 10 week", twoClouds({}, weeks(10)));
        add("growth_outside_range", "growth", twoClouds({}, weeks(52) + ", 'growth_per_year': 2"));
        add("waits_in_cloud", "Until the servers arrive", buying("'kind': 'owned'"));
        add("whole_nodes", "adds 100",
            "'workloads': [{'kind': 'steady', 'gpus': 4, 'utilization': 1}], 'supplies': {'c': {'kind': "
            "'cloud', 'smallest_instance_gpus': 8}}, 'options': [{'id': 'it', 'overflow': 'c'}]");
        add("grant_unspent", "of the $9M grant is not spent",
            "'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1}], 'grant': 9e6");
        add("no_offer_fits", "must stay in CH",
            "'workloads': [{'kind': 'steady', 'gpus': 8, 'utilization': 1}], 'data_country': 'CH'");
        add("doubted_price", "no longer sold", buying("'kind': 'owned'"));
        add("unlisted_cluster", "What you already have",
            "'workloads': [{'kind': 'measured', 'hourly_gpus': [8], 'jobs': [0, 3600, 8, 0, 0, -1]}], "
            "'supplies': {'c': {'kind': 'cloud'}}");
        add("own_room", "colocation rent", "'facility': 'data_centre', " + buying("'kind': 'owned'"));
        QCOMPARE(rows, static_cast<int>(Doubt::WholeNodes) + 1);
    }

    void eachIsRaised() {
        QFETCH(QByteArray, members);
        QFETCH(QString, text);
        VERIFY_CONTAINS(cautionsFor(members).value(QTest::currentDataTag()), text);
    }

    void rowsThatAnImportSkippedAreNamedWithoutTheFile() {
        const QTemporaryDir folder;
        writeFile(folder, "4711.csv", "hour,gpus\n0,8\n1,lots\n2,8\n3,8\n");
        const ProgramRun run = runProgram(
            {"evaluate", "--json",
             writeFile(folder, "s.json",
                       R"({"version": 1, "workloads": [{"kind": "measured", "file": "4711.csv"}]})")});
        VERIFY_CONTAINS(run.output, "1 row was skipped");
        QVERIFY(!run.output.contains("4711"));
    }
};

WATERLINE_TEST(CautionsTest)

} // namespace waterline

#include "cautions_test.moc"
