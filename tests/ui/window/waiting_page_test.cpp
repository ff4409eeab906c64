#include "core/io/scenario/scenario_file.h"
#include "tests/support/testing.h"
#include "ui/charts/chart_widget.h"

#include <QComboBox>
#include <QTemporaryDir>

namespace waterline {

using namespace testing;

class WaitingPageTest : public QObject {
    Q_OBJECT

private slots:

    void aJobLogIsReplayedAndItsWaitRequired() {
        QByteArray log = "team,submit_seconds,duration_seconds,gpus\n";
        for (int job = 0; job < 60; ++job) {
            log += "vision," + QByteArray::number(job / 6 * 86400) + ",3600,8\n";
        }
        const QTemporaryDir folder;
        WindowDriver driver;
        driver.open(parseScenario(R"({"version": 2, "defaults": "none", "horizon_months": 12,
            "workloads": [{"kind": "steady", "gpus": 0, "utilization": 1}],
            "supplies": {"rent": {"kind": "dedicated", "gpus_per_node": 8, "price_per_node_month": 730, "term_months": 12}},
            "options": [{"id": "rent", "plan_from": ["rent"]}]})",
                                  "test"));
        driver.import({writeFile(folder, "jobs.csv", log)});
        driver.showTab("capacity", "waiting");
        auto* chart = driver.find<ChartWidget>("waitingChart");
        QTRY_COMPARE(chart->chart().finding.left(10), "On 16 GPUs");

        emit chart->markerMoved({3 * 730, 0});
        VERIFY_CONTAINS(chart->chart().finding, "On 24 GPUs");
        VERIFY_CONTAINS(chart->chart().finding, "within 1.0 h");

        auto* required = driver.find<QComboBox>("waiting.required");
        required->setCurrentIndex(required->findData(2.0));
        emit required->activated(required->currentIndex());
        driver.settle();
        QCOMPARE(driver.document().evaluation()->plans[0].orders.at(0).nodes, 2);
    }
};

WATERLINE_TEST(WaitingPageTest)

} // namespace waterline

#include "waiting_page_test.moc"
