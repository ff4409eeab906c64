#include "tests/ui/window/window_driver.h"

#include "ui/common/theme.h"
#include "ui/import/import_dialog.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTabWidget>

namespace waterline::testing {
namespace {

void require(const std::function<bool()>& holds, const QString& what) {
    // Under a sanitizer a report takes many minutes, and those presets raise Qt Test's limit.
    const int patienceMs = std::max(280'000, qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT") / 2);
    if (!QTest::qWaitFor(holds, patienceMs)) {
        throw Error("Waited in vain for " + what);
    }
}

} // namespace

WindowDriver::WindowDriver() {
    QSettings().clear();
    QDir(defaultDraftFolder()).removeRecursively();
    QFile::remove(defaultLibraryPath());
    applyTheme(ThemeChoice::Light);
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 690);
    m_window->show();
    require([this] { return QTest::qWaitForWindowActive(m_window.get()); }, "the window");
}

QWidget* WindowDriver::findWidget(const QMetaObject& type, const QString& name, QWidget* within) {
    QWidget* found = nullptr;
    const auto appears = [&] {
        for (QWidget* widget : (within != nullptr ? within : m_window.get())->findChildren<QWidget*>(name)) {
            if (widget->isVisible() && type.cast(widget) != nullptr) {
                found = widget;
                return true;
            }
        }
        return false;
    };
    require(appears, name);
    return found;
}

void WindowDriver::click(const QString& name) {
    QWidget* widget = find(name);
    require([widget] { return widget->isEnabled(); }, name + " to be enabled");
    // Near the left, where a check box has its mark.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void WindowDriver::trigger(const QString& action) {
    m_window->findChild<QAction*>(action)->trigger();
}

void WindowDriver::type(const QString& name, const QString& text) {
    auto* field = find<QLineEdit>(name);
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void WindowDriver::drag(const QString& name, double from, double to) {
    QWidget* widget = find(name);
    const auto at = [widget](double share) {
        return QPoint(qRound(widget->width() * share), widget->height() / 2);
    };
    QTest::mousePress(widget, Qt::LeftButton, {}, at(from));
    for (const double part : {0.25, 0.5, 1.0}) {
        QTest::mouseMove(widget, at(from + (to - from) * part));
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, at(to));
}

void WindowDriver::showTab(const QString& name, const QString& view) {
    auto* tabs = find<QTabWidget>("tabs");
    tabs->setCurrentWidget(tabs->findChild<QWidget*>("tab." + name));
    if (!view.isEmpty()) {
        click("view." + view);
    }
}

void WindowDriver::chooseFile(const QString& dialog, const QString& path) {
    auto* chooser = find<QFileDialog>(dialog);
    chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(chooser)->accept();
    QCoreApplication::processEvents();
}

void WindowDriver::whenAsked(const QString& dialog, const std::function<void()>& answer) {
    auto* timer = new QTimer(m_window.get());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, dialog, answer] {
        const QWidget* asking = QApplication::activeModalWidget();
        if (asking != nullptr && asking->objectName() == dialog) {
            timer->stop();
            answer();
        }
    });
    timer->start(1);
}

void WindowDriver::open(const Scenario& scenario) {
    document().open(scenario);
    settle();
}

void WindowDriver::import(const QStringList& paths, const std::function<void()>& answer) {
    whenAsked("importDialog", [&] {
        require([this] { return !find<ImportDialog>("importDialog")->isReading(); }, "the reading");
        if (answer) {
            answer();
        }
        click("acceptImport");
    });
    m_window->commands().openDropped(paths);
    settle();
}

void WindowDriver::settle() {
    require([this] { return document().isSettled(); }, "the planner");
    QCoreApplication::processEvents();
}

QString WindowDriver::text(const QString& name, const QString& within) {
    return find(name, within.isEmpty() ? nullptr : find(within))->property("text").toString();
}

} // namespace waterline::testing
