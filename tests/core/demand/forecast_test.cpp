#include "core/demand/demand_summary.h"
#include "core/io/import/importer.h"
#include "core/risk/confidence.h"
#include "tests/support/testing.h"

namespace waterline {

class ForecastTest : public QObject {
    Q_OBJECT

    static std::vector<double> history(int weeks, const std::function<double(double week)>& gpus) {
        std::vector<double> hours;
        for (int hour = 0; hour < weeks * hoursPerWeek; ++hour) {
            hours.push_back(gpus((hour + 0.5) / hoursPerWeek));
        }
        return hours;
    }

    static Scenario scenarioOf(const std::vector<double>& hours, const QByteArray& more = {}) {
        QByteArrayList values;
        std::ranges::transform(hours, std::back_inserter(values),
                               [](double gpus) { return QByteArray::number(gpus); });
        return testing::typicalScenario(
            "'market': false, 'horizon_months': 12, 'workloads': [{'kind': 'measured', 'name': 'Log', "
            "'hourly_gpus': [" +
            values.join(',') + "], 'origins': {'hourly_gpus': {'origin': 'measured'}}" + more + "}]");
    }

    static std::vector<double> realHistory(const QString& column) {
        return importFiles({testing::sharedPath("data/traces/snowflake_three_years.csv.gz")},
                           {.columns = {{roleFromKey("gpus").value(), column}}})
            .hours.filled();
    }

private slots:

    void aStraightLineGoesOn() {
        const Forecast forecast(history(52, [](double week) { return 100 + 2 * week; }));
        VERIFY_NEAR(forecast.meanGpus(11), 100 + 2 * (52 + 11.5 * 730 / 168), 0.01);
        QVERIFY(forecast.lowGpus(11) < forecast.meanGpus(11) &&
                forecast.meanGpus(11) < forecast.highGpus(11));
    }

    void aNewClusterThatHasFilledUpGrowsNoFurther() {
        const Forecast forecast(history(24, [](double week) { return std::min(60 + 20 * week, 220.0); }));
        VERIFY_NEAR(forecast.meanGpus(11), 220, 1e-6);
    }

    void aStepIsNoTrend() {
        for (const int weeksSince : {1, 3, 8, 26}) {
            VERIFY_NEAR(Forecast(history(60, [=](double week) { return week < 60 - weeksSince ? 8 : 64; }))
                            .meanGpus(11),
                        64, 1e-6);
        }
    }

    void aLoadThatIsFallingAwayIsNotCommittedTo() {
        const Forecast forecast(
            history(60, [](double week) { return week < 50 ? 100 + week : 150 - 10 * (week - 50); }));
        QVERIFY(forecast.meanGpus(5) < 10);
    }

    void aShortHistoryHasAWiderRange() {
        const auto flat = [](double) { return 10.0; };
        QVERIFY(Forecast(history(8, flat)).highGpus(5) > Forecast(history(104, flat)).highGpus(5));
    }

    void eightWeeksOrMoreAreForecastFromTheirEnd() {
        const std::vector<double> hours = history(104, [](double week) { return week < 52 ? 8 : 64; });
        VERIFY_NEAR(demandOverHorizon(Demand(scenarioOf(hours))).meanGpus, 64, 1e-6);
        VERIFY_NEAR(demandByMonth(Demand(scenarioOf(hours, ", 'forecast': 'repeat'"))).front().meanGpus, 8,
                    1e-6);
        VERIFY_NEAR(demandByMonth(Demand(scenarioOf(hours, ", 'growth_per_year': 0.44")))[6].meanGpus,
                    64 * 1.2, 1e-6);
        QCOMPARE(scenarioOf(history(7, [](double) { return 1.0; })).workloads[0].as<MeasuredUse>().forecast,
                 Continuation::Repeat);
    }

    // Eight GPUs were committed and 64 came: 8 + 2.1 × 56 against 64, and against 2.1 × 64.
    void theTrackRecordPricesACommitmentOnWhatCame() {
        std::vector<double> hours(12L * hoursPerMonth, 8);
        hours.resize(24L * hoursPerMonth, 64);
        const TrackRecord record = trackRecordOf(hours);
        VERIFY_NEAR(record.trials.at(0).overBest.fraction, (8 + 2.1 * 56) / 64 - 1, 1e-5);
        VERIFY_NEAR(record.trials.at(0).underOnDemand.fraction, 1 - (8 + 2.1 * 56) / (2.1 * 64), 1e-5);
        QCOMPARE(record.grade, TrackRecord::Grade::Poor);
    }

    void aShortOrPoorRecordWithholdsConfidence() {
        const auto confidenceWith = [](const std::vector<double>& hours) {
            const EvaluationPtr evaluation = evaluate(scenarioOf(hours), nullptr, Thoroughness::Quick);
            Odds odds = simulate(*evaluation, {20, 1});
            odds.duel->chance = 1;
            odds.duel->rival = 0;
            return confidenceOf(*evaluation, odds).level;
        };
        const auto flat = [](double) { return 64.0; };
        QCOMPARE(confidenceWith(history(60, flat)), Confidence::Level::High);
        QCOMPARE(confidenceWith(history(10, flat)), Confidence::Level::Fair);
        QCOMPARE(confidenceWith(history(104, [](double week) { return week < 70 ? 8 : 64; })),
                 Confidence::Level::Fair);
        QCOMPARE(confidenceWith({60, 62, 64}), Confidence::Level::TooShort);
    }

    void onRealDemandACommitmentComesNearHindsightAndTheRangeHolds() {
        SKIP_WITHOUT_SHARED();
        std::vector<double> excess;
        int inside = 0;
        int months = 0;
        for (const char* column : {"region_1", "region_2", "region_1_type_a", "region_2_type_a",
                                   "region_1_type_b", "region_2_type_b"}) {
            const std::vector<double> hours = realHistory(column);
            const bool grows = !QByteArray(column).contains("type"); // the others are retired, or step up
            for (const size_t seen : {6, 12, 18, 24}) {
                const Forecast forecast{std::span(hours).first(seen * hoursPerMonth)};
                if (grows) {
                    excess.push_back(trackRecordOf(std::span(hours).first((seen + 12) * hoursPerMonth))
                                         .trials.at(0)
                                         .overBest.fraction);
                }
                for (int month = 0; month < 12 && forecast.meanGpus(month) > 0; ++month, ++months) {
                    const std::span came =
                        std::span(hours).subspan((seen + month) * hoursPerMonth, hoursPerMonth);
                    const double mean = std::reduce(came.begin(), came.end()) / hoursPerMonth;
                    inside += mean >= forecast.lowGpus(month) && mean <= forecast.highGpus(month) ? 1 : 0;
                }
            }
        }
        const double meanExcess =
            std::reduce(excess.begin(), excess.end()) / static_cast<double>(excess.size());
        qInfo("%.1f %% over hindsight; %d of %d months in range", 100 * meanExcess, inside, months);
        QVERIFY(meanExcess < 0.03);
        VERIFY_NEAR(1.0 * inside / months, 0.8, 0.1);
    }

    void theCommandForecastsAFileAndSaysWhenItIsShort() {
        const QTemporaryDir folder;
        const QJsonDocument json =
            testing::runProgram(
                {"forecast",
                 testing::writeFile(
                     folder, "log.csv",
                     "time,gpus\n2026-01-01 00:00,4\n2026-01-01 01:00,4\n2026-01-01 02:00,4\n"),
                 "--months", "3", "--json"})
                .json();
        QCOMPARE(json["months"].toArray().size(), 3);
        QCOMPARE(json["months"][2]["mean_gpus"].toDouble(), 4);
        VERIFY_CONTAINS(json["warnings"].toArray().last().toString(), "too short");
    }
};

WATERLINE_TEST(ForecastTest)

} // namespace waterline

#include "forecast_test.moc"
