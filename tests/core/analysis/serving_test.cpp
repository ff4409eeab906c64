#include "core/analysis/token_costs.h"
#include "core/analysis/training_study.h"
#include "core/inputs/defaults.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/speed_error.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/verdict.h"
#include "tests/support/testing.h"

namespace waterline {

class ServingTest : public QObject {
    Q_OBJECT

    /// Clouds of H100s at $2 a GPU-hour and of MI355Xs at $3, for a year, with nothing else to pay.
    static QByteArray text(const QByteArray& workload, const QByteArray& today = "H100 SXM") {
        QByteArray file =
            "{'version': 1, 'defaults': 'none', 'horizon_months': 12, 'reference_gpu': '" + today +
            "', 'workloads': [{'name': 'work', " + workload +
            "}], "
            "'supplies': {'own': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 16}, "
            "'amd': {'kind': 'cloud', 'gpus_per_node': 8, 'price_per_node_hour': 24, 'gpu': 'MI355X'}}, "
            "'options': [{'id': 'own', 'overflow': 'own'}, {'id': 'amd', 'overflow': 'amd'}]}";
        return file.replace('\'', '"');
    }

    static Scenario scenarioOf(const QByteArray& workload) { return parseScenario(text(workload), "test"); }

    static InferenceStudy studyOf(const QByteArray& more) {
        return studyInference(evaluate(scenarioOf("'kind': 'inference', " + more)), 0);
    }

    static QString cautions(const Scenario& scenario) {
        return verdictOf(*evaluate(scenario), {}).cautions.join(' ');
    }

private slots:

    void aClosedServiceRunsNoReplica() {
        const InferenceStudy study =
            studyOf("'model': 'Llama 3 8B', 'requests_per_second': 1, 'spare_replicas': 1, "
                    "'daily_profile': [0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0], 'weekly_profile': "
                    "[1,1,1,1,1,0,0]");
        QCOMPARE(study.reference.gpuHours(), 2.0 * 10 * 5);
    }

    void theFirstTokenMeetsItsTarget() {
        const QByteArray prompts = "'model': 'Llama 3 70B', 'requests_per_second': 2, 'input_tokens': "
                                   "120000, 'target_ms_per_token': 500";
        VERIFY_CONTAINS(cautions(scenarioOf("'kind': 'inference', " + prompts)), "first token");
        const InferenceStudy met = studyOf(prompts + ", 'target_first_token_seconds': 9");
        QVERIFY(met.reference.busiest.secondsToFirstToken <= 9);
        QVERIFY(met.reference.gpuHours() > studyOf(prompts).reference.gpuHours());
        VERIFY_CONTAINS(
            testing::errorOf([&] { (void)studyOf(prompts + ", 'target_first_token_seconds': 0.5"); }),
            "first token");
    }

    void aServiceInGpuSecondsQueuesForItsReplicas() {
        // 0.2 requests a second of 4 s keep one GPU 80 % busy: the wait is 4 × 0.8 ÷ (2 × 0.2) = 8 s.
        const QByteArray images =
            "'gpu_seconds_per_request': 4, 'requests_per_second': 0.2, 'target_first_token_seconds': ";
        const InferenceStudy study = studyOf(
            images + "13, 'measured_gpu': 'MI355X', 'measured_gpus': 1, 'measured_tokens_per_second': 0.1");
        QCOMPARE(study.reference.replicas.first(), 1.0);
        VERIFY_NEAR(study.reference.busiest.secondsToFirstToken, 12, 1e-9);
        QCOMPARE(study.sites[1].plan->requestsPerSecond, 0.1);
        QCOMPARE(studyOf(images + "11").reference.replicas.first(), 2.0);
    }

    void anApiTakesNoServiceInGpuSeconds() {
        Scenario scenario =
            scenarioOf("'kind': 'inference', 'gpu_seconds_per_request': 4, 'requests_per_second': 2");
        const int api = ensureHostedApi(scenario);
        setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionInputTokens, api), 0.1);
        setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionOutputTokens, api), 0.1);
        const EvaluationPtr evaluation = evaluate(scenario);
        QVERIFY(!evaluation->options[2].isComplete() ||
                evaluation->options[2].totalCost.amount >= 8 * 8760 * 2 - 1);
    }

    void eachMeasuredRunCorrectsItsOwnGpu() {
        const QByteArray job = "'kind': 'training', 'model': 'Llama 3 70B', 'tokens': 1e11, 'nodes': 8";
        const auto rates = [&](const QByteArray& more) {
            const TrainingStudy study = studyTraining(evaluate(scenarioOf(job + more)), 0);
            return std::pair(study.sites[0].run->plan.tokensPerSecond,
                             study.sites[1].run->plan.tokensPerSecond);
        };
        const QByteArray slowAmd =
            ", 'measured_gpu': 'MI355X', 'measured_gpus': 64, 'measured_tokens_per_second': 50000";
        QCOMPARE(rates(slowAmd).first, rates({}).first);
        const auto [h100, amd] =
            rates(slowAmd + ", 'measured_gpus_2': 64, 'measured_tokens_per_second_2': 60000");
        VERIFY_NEAR(h100, 60'000, 20);
        VERIFY_NEAR(amd, 50'000, 20);
        VERIFY_CONTAINS(testing::errorOf([&] {
                            (void)rates(slowAmd + ", 'measured_gpu_2': 'MI355X', 'measured_gpus_2': 64, "
                                                  "'measured_tokens_per_second_2': 60000");
                        }),
                        "one for each GPU");
    }

    void anotherGpusSpeedHasThePredictionsError() {
        const Scenario scenario = scenarioOf("'kind': 'inference', 'model': 'Qwen3 235B-A22B'");
        QVERIFY(!predictedSpeedFactors(scenario, 0));
        QCOMPARE(predictedSpeedFactors(scenario, 1)->high, 1 + expertThroughputAccuracy.nineInTen);
    }

    void aConfigsPrecisionAndContextAreRespected() {
        const QTemporaryDir folder;
        testing::writeFile(folder, "config.json",
                           QByteArray("{'model_type': 'llama', 'num_hidden_layers': 80, 'hidden_size': 8192, "
                                      "'num_attention_heads': 64, 'num_key_value_heads': 8, "
                                      "'intermediate_size': 24576, 'vocab_size': 32000, "
                                      "'max_position_embeddings': 1024, 'quantization_config': "
                                      "{'quant_method': 'gptq', 'bits': 4}}")
                               .replace('\'', '"'));
        const Scenario scenario = readScenarioFile(testing::writeFile(
            folder, "a.json",
            text("'kind': 'inference', 'model_config': 'config.json', "
                 "'tensor_parallel': 1, 'requests_per_second': 0.01, 'target_ms_per_token': 200",
                 "L40S")));
        QCOMPARE(scenario.workloads[0].as<ModelWork>().precision, Precision::Int4);
        VERIFY_CONTAINS(cautions(scenario), "context of 1,024");
    }

    void hostingWinsWhereTheApisBillPaysForOneGpu() {
        Scenario scenario = scenarioOf("'kind': 'inference', 'model': 'Llama 3 8B'");
        const int api = ensureHostedApi(scenario);
        setInput(scenario, priceInputOf(scenario, api), 0.5);
        setInput(scenario, inputAt(scenario, &HostedApi::pricePerMillionOutputTokens, api), 0.5);
        const InferenceStudy study = studyInference(evaluate(scenario), 0);
        // One GPU costs $1,460 a month, which buys 2,920 million tokens.
        VERIFY_NEAR(*breakEvenTokensPerMonth(study, study.sites[0], *apiTokenCost(study)), 2920e6, 1e3);
        QVERIFY(!breakEvenTokensPerMonth(study, study.sites[0], Money(0.001)));
        const std::vector<TokenCostPoint> curve = tokenCostCurve(study, study.sites[0]);
        QVERIFY(curve.size() > 10 && curve.back().cost > curve.front().cost * 2);
    }

    void aServiceMovesToALargerModel() {
        const auto hours = [](const Scenario& scenario) { return evaluate(scenario)->options[0].gpuHours; };
        Scenario scenario =
            scenarioOf("'kind': 'inference', 'model': 'Llama 3 8B', 'requests_per_second': 100");
        const double small = hours(scenario);
        const double large =
            hours(scenarioOf("'kind': 'inference', 'model': 'Llama 3 70B', 'requests_per_second': 100"));
        const int later = addLaterService(scenario, 0, 3, "later");
        changeInput(scenario, inputAt(scenario, &ModelWork::model, later), QString("Llama 3 70B"));
        handOverService(scenario, 0, later);
        VERIFY_NEAR(hours(scenario), small / 4 + large * 3 / 4, 1e-6 * large);
    }
};

WATERLINE_TEST(ServingTest)

} // namespace waterline

#include "serving_test.moc"
