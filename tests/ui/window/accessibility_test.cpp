#include "core/io/scenario/scenario_file.h"
#include "tests/ui/window/window_driver.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QTabWidget>

namespace waterline {

class AccessibilityTest : public QObject {
    Q_OBJECT

    static QWidgetList visibleControls(const QWidget& container) {
        QWidgetList controls = container.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() ||
                   (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr;
        });
        return controls;
    }

    static QStringList namelessControls(const QWidget& container) {
        QStringList nameless;
        for (QWidget* control : visibleControls(container)) {
            // A drop-down list reports its value as its name on some platforms.
            const QString name =
                control->inherits("QComboBox")
                    ? control->accessibleName()
                    : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
            if (name.isEmpty()) {
                nameless
                    << QString("%1 \"%2\"").arg(control->metaObject()->className(), control->objectName());
            }
        }
        return nameless;
    }

    /// Calls `check` on every view of every tab.
    static void forEachView(testing::WindowDriver& driver, const std::function<void()>& check) {
        driver.open(readScenarioFile(QDir(":/examples").entryInfoList().first().filePath()));
        auto* tabs = driver.find<QTabWidget>("tabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QCoreApplication::processEvents();
            check();
            for (auto* view :
                 tabs->currentWidget()->findChildren<QAbstractButton*>(QRegularExpression("^view\\."))) {
                view->click();
                QCoreApplication::processEvents();
                check();
            }
        }
    }

private slots:
    void everyControlHasAnAccessibleName() {
        testing::WindowDriver driver;
        QStringList nameless = namelessControls(driver.window());
        forEachView(driver, [&] { nameless << namelessControls(driver.window()); });
        for (const char* action : {"showHelp", "editInputs"}) {
            driver.trigger(action);
            nameless << namelessControls(driver.window());
        }
        nameless.removeDuplicates();
        QCOMPARE(nameless.join(", "), "");
    }

    void theTabKeyReachesEveryControl() {
        testing::WindowDriver driver;
        QStringList missed;
        forEachView(driver, [&] {
            QWidgetList left = visibleControls(driver.window());
            driver.find("showLibraryButton")->setFocus();
            for (qsizetype presses = 2 * left.size(); presses > 0 && !left.isEmpty(); --presses) {
                QWidget* focused = driver.window().focusWidget();
                left.removeAll(focused);
                QTest::keyClick(focused, Qt::Key_Tab);
            }
            for (const QWidget* control : left) {
                if ((control->focusPolicy() & Qt::TabFocus) != 0) { // Arrow keys reach the rest of a group.
                    missed << control->metaObject()->className() + (' ' + control->objectName());
                }
            }
        });
        missed.removeDuplicates();
        QCOMPARE(missed.join(", "), "");
    }

    void everyViewFitsASmallScreen() {
        testing::WindowDriver driver;
        forEachView(driver, [&] { QCOMPARE(driver.window().size(), QSize(1280, 690)); });
    }
};

WATERLINE_TEST(AccessibilityTest)

} // namespace waterline

#include "accessibility_test.moc"
