#include "ui/window/menus.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"
#include "ui/forms/reservation_dialog.h"
#include "ui/history/reprice_dialog.h"
#include "ui/window/commands.h"
#include "ui/window/file_choice.h"
#include "ui/window/help.h"
#include "ui/window/preferences.h"
#include "ui/window/source_names.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QTabWidget>
#include <QUndoStack>

namespace waterline {
namespace {

class MenuBuilder {
public:
    MenuBuilder(QMainWindow& window, Commands& commands) : m_window(window), m_commands(commands) {}

    Workspace::Actions build() {
        addFileMenu();
        addEditMenu();
        addViewMenu();
        addHelpMenu();
        return m_actions;
    }

private:
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run) const {
        auto* action = new QAction(text, &m_window);
        action->setObjectName(name);
        action->setShortcut(shortcut);
        QObject::connect(action, &QAction::triggered, &m_commands, run);
        menu->addAction(action);
        return action;
    }

    QAction* whileOpen(QAction* action) const {
        const Document& document = m_commands.document();
        action->setEnabled(false);
        QObject::connect(&document, &Document::opened, action,
                         [action, &document] { action->setEnabled(document.isOpen()); });
        return action;
    }

    void addFileMenu() {
        Commands& commands = m_commands;
        QMainWindow& window = m_window;
        QMenu* menu = window.menuBar()->addMenu(Tr::tr("&File"));
        add(menu, "newScenario", Tr::tr("&New scenario…"), QKeySequence::New,
            [&] { commands.newScenario(); });
        add(menu, "openFile", Tr::tr("&Open a scenario file…"), QKeySequence::Open,
            [&] { chooseScenarioToOpen(&window, [&](const QString& path) { commands.openFile(path); }); });
        QMenu* recents = menu->addMenu(Tr::tr("Open &recent"));
        recents->setObjectName("recentMenu");
        QObject::connect(recents, &QMenu::aboutToShow, &commands,
                         [recents, &commands] { listRecents(*recents, commands); });
        add(menu, "importData", Tr::tr("&Import usage or a bill…"), Qt::CTRL | Qt::Key_I,
            [&] { commands.importData(); });

        add(menu, "updatePrices", Tr::tr("&Update prices…"), {}, [&] { commands.updatePrices(); });
        menu->addSeparator();
        m_actions.save = whileOpen(
            add(menu, "save", Tr::tr("&Save…"), QKeySequence::Save, [&] { commands.save(SaveMode::Save); }));
        whileOpen(add(menu, "saveAs", Tr::tr("Save &as a new scenario…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                      [&] { commands.save(SaveMode::SaveAs); }));
        menu->addSeparator();
        m_actions.exportReport = whileOpen(add(menu, "exportReport", Tr::tr("Ex&port or print the report…"),
                                               QKeySequence::Print, [&] { commands.exportReport(); }));
        whileOpen(add(menu, "exportScenario", Tr::tr("&Export the scenario file…"),
                      Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&] { commands.exportScenario(); }));
        QAction* share = add(menu, "exportHistory", Tr::tr("Export the &history for a colleague…"), {},
                             [&] { commands.exportHistory(); });
        share->setEnabled(false);
        QObject::connect(menu, &QMenu::aboutToShow, share,
                         [share, &commands] { share->setEnabled(commands.document().origin().isSaved()); });
        menu->addSeparator();
        m_actions.showLibrary = whileOpen(add(menu, "showLibrary", Tr::tr("&Close and show the library"),
                                              Qt::CTRL | Qt::Key_W, [&] { commands.close(); }));
        add(menu, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&] {
            window.close();
        })->setMenuRole(QAction::QuitRole);
    }

    static void listRecents(QMenu& menu, Commands& commands) {
        menu.clear();
        for (const RecentScenario& recent : recentScenarios()) {
            try {
                if (recent.id.isNull() && QFileInfo::exists(recent.path)) {
                    menu.addAction(withoutMnemonic(QFileInfo(recent.path).fileName()), &commands,
                                   [&commands, recent] { commands.openFile(recent.path); });
                } else if (!recent.id.isNull() && commands.library().contains(recent.id)) {
                    menu.addAction(withoutMnemonic(commands.library().name(recent.id)), &commands,
                                   [&commands, recent] { commands.openLatest(recent.id); });
                }
            } catch (const Error&) {
                continue; // The start page explains a library that cannot be read.
            }
        }
        const bool hasAny = !menu.isEmpty();
        menu.addSeparator();
        menu.addAction(Tr::tr("Clear this list"), forgetRecents)->setEnabled(hasAny);
    }

    void addEditMenu() {
        Commands& commands = m_commands;
        Document& document = commands.document();
        QMenu* menu = m_window.menuBar()->addMenu(Tr::tr("&Edit"));
        QAction* undo = document.undoStack()->createUndoAction(&m_window, Tr::tr("&Undo"));
        QAction* redo = document.undoStack()->createRedoAction(&m_window, Tr::tr("&Redo"));
        undo->setObjectName("undo");
        redo->setObjectName("redo");
        undo->setShortcuts(QKeySequence::Undo);
        redo->setShortcuts(QKeySequence::Redo);
        menu->addActions({undo, redo});
        menu->addSeparator();
        m_actions.editInputs = whileOpen(add(menu, "editInputs", Tr::tr("&Edit inputs…"),
                                             Qt::CTRL | Qt::Key_E, [&] { commands.editInputs(); }));
        QMenu* quotes = menu->addMenu(Tr::tr("Enter a &quote"));
        m_actions.enterQuote = whileOpen(quotes->menuAction());
        for (const OfferKind kind : {OfferKind::Server, OfferKind::Dedicated, OfferKind::Cloud}) {
            add(quotes, qPrintable("enterQuote." + offerKindKey(kind)), offerKindLabel(kind) + QChar(0x2026),
                {}, [&commands, kind] { commands.enterQuote(kind); });
        }
        add(quotes, "enterQuote.reservation", Tr::tr("A commitment at today's cloud") + QChar(0x2026), {},
            [&, window = &m_window] {
                runOrShowError(window, Tr::tr("The change was not made."), [&] {
                    if (const std::optional<Scenario> changed =
                            askForReservation(window, document.entered())) {
                        document.replace(Tr::tr("Enter a quote"), *changed);
                    }
                });
            });
        whileOpen(add(menu, "reprice", Tr::tr("Reprice from today’s &catalogue…"), {},
                      [&, window = &m_window] { showRepricing(window, commands.library(), document); }));
        whileOpen(add(menu, "renameSources", Tr::tr("Rename &sources…"), {},
                      [&, window = &m_window] { renameSources(window, document); }));
        QAction* keep = add(menu, "keepWhatIfAction", Tr::tr("&Keep the what-if"), Qt::CTRL | Qt::Key_L,
                            [&, window = &m_window] {
                                runOrShowError(window, Tr::tr("The change was not made."),
                                               [&] { document.keepWhatIf(); });
                            });
        keep->setEnabled(false);
        for (const auto signal : {&Document::opened, &Document::scenarioChanged}) {
            QObject::connect(&document, signal, keep,
                             [keep, &document] { keep->setEnabled(document.isWhatIf()); });
        }
    }

    void addViewMenu() {
        QMainWindow& window = m_window;
        QMenu* menu = window.menuBar()->addMenu(Tr::tr("&View"));
        const auto turnTab = [&window](int step) {
            auto* tabs = window.findChild<QTabWidget*>("tabs");
            int index = (tabs->currentIndex() + step + tabs->count()) % tabs->count();
            while (!tabs->isTabVisible(index)) {
                index = (index + step + tabs->count()) % tabs->count();
            }
            tabs->setCurrentIndex(index);
        };
        whileOpen(add(menu, "nextTab", Tr::tr("&Next tab"), Qt::CTRL | Qt::Key_PageDown,
                      [turnTab] { turnTab(1); }));
        whileOpen(add(menu, "previousTab", Tr::tr("&Previous tab"), Qt::CTRL | Qt::Key_PageUp,
                      [turnTab] { turnTab(-1); }));
        menu->addSeparator();
        addThemeMenu(menu->addMenu(Tr::tr("&Theme")));
        addLanguageMenu(menu->addMenu(Tr::tr("&Language")));
        add(menu, "fullScreen", Tr::tr("&Full screen"), QKeySequence::FullScreen,
            [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    }

    static void addChoice(QActionGroup* group, QAction* action, bool isChosen) {
        action->setCheckable(true);
        action->setChecked(isChosen);
        group->addAction(action);
    }

    void addThemeMenu(QMenu* menu) const {
        auto* group = new QActionGroup(menu);
        const auto offer = [&](const QString& name, const QString& text, ThemeChoice choice) {
            const auto choose = [choice] {
                rememberTheme(choice);
                applyTheme(choice);
            };
            addChoice(group, add(menu, name, text, {}, choose), choice == chosenTheme());
        };
        offer("systemTheme", Tr::tr("Follow the system"), ThemeChoice::System);
        offer("lightTheme", Tr::tr("Light"), ThemeChoice::Light);
        offer("darkTheme", Tr::tr("Dark"), ThemeChoice::Dark);
    }

    void addLanguageMenu(QMenu* menu) const {
        auto* group = new QActionGroup(menu);
        const auto offer = [&](const QString& code, const QString& text) {
            const auto choose = [code, window = &m_window] {
                rememberLanguage(code);
                showInformation(window, Tr::tr("The language changes when you next start Waterline."),
                                Tr::tr("The German and French texts were translated by a language model."));
            };
            addChoice(group, add(menu, "language." + code, text, {}, choose), code == chosenLanguage());
        };
        offer({}, Tr::tr("Follow the system"));
        offer("en", QStringLiteral("English"));
        offer("de", Tr::tr("%1 (model-translated)").arg(QStringLiteral("Deutsch")));
        offer("fr", Tr::tr("%1 (model-translated)").arg(QStringLiteral("Français")));
    }

    void addHelpMenu() const {
        QMainWindow& window = m_window;
        QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
        add(menu, "showHelp", Tr::tr("&Help and glossary"), Qt::Key_F1, [&] { showHelp(&window); });
        add(menu, "about", Tr::tr("&About Waterline"), {}, [&] {
            showAbout(&window);
        })->setMenuRole(QAction::AboutRole);
    }

    QMainWindow& m_window;
    Commands& m_commands;
    Workspace::Actions m_actions;
};

} // namespace

Workspace::Actions addMenus(QMainWindow& window, Commands& commands) {
    return MenuBuilder(window, commands).build();
}

} // namespace waterline
