#include "core/inputs/defaults.h"
#include "core/inputs/standard.h"
#include "tests/support/testing.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/performance/inference_tab.h"
#include "ui/performance/training_tab.h"

#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QUndoStack>

namespace waterline {

class PerformanceTabsTest : public QObject {
    Q_OBJECT

    static void open(Document& document, WorkloadKind kind, QWidget& tab) {
        Scenario scenario = standardScenario({blankWorkload(kind, "Work")});
        setInput(scenario, *findInput(scenario, "horizon_months"), 12.0);
        document.open(scenario);
        tab.resize(980, 430);
        tab.show();
        QTRY_VERIFY_WITH_TIMEOUT(document.isSettled(), 60'000);
    }

    static void click(QWidget& parent, const QString& name) {
        auto* button = parent.findChild<QPushButton*>(name);
        QVERIFY2(button != nullptr && button->isVisible() && button->isEnabled(), qPrintable(name));
        button->click();
    }

    static void type(QWidget& parent, const QString& name, const QString& text) {
        auto* field = parent.findChild<QLineEdit*>(name);
        QVERIFY2(field != nullptr, qPrintable(name));
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Tab);
        emit field->editingFinished();
    }

    /// In the first column of figures.
    static double figure(QWidget& tab, const QString& table, const QString& row) {
        for (const TableRow& candidate : tab.findChild<TableView*>(table)->table().rows) {
            if (candidate.cells.front().text == row) {
                return std::ranges::find_if(candidate.cells,
                                            [](const Cell& cell) { return cell.value.has_value(); })
                    ->value.value();
            }
        }
        return std::nan("");
    }

    static void chooseFile(QWidget& parent, const QString& path) {
        auto* dialog = parent.findChild<QFileDialog*>("openFile");
        QVERIFY(dialog != nullptr);
        dialog->selectFile(path);
        static_cast<QDialog*>(dialog)->accept();
    }

private slots:

    void slidersEditTheScenarioInOneUndoStep() {
        Document document;
        TrainingTab tab(document);
        open(document, WorkloadKind::Training, tab);
        click(tab, "view.step");
        type(tab, "nodes", "4");
        QCOMPARE(figure(tab, "trainingSummaryTable", "GPUs"), 32.0);
        const auto steps = [&] {
            double total = 0;
            for (const Cell& cell :
                 tab.findChild<TableView*>("trainingSummaryTable")->table().rows[2].cells) {
                total += cell.value.value_or(0);
            }
            return total;
        };
        const double before = steps();
        QTest::keyClick(tab.findChild<QSlider*>("slow_node.slider"), Qt::Key_End);
        QVERIFY(steps() > 1.1 * before);
        QCOMPARE(document.undoStack()->count(), 2);
        document.undoStack()->undo();
        QCOMPARE(steps(), before);
        click(tab, "training.followDeadline");
        QVERIFY(!document.scenario().workloads[0].as<TrainingJob>().nodes);
    }

    void everyTrainingViewShowsFigures() {
        Document document;
        TrainingTab tab(document);
        open(document, WorkloadKind::Training, tab);
        VERIFY_CONTAINS(tab.findChild<QLabel*>("fabricFinding")->text(), "a GPU-hour");
        click(tab, "view.step");
        QCOMPARE(tab.findChild<ChartWidget*>("stepPartsChart")->chart().x.categories.size(), 3);
        click(tab, "view.scaling");
        const QList<QPointF> mfu = tab.findChild<ChartWidget*>("mfuChart")->chart().series.at(0).points;
        QVERIFY(mfu.last().y() < mfu.first().y());
        click(tab, "view.step");
        QVERIFY(figure(tab, "trainingMemoryTable", "Total") <=
                figure(tab, "trainingMemoryTable", "Available"));
        click(tab, "view.places");
        VERIFY_NEAR(figure(tab, "trainingRunTable", "A checkpoint (GB)"), 14 * 8.03, 0.1);
        click(tab, "view.kit");
        type(tab, "kit.script", "my train.py");
        click(tab, "kit.copy");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "'my train.py'");
    }

    void aJobIsAddedFromAConfigFile() {
        Document document;
        TrainingTab tab(document);
        open(document, WorkloadKind::Inference, tab);
        click(tab, "training.add");
        click(tab, "inputsDialog.loadConfig");
        const QTemporaryDir folder;
        chooseFile(
            tab, testing::writeFile(folder, "config.json",
                                    R"({"n_layer": 12, "n_embd": 768, "n_head": 12, "vocab_size": 50257})"));
        VERIFY_CONTAINS(tab.findChild<Notice*>("inputsDialog.notice")->text(), "124M");
        click(tab, "inputsDialog.ok");
        QCOMPARE(document.scenario().workloads.at(1).as<TrainingJob>().layers, 12);
    }

    void anUnbelievableMeasurementKeepsTheDialogOpen() {
        Document document;
        TrainingTab tab(document);
        open(document, WorkloadKind::Training, tab);
        click(tab, "training.calibrate");
        type(tab, "workload.measured_gpus", "8");
        type(tab, "workload.measured_tokens_per_second", "50");
        click(tab, "inputsDialog.ok");
        VERIFY_CONTAINS(tab.findChild<Notice*>("inputsDialog.notice")->text(), "too far apart");
        type(tab, "workload.measured_tokens_per_second", "60000");
        click(tab, "inputsDialog.ok");
        VERIFY_CONTAINS(tab.findChild<QLabel*>("training.accuracy")->text(), "Calibrated on");
    }

    void theToolsNeedNoJob() {
        Document document;
        TrainingTab tab(document);
        open(document, WorkloadKind::Inference, tab);
        click(tab, "view.allReduce");
        type(tab, "allReduce.nodes", "2");
        QCOMPARE(figure(tab, "allReduce.terms", "Latency"), 10e-6);
        QCOMPARE(figure(tab, "allReduce.terms", "Transfer"), 2.5e-3);

        click(tab, "view.diagnosis");
        QGuiApplication::clipboard()->setText("# size count type redop root time algbw busbw #wrong\n"
                                              "1000000000 250000000 float sum -1 500000 2.00 3.75 0\n");
        click(tab, "diagnosis.paste");
        QTRY_VERIFY(tab.findChild<Notice*>("diagnosis.finding") != nullptr);
        VERIFY_CONTAINS(tab.findChild<Notice*>("diagnosis.finding")->text(), "TCP");
        click(tab, "diagnosis.calibrate");
        VERIFY_CONTAINS(tab.findChild<Notice*>("diagnosis.status")->text(), "calibrated at 3.75 GB/s");
    }

    void aServiceChangesFromAMonthOn() {
        Document document;
        InferenceTab tab(document);
        open(document, WorkloadKind::Inference, tab);
        click(tab, "inference.changeLater");
        type(tab, "workload.input_tokens", "8000");
        click(tab, "inputsDialog.ok");
        const auto& workloads = document.scenario().workloads;
        QCOMPARE(workloads.at(0).endMonth, 6);
        QCOMPARE(workloads.at(1).startMonth, 6);
        QCOMPARE(workloads.at(1).as<InferenceService>().inputTokens, 8000.0);
    }

    void aPriceAddsAHostedApi() {
        Document document;
        InferenceTab tab(document);
        open(document, WorkloadKind::Inference, tab);
        click(tab, "inference.hostedApi");
        type(tab, "supplies.api.price_per_million_input_tokens", "0.01");
        type(tab, "supplies.api.price_per_million_output_tokens", "0.01");
        click(tab, "inputsDialog.ok");
        QTRY_VERIFY_WITH_TIMEOUT(document.isSettled(), 60'000);
        QCOMPARE(document.evaluation()->options[*document.evaluation()->recommended].id, "hosted-api");
        click(tab, "view.tokenCost");
        VERIFY_NEAR(
            *tab.findChild<TableView*>("inferenceOptionsTable")->table().rows.back().cells.back().value, 0.01,
            0.005);
        click(tab, "view.costBySpeed");
        VERIFY_CONTAINS(tab.findChild<ChartWidget*>("costBySpeedChart")->chart().referenceLines.back().label,
                        "$0.01");
        click(tab, "view.replicas");
        QCOMPARE(tab.findChild<ChartWidget*>("replicasChart")->chart().series.at(0).points.size(), 169);
    }
};

WATERLINE_TEST(PerformanceTabsTest)

} // namespace waterline

#include "performance_tabs_test.moc"
