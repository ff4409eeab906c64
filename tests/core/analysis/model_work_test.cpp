#include "core/analysis/allocation.h"
#include "core/analysis/inference_study.h"
#include "core/analysis/training_study.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/own_plans.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/inference_tables.h"
#include "core/wording/training_tables.h"
#include "core/wording/verdict.h"
#include "tests/support/testing.h"

#include <numeric>

namespace waterline {

class ModelWorkTest : public QObject {
    Q_OBJECT

    /// Two clouds at $2 and $3 a GPU-hour, for a year, with nothing else to pay.
    static Scenario twoClouds(const QByteArray& workload, const QByteArray& cheap = {}) {
        return parseScenario(
            R"({"version": 1, "defaults": "none", "horizon_months": 12, "workloads": [{"name": "work", )" +
                workload + R"(}],
            "supplies": {"cheap": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 16)" +
                cheap + R"(},
                         "dear": {"kind": "cloud", "gpus_per_node": 8, "price_per_node_hour": 24}},
            "options": [{"id": "cheap", "blocks": [], "overflow": "cheap"}, {"id": "dear", "blocks": [], "overflow": "dear"}]})",
            "test");
    }

    static QByteArray training(const QByteArray& more = {}) {
        return R"("kind": "training", "model": "Llama 3 70B", "tokens": 1e12)" + more;
    }

    static QByteArray serving(const QByteArray& more = {}) {
        return R"("kind": "inference", "model": "Llama 3 70B", "requests_per_second": 200)" + more;
    }

    static QString refusal(const QByteArray& workload, const QByteArray& cheap = {}) {
        return testing::errorOf([&] { (void)evaluate(twoClouds(workload, cheap)); });
    }

private slots:

    void aRunCostsItsGpuHours() {
        const EvaluationPtr evaluation = evaluate(twoClouds(training()));
        const TrainingStudy study = studyTraining(evaluation, 0);
        const TrainingRun& run = *study.sites[0].run;
        // 6 × 70e9 × 1e12 operations, and attention, at 35 to 60 % of 989 TFLOPS.
        QVERIFY(run.gpuHours() > 210'000 && run.gpuHours() < 360'000);
        QVERIFY(run.days() <= 30);
        VERIFY_NEAR(evaluation->options[0].totalCost.amount, 2 * run.gpuHours(), 0.01);
        VERIFY_NEAR(study.sites[1].runCost().amount, 3 * run.gpuHours(), 0.01);
        VERIFY_NEAR(*trainingOptionsTable(study).rows[1].cells.back().value, 3 * run.gpuHours(), 0.01);
    }

    void runsRepeatFromTheStartMonth() {
        const auto gpuHours = [](const QByteArray& more) {
            return evaluate(twoClouds(training(more)))->options[0].gpuHours;
        };
        const double once = gpuHours({});
        VERIFY_NEAR(gpuHours(R"(, "runs_per_year": 4)") / once, 4, 1e-9);
        VERIFY_NEAR(gpuHours(R"(, "runs_per_year": 365)") / once, 365, 1e-6);
        VERIFY_NEAR(gpuHours(R"(, "start_month": 5)") / once, 1, 1e-9);
        VERIFY_NEAR(gpuHours(R"(, "start_month": 7, "runs_per_year": 4)") / once, 2, 1e-9);
    }

    void theFabricMovesTheVerdict() {
        QCOMPARE(evaluate(twoClouds(training()))->recommended, 0);
        const EvaluationPtr slow = evaluate(twoClouds(
            training(R"(, "nodes": 64)"), R"(, "fabric": "shared_ethernet", "network_gbps_per_node": 25)"));
        QCOMPARE(slow->recommended, 1);
        QCOMPARE(slow->options[0].unservedGpuHours, 0.0);
    }

    void aSupplyThatMissesTheDeadlineCannotServe() {
        const EvaluationPtr evaluation = evaluate(twoClouds(training(), R"(, "network_gbps_per_node": 1)"));
        QVERIFY(evaluation->options[0].unservedGpuHours > 0);
        VERIFY_CONTAINS(trainingRemarks(studyTraining(evaluation, 0)).join(' '), "deadline");
    }

    void theGpuMovesTheVerdictUnlessASpeedIsEntered() {
        QCOMPARE(evaluate(twoClouds(serving()))->recommended, 0);
        QCOMPARE(evaluate(twoClouds(serving(), R"(, "gpu": "A100 80GB SXM")"))->recommended, 1);
        QCOMPARE(evaluate(twoClouds(serving(), R"(, "gpu": "A100 80GB SXM", "speed": 0.9)"))->recommended, 0);
    }

    void creditsDoNotLowerThePriceOfARunOrAToken() {
        const QByteArray credits = R"(, "credits": 250000)";
        VERIFY_NEAR(studyTraining(evaluate(twoClouds(training(), credits)), 0).sites[0].gpuHourCost.amount, 2,
                    1e-9);
        VERIFY_NEAR(studyInference(evaluate(twoClouds(serving(), credits)), 0).sites[0].gpuHourCost.amount, 2,
                    1e-9);
    }

    void aSpeedThatWasEnteredIsTheOneSpeedEverywhere() {
        const QByteArray entered = R"(, "gpu": "B200 SXM", "speed": 1.05)";
        const EvaluationPtr evaluation = evaluate(twoClouds(training(), entered));
        const TrainingStudy study = studyTraining(evaluation, 0);
        VERIFY_NEAR(study.sites[0].runCost().amount, 2 * study.reference.gpuHours() / 1.05, 0.01);
        VERIFY_NEAR(study.sites[0].runCost().amount, evaluation->options[0].totalCost.amount, 0.01);
        VERIFY_CONTAINS(verdictOf(*evaluation, {}).cautions.join(' '), "different speed (cheap × 1.05)");
        const InferenceStudy service = studyInference(evaluate(twoClouds(serving(), entered)), 0);
        VERIFY_NEAR(service.reference.gpuHours() / service.sites[0].gpuHours(), 1.05, 1e-9);
    }

    void servicesShareAnApisBillByTheirTokens() {
        Scenario scenario = twoClouds(
            serving(R"(}, {"kind": "inference", "model": "Llama 3 8B", "requests_per_second": 50)"));
        const int api = ensureHostedApi(scenario);
        setInput(scenario, priceInputOf(scenario, api), 0.1);
        setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionOutputTokens, api), 0.2);
        const std::vector<Money> costs = costByWorkload(*evaluate(scenario), 2);
        VERIFY_NEAR(costs[1].amount, 50.0 * 3600 * 8760 * (1000 * 0.1e-6 + 300 * 0.2e-6), 0.01);
    }

    void replicasFollowTheTraffic() {
        const InferenceStudy study =
            studyInference(evaluate(twoClouds(serving(
                               R"(, "traffic": "office_hours", "spare_replicas": 2, "target_load": 0.5)"))),
                           0);
        const double capacity = study.reference.plan->requestsPerSecond / 2;
        QCOMPARE(study.reference.replicas[10], std::ceil(200 / capacity) + 2);
        QCOMPARE(study.reference.replicas[5 * 24], std::ceil(200 * 0.1 * 0.2 / capacity) + 2);
    }

    void usersWaitAndPause() {
        // 300 tokens at 50 ms and a pause of 5 s make a request every 20 s.
        const Scenario scenario =
            twoClouds(serving(R"(, "concurrent_users": 1000, "seconds_between_requests": 5)"));
        QCOMPARE(weeklyRequests(scenario.workloads[0]).first(), 50.0);
    }

    void aHostedApiChargesByTheToken() {
        Scenario scenario = twoClouds(serving());
        const int api = ensureHostedApi(scenario);
        setInput(scenario, *findInput(scenario, Owner::Supply, api, "price_per_million_input_tokens"), 0.1);
        setInput(scenario, *findInput(scenario, Owner::Supply, api, "price_per_million_output_tokens"), 0.2);
        const EvaluationPtr evaluation = evaluate(scenario);
        const double request = 1000 * 0.1e-6 + 300 * 0.2e-6;
        VERIFY_NEAR(evaluation->options[2].totalCost.amount, 200.0 * 3600 * 8760 * request, 0.01);
        const Table table = inferenceOptionsTable(studyInference(evaluation, 0));
        VERIFY_NEAR(*table.rows[2].cells[2].value, 1000 * request, 1e-9);
        VERIFY_NEAR(*table.rows[2].cells[3].value, request / 1300 * 1e6, 1e-9);
        removeHostedApi(scenario);
        QCOMPARE(scenario, twoClouds(serving()));
    }

    void workloadsShareAnOptionsCostByTheirHours() {
        const EvaluationPtr evaluation =
            evaluate(twoClouds(serving() + R"(}, {"kind": "steady", "gpus": 10, "utilization": 1)"));
        const std::vector<Money> costs = costByWorkload(*evaluation, 1);
        VERIFY_NEAR(costs[1].amount, 10 * 8760 * 3, 0.01);
        VERIFY_NEAR((costs[0] + costs[1]).amount, evaluation->options[1].totalCost.amount, 0.01);
    }

    void busyOwnedHardwareCostsItsCapitalOverItsLife() {
        Scenario scenario = twoClouds(training());
        Purchase servers{.pricePerNode = Money(8 * 730 * 50), .lifeMonths = 50};
        servers.leadMonths = 3;
        scenario.supplies[0] = {.id = "owned", .contract = servers};
        VERIFY_NEAR(busyGpuHourCost(scenario, 0, 64, {}).amount, 1, 1e-9);
    }

    void aMeasuredRunCalibratesEverySupplyOfItsGpu() {
        const TrainingStudy study = studyTraining(
            evaluate(
                twoClouds(training(R"(, "nodes": 32, "measured_gpus": 256, "measured_step_seconds": 100)"))),
            0);
        VERIFY_NEAR(study.sites[1].run->plan.step.seconds(), 100, 0.02);
        VERIFY_CONTAINS(trainingAccuracy(study), "Calibrated");
    }

    void aShapeOfOnesOwnIsSavedAndRead() {
        Scenario scenario = twoClouds(training());
        const ModelShape shape = builtInCatalog()->modelNamed("GLM-5").shape;
        adoptModel(scenario, 0, "ours", shape);
        QCOMPARE(shapeOf(*scenario.catalog,
                         parseScenario(scenarioJson(scenario), "saved").workloads[0].as<ModelWork>()),
                 shape);
    }

    void whatCannotRunIsNamed() {
        VERIFY_CONTAINS(refusal(R"("kind": "training", "model": "Llama 9")"), "Llama 9");
        VERIFY_CONTAINS(refusal(training(R"(, "nodes": 1)")), "It would fit on 2 node");
        VERIFY_CONTAINS(refusal(training(R"(, "deadline_days": 0.1)")), "deadline");
        VERIFY_CONTAINS(refusal(training(R"(, "measured_step_seconds": 10)")), "measured_gpus");
        VERIFY_CONTAINS(refusal(training(), R"(, "gpu": "Z900")"), "Z900");
        VERIFY_CONTAINS(refusal(training(), R"(, "network_gbps_per_node": 0)"), "network_gbps_per_node");
        VERIFY_CONTAINS(refusal(serving(R"(, "tensor_parallel": 3)")), "64 heads");
        VERIFY_CONTAINS(refusal(serving(R"(, "target_ms_per_token": 1)")), "latency target");
    }
};

WATERLINE_TEST(ModelWorkTest)

} // namespace waterline

#include "model_work_test.moc"
