#pragma once

#include "ui/window/commands.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace waterline {

class LibraryPage;

/// Shows the start page while no scenario is open, and the workspace while one is.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Commands& commands() { return m_commands; }
    [[nodiscard]] Document& document() { return m_commands.document(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void connectStartPage();
    void showPageForDocument();
    void buildWorkspace();
    void updateTitle();

    Commands m_commands;
    Workspace::Actions m_actions;
    QStackedWidget* m_pages;
    LibraryPage* m_startPage;
    Workspace* m_workspace = nullptr;
    bool m_wasPainted = false;
};

} // namespace waterline
