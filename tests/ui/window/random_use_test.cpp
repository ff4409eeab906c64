#include "core/io/scenario/scenario_file.h"
#include "tests/ui/window/window_driver.h"
#include "ui/common/notice.h"

#include <QAbstractScrollArea>
#include <QFileDialog>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QTabBar>
#include <QUndoStack>

namespace waterline {

class RandomUseTest : public QObject {
    Q_OBJECT

    /// These leave the workspace, and have tests of their own.
    static bool leavesWorkspace(const QWidget* widget) {
        static const QStringList names{"showLibraryButton", "editInputsButton", "saveButton",
                                       "exportReportButton"};
        return names.contains(widget->objectName());
    }

    static void dismissWhateverOpened() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->done(QDialog::Rejected);
        }
    }

    static QWidget* pickControl(QWidget& workspace, QRandomGenerator& random) {
        if (random.bounded(6) == 0) {
            return workspace.findChild<QTabBar*>("tabBar");
        }
        // The sliders would otherwise outnumber a tab's own controls.
        QWidgetList controls = (random.bounded(2) == 0 ? &workspace : workspace.findChild<QWidget*>("tabs"))
                                   ->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
                   widget->focusPolicy() == Qt::NoFocus || leavesWorkspace(widget);
        });
        QWidget* control = controls[random.bounded(controls.size())];
        auto* area = qobject_cast<QAbstractScrollArea*>(control);
        return area != nullptr ? area->viewport() : control;
    }

    static void useAtRandom(const QPointer<QWidget>& control, QRandomGenerator& random) {
        static const QStringList texts{"0", "1", "7", "100", "-3", "1e12", "0.5", "", "abc", "<b>x"};
        if (auto* field = qobject_cast<QLineEdit*>(control)) {
            field->selectAll();
            QTest::keyClicks(field, texts[random.bounded(texts.size())]);
            QTest::keyClick(field, Qt::Key_Return);
            return;
        }
        const QSize size = control->size().expandedTo({1, 1});
        const auto somewhere = [&] {
            return QPoint{random.bounded(size.width()), random.bounded(size.height())};
        };
        QPoint position = somewhere();
        QTest::mousePress(control, Qt::LeftButton, {}, position);
        for (int moves = random.bounded(3); moves > 0 && control; --moves) {
            position = somewhere();
            QTest::mouseMove(control, position);
        }
        if (control) {
            QTest::mouseRelease(control, Qt::LeftButton, {}, position);
        }
    }

private slots:
    void clicksAndDragsBreakNothing_data() {
        QTest::addColumn<int>("seed");
        // Set WATERLINE_RANDOM_RUNS for a longer search.
        for (int seed = 0; seed < std::max(3, qEnvironmentVariableIntValue("WATERLINE_RANDOM_RUNS"));
             ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void clicksAndDragsBreakNothing() {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        testing::WindowDriver driver;
        const QFileInfoList examples = QDir(":/examples").entryInfoList({"*.json"});
        const Scenario original = readScenarioFile(examples[seed % examples.size()].filePath());
        driver.open(original);
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, dismissWhateverOpened);
        dismisser.start(1);
        static const QRegularExpression notANumber("\\b(nan|inf)\\b",
                                                   QRegularExpression::CaseInsensitiveOption);

        QWidget* workspace = driver.find("workspace");
        for (int step = 0; step < 50; ++step) {
            useAtRandom(pickControl(*workspace, random), random);
            dismissWhateverOpened();
            driver.settle();
            QCOMPARE(workspace->findChild<Notice*>("failure")->text(), "");
            QVERIFY(driver.document().evaluation()->scenario == driver.document().scenario());
            for (const QWidget* widget : workspace->findChildren<QWidget*>()) {
                const QString text = widget->property("text").toString();
                QVERIFY2(!text.contains(notANumber), qPrintable(text));
            }
        }
        QVERIFY(driver.document().undoStack()->count() > 0);
        driver.document().undoStack()->setIndex(0);
        QVERIFY(driver.document().scenario() == original);
    }
};

WATERLINE_TEST(RandomUseTest)

} // namespace waterline

#include "random_use_test.moc"
