#include "ui/window/main_window.h"

#include "core/base/tr.h"
#include "ui/import/import_actions.h"
#include "ui/library/library_page.h"
#include "ui/window/menus.h"
#include "ui/window/workspace_tabs.h"

#include <QCloseEvent>
#include <QDialog>
#include <QLoggingCategory>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>

#include <utility>

namespace waterline {
namespace {

// Off unless QT_LOGGING_RULES asks for it, as the start-up benchmark does.
Q_LOGGING_CATEGORY(milestones, "waterline.window", QtWarningMsg)

} // namespace

MainWindow::MainWindow()
    : m_commands(*this), m_actions(addMenus(*this, m_commands)), m_pages(new QStackedWidget),
      m_startPage(new LibraryPage(m_commands.library(), m_commands.drafts())) {
    setObjectName("mainWindow");
    setAcceptDrops(true);
    setCentralWidget(m_pages);
    m_pages->addWidget(m_startPage);
    connectStartPage();
    updateTitle();
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        constexpr QSize roomForFrame(0, 32);
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    }
    connect(&document(), &Document::opened, this, &MainWindow::showPageForDocument);
    connect(&document(), &Document::scenarioChanged, this, &MainWindow::updateTitle);
    connect(&document(), &Document::originChanged, this, &MainWindow::updateTitle);
    connect(&document(), &Document::settled, this, [] { qCInfo(milestones, "planned"); });
}

MainWindow::~MainWindow() {
    // These refer to the document and the library, which would otherwise go first.
    document().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_pages;
}

void MainWindow::connectStartPage() {
    connect(m_startPage, &LibraryPage::newScenarioRequested, this, [this] { m_commands.newScenario(); });
    connect(m_startPage, &LibraryPage::wizardRecovered, &m_commands, &Commands::newScenario);
    connect(m_startPage, &LibraryPage::openRequested, &m_commands, &Commands::open);
    connect(m_startPage, &LibraryPage::openFileRequested, findChild<QAction*>("openFile"), &QAction::trigger);
    connect(m_startPage, &LibraryPage::importRequested, this, [this] { m_commands.importData(); });
}

void MainWindow::showPageForDocument() {
    if (!document().isOpen()) {
        m_pages->setCurrentWidget(m_startPage);
    } else {
        if (m_workspace == nullptr) {
            buildWorkspace();
        }
        m_workspace->showPage("decision", "breakEven");
        m_pages->setCurrentWidget(m_workspace);
    }
    updateTitle();
}

void MainWindow::buildWorkspace() {
    m_workspace = new Workspace(document(), m_actions);
    addTabs(*m_workspace, document(), m_commands.library());
    m_pages->addWidget(m_workspace);
}

void MainWindow::updateTitle() {
    const QString& name = document().scenario().name;
    const QString shown = name.isEmpty() ? Tr::tr("New scenario") : QString(name).replace("[*]", "[*][*]");
    setWindowTitle(document().isOpen() ? shown + QStringLiteral("[*] – Waterline") : "Waterline[*]");
    setWindowModified(document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_commands.close()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from is not kept waiting on a question.
    QTimer::singleShot(0, this,
                       [this, paths = droppedPaths(*event->mimeData())] { m_commands.openDropped(paths); });
}

void MainWindow::paintEvent(QPaintEvent* event) {
    QMainWindow::paintEvent(event);
    if (!std::exchange(m_wasPainted, true)) {
        QTimer::singleShot(0, this, [] { qCInfo(milestones, "painted"); });
    }
}

} // namespace waterline
