#pragma once

#include "tests/support/testing.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>

namespace waterline::testing {

/// The real window on an empty library, driven by object name as a user would drive it.
class WindowDriver {
public:
    WindowDriver();

    [[nodiscard]] MainWindow& window() { return *m_window; }
    [[nodiscard]] Document& document() { return m_window->document(); }

    /// Waits for a visible widget of this name. Throws if none appears, which fails the test.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name, QWidget* within = nullptr) {
        return static_cast<Widget*>(findWidget(Widget::staticMetaObject, name, within));
    }

    void click(const QString& name);
    void trigger(const QString& action);
    /// Replaces the field's text and presses Enter.
    void type(const QString& name, const QString& text);
    /// Presses, moves and lets go, at these shares of the widget's width.
    void drag(const QString& name, double from, double to);
    void showTab(const QString& name, const QString& view = {});
    void chooseFile(const QString& dialog, const QString& path);
    /// Runs `answer` inside the next dialog that waits for one.
    void whenAsked(const QString& dialog, const std::function<void()>& answer);

    void open(const Scenario& scenario);
    /// Drops the files on the window, runs `answer` in their review, and accepts it.
    void import(const QStringList& paths, const std::function<void()>& answer = {});
    void settle();
    /// The text of a label or of a line on an option's card.
    [[nodiscard]] QString text(const QString& name, const QString& within = {});

private:
    [[nodiscard]] QWidget* findWidget(const QMetaObject& type, const QString& name, QWidget* within);

    std::unique_ptr<MainWindow> m_window;
};

} // namespace waterline::testing
