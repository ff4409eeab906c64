#include "core/analysis/levers.h"
#include "tests/support/testing.h"
#include "tests/ui/small_scenario.h"
#include "ui/common/waiting.h"
#include "ui/document/workspace_tab.h"

#include <QProgressDialog>
#include <QUndoStack>

namespace waterline {
namespace {

class CountingTab : public WorkspaceTab {
public:
    using WorkspaceTab::WorkspaceTab;
    int refreshes = 0;

protected:
    void refresh() override { ++refreshes; }
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    void moveTo(double utilization) {
        m_document->moveGesture(
            [=](Scenario& scenario) { scenario.workloads[0].utilization = Share(utilization); });
    }

    void drag(std::initializer_list<double> utilizations) {
        m_document->beginGesture("Utilization");
        for (const double utilization : utilizations) {
            moveTo(utilization);
        }
        m_document->endGesture();
    }

    [[nodiscard]] int cost(int option) const {
        return qRound(m_document->evaluation()->options[option].presentCost.amount);
    }

    [[nodiscard]] bool settles() const {
        return QTest::qWaitFor([this] { return m_document->isSettled(); });
    }

    std::unique_ptr<Document> m_document;

private slots:

    void init() {
        m_document = std::make_unique<Document>();
        m_document->open(testing::smallScenario());
        QVERIFY(settles());
    }

    void aDragHoldsTheSignatureUntilItIsKept() {
        drag({0.25});
        QVERIFY(settles());
        QCOMPARE(cost(0), 87'600);
        QCOMPARE(cost(1), 120'000);
        QVERIFY(m_document->entered() == testing::smallScenario());
        QCOMPARE(qRound(m_document->finalEvaluation()->options[0].presentCost.amount), 175'200);
        m_document->keepWhatIf();
        QVERIFY(settles());
        QCOMPARE(cost(1), 87'600); // below break-even it rents nothing
        QCOMPARE(qRound(m_document->savedEvaluation()->options[0].presentCost.amount), 175'200);
    }

    void aDragIsOneUndoStep() {
        drag({0.4, 0.3, 0.25});
        QCOMPARE(m_document->undoStack()->count(), 1);
        QVERIFY(m_document->isWhatIf());
        m_document->undoStack()->undo();
        QCOMPARE(cost(0), 175'200);
        QVERIFY(!m_document->isModified());
        m_document->undoStack()->redo();
        QCOMPARE(cost(0), 87'600);
    }

    void anOptionAddedInAWhatIfIsPlannedForWhatWasEntered() {
        drag({0.25});
        m_document->edit("Add", [](Scenario& scenario) {
            scenario.options.emplace_back(Option(scenario.options[1])).id = "more";
        });
        QVERIFY(settles());
        QCOMPARE(cost(0), 87'600);
        QCOMPARE(cost(2), 120'000);
    }

    void anEditNeverKeepsAWhatIfUnasked() {
        drag({0.25});
        m_document->edit("Seed", [](Scenario& scenario) { scenario.riskSeed = 2; });
        QCOMPARE(cost(0), 175'200);
    }

    void theFinalEvaluationWaitsForTheWorker() {
        drag({0.25});
        m_document->keepWhatIf();
        QCOMPARE(qRound(m_document->finalEvaluation()->options[1].presentCost.amount), 87'600);
    }

    void aLongWaitShowsProgressAndCanBeCancelled() {
        QTimer user;
        connect(&user, &QTimer::timeout, this, [] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (auto* dialog = qobject_cast<QProgressDialog*>(window)) {
                    dialog->findChild<QPushButton*>()->click();
                }
            }
        });
        user.start(20);
        const auto endless = [](Progress& progress) {
            while (!progress.isCancelled()) {
                QThread::msleep(1);
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, waitFor("Planning", endless));
    }

    void anInvalidEditChangesNothing() {
        const QString message = testing::errorOf([this] {
            m_document->edit("Break", [](Scenario& scenario) { scenario.options[0].overflow = "nowhere"; });
        });
        VERIFY_CONTAINS(message, "nowhere");
        QVERIFY(m_document->scenario() == testing::smallScenario());
        QCOMPARE(m_document->undoStack()->count(), 0);
    }

    void resetKeepsChangesToOptions() {
        drag({0.25});
        m_document->edit("Baseline", [](Scenario& scenario) { scenario.baseline = "rent"; });
        m_document->dropWhatIf();
        QCOMPARE(cost(0), 175'200);
        QCOMPARE(m_document->scenario().baseline, "rent");
        QVERIFY(!m_document->isWhatIf());
    }

    void undoKeepsTheNameGivenOnSaving() {
        drag({0.25});
        m_document->keepWhatIf();
        m_document->markSaved({QUuid::createUuid(), 1}, "Budget");
        QVERIFY(!m_document->isModified());
        m_document->undoStack()->undo();
        QCOMPARE(m_document->scenario().name, "Budget");
        QVERIFY(m_document->isModified());
    }

    void onlyVisibleTabsWork() {
        CountingTab hidden(*m_document);
        CountingTab patient(*m_document, WorkspaceTab::Pace::WhenSettled);
        patient.show();
        m_document->beginGesture("Utilization");
        moveTo(0.4);
        moveTo(0.3);
        QCOMPARE(patient.refreshes, 1);
        m_document->endGesture();
        QTRY_COMPARE(patient.refreshes, 2);
        QCOMPARE(hidden.refreshes, 0);
        hidden.show();
        QCOMPARE(hidden.refreshes, 1);
    }
};

WATERLINE_TEST(DocumentTest)

} // namespace waterline

#include "document_test.moc"
