#include "ui/library/library_actions.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/store/history_file.h"
#include "core/store/scenario_store.h"
#include "ui/common/messages.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QProgressDialog>
#include <QRegularExpression>

#include <future>

namespace waterline {
namespace {

QString historyFilter() {
    return Tr::tr("Scenarios with their history (*.waterline)");
}

QString libraryFilter() {
    return Tr::tr("Libraries (*.sqlite *.backup)") + ";;" + Tr::tr("All files (*)");
}

/// Runs `work` on a thread with a connection of its own, while the window stays alive but takes no input.
bool workOnLibrary(QWidget* parent, Library& library, const QString& failure,
                   const std::function<void(Library&)>& work) {
    const QString path = library.path();
    const QDateTime now = library.now();
    library.switchTo(path);
    QProgressDialog waiting(Tr::tr("Working on the library…"), {}, 0, 0, parent);
    waiting.setMinimumDuration(300);
    waiting.setValue(0);
    std::future<void> done = std::async(std::launch::async, [&] {
        Library own(path, [now] { return now; });
        work(own);
    });
    while (done.wait_for(std::chrono::milliseconds(15)) != std::future_status::ready) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
    waiting.close();
    library.switchTo(path);
    return runOrShowError(parent, failure, [&done] { done.get(); });
}

QString chosenPath(QFileDialog& dialog, const QString& suffix) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                       const QString& filter) {
    static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f])");
    QFileDialog dialog(parent, title, {}, filter);
    dialog.selectFile(name.left(80).replace(unfit, "-") + '.' + suffix);
    return chosenPath(dialog, suffix);
}

std::optional<RevisionRef> importHistoryFile(QWidget* parent, Library& library, QString path) {
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(parent, Tr::tr("Add a scenario with its history"), {},
                                            historyFilter());
    }
    std::optional<RevisionRef> latest;
    if (!path.isEmpty()) {
        workOnLibrary(parent, library, Tr::tr("The scenario could not be added."),
                      [&](Library& own) { latest = own.latest(importHistory(own, path)); });
    }
    return latest;
}

bool exportHistoryFile(QWidget* parent, Library& library, ScenarioId id) {
    QString path;
    runOrShowError(parent, Tr::tr("The scenario could not be exported."), [&] {
        path = askWhereToSave(parent, Tr::tr("Export with history"), library.name(id), historyFileSuffix,
                              historyFilter());
    });
    return !path.isEmpty() && workOnLibrary(parent, library, Tr::tr("The scenario could not be exported."),
                                            [&](Library& own) { writeHistoryFile(path, own.history(id)); });
}

bool backUpLibrary(QWidget* parent, Library& library) {
    const QString name = "waterline-backup-" + library.now().toLocalTime().date().toString(Qt::ISODate);
    const QString path =
        askWhereToSave(parent, Tr::tr("Back up the library"), name, "sqlite", libraryFilter());
    if (path.isEmpty() || !workOnLibrary(parent, library, Tr::tr("The library could not be backed up."),
                                         [&path](Library& own) { own.backUp(path); })) {
        return false;
    }
    showInformation(parent, Tr::tr("The library was backed up."), QDir::toNativeSeparators(path));
    return true;
}

bool restoreLibrary(QWidget* parent, Library& library) {
    const QString path =
        QFileDialog::getOpenFileName(parent, Tr::tr("Restore a backup"), {}, libraryFilter());
    if (path.isEmpty() ||
        !confirm(parent, Tr::tr("Replace the library with this backup?"),
                 Tr::tr("The present library is kept as a file of its own."), Tr::tr("Restore"))) {
        return false;
    }
    QString former;
    if (!workOnLibrary(parent, library, Tr::tr("The backup could not be restored."),
                       [&](Library& own) { former = own.restore(path); })) {
        return false;
    }
    showInformation(parent, Tr::tr("The backup was restored."),
                    former.isEmpty()
                        ? QString()
                        : Tr::tr("The former library is kept as %1.").arg(QDir::toNativeSeparators(former)));
    return true;
}

bool rescueLibrary(QWidget* parent, Library& library) {
    Library::Rescue rescue;
    if (!workOnLibrary(parent, library, Tr::tr("The library could not be rescued."),
                       [&rescue](Library& own) { rescue = own.rescue(); })) {
        return false;
    }
    showInformation(
        parent,
        Tr::tr("A new library holds what could be read. Scenarios: %1. Revisions: %2.")
            .arg(formatNumber(rescue.scenarios), formatNumber(rescue.revisions)),
        Tr::tr("The former library is kept as %1.").arg(QDir::toNativeSeparators(rescue.keptFile)));
    return true;
}

bool chooseLibrary(QWidget* parent, Library& library) {
    QFileDialog dialog(parent, Tr::tr("Choose a library, or name a new one"),
                       QFileInfo(library.path()).absolutePath(), libraryFilter());
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setLabelText(QFileDialog::Accept, Tr::tr("Use"));
    const QString path = chosenPath(dialog, "sqlite");
    return !path.isEmpty() && runOrShowError(parent, Tr::tr("That library cannot be used."), [&] {
        static_cast<void>(Library(path).entries());
        library.switchTo(path);
        setDefaultLibraryPath(path);
    });
}

} // namespace waterline
