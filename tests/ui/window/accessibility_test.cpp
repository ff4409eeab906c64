#include "core/io/scenario/scenario_file.h"
#include "tests/ui/window/window_driver.h"
#include "ui/window/preferences.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QLayout>
#include <QScopeGuard>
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

    /// The contrast ratio of WCAG 2.1.
    static double contrast(const QColor& first, const QColor& second) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        const auto luminance = [&](const QColor& color) {
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF());
        };
        const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    /// Calls `check` on every view of every tab.
    static void forEachView(testing::WindowDriver& driver, const std::function<void()>& check) {
        driver.open(readScenarioFile(QDir(":/examples").entryInfoList({"*.json"}).first().filePath()));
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
        QStringList cutOff;
        forEachView(driver, [&] {
            // A page never makes the window grow, so what needs more room than it has is cut off.
            const QWidget* page = driver.find<QTabWidget>("tabs")->currentWidget();
            const QSize needed = page->layout()->totalMinimumSize();
            if (needed.width() > page->width() || needed.height() > page->height()) {
                cutOff << QString("%1 needs %2 × %3 and has %4 × %5")
                              .arg(page->objectName())
                              .arg(needed.width())
                              .arg(needed.height())
                              .arg(page->width())
                              .arg(page->height());
            }
        });
        QCOMPARE(driver.window().size(), QSize(1280, 690));
        QVERIFY2(cutOff.isEmpty(), qPrintable(cutOff.join("; ")));
    }

    void theDarkThemeReachesEveryViewAndIsRemembered() {
        testing::WindowDriver driver;
        const auto restore = qScopeGuard([&] { driver.trigger("systemTheme"); });
        const auto lightness = [&] {
            const QPixmap picture = driver.find<QTabWidget>("tabs")->currentWidget()->grab();
            return picture.toImage()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        driver.trigger("darkTheme");
        QCOMPARE(chosenTheme(), ThemeChoice::Dark);
        forEachView(driver, [&] { QVERIFY2(lightness() < 100, QByteArray::number(lightness())); });
        driver.trigger("lightTheme");
        QTRY_VERIFY(lightness() > 180);
    }

    void textStandsOutInBothThemes() {
        const auto restore = qScopeGuard([] { applyTheme(ThemeChoice::System); });
        for (const ThemeChoice choice : {ThemeChoice::Light, ThemeChoice::Dark}) {
            applyTheme(choice);
            const ThemeColors& theme = themeColors();
            for (const QColor& ink :
                 {theme.text, theme.mutedText, theme.accent, theme.good, theme.warning, theme.danger}) {
                // WCAG 2.1, success criterion 1.4.3.
                QVERIFY2(contrast(ink, theme.window) >= 4.5 && contrast(ink, theme.surface) >= 4.5,
                         qPrintable(ink.name()));
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
        }
    }
};

WATERLINE_TEST(AccessibilityTest)

} // namespace waterline

#include "accessibility_test.moc"
