#include "ui/window/file_choice.h"

#include "core/base/tr.h"
#include "ui/window/preferences.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace waterline {
namespace {

QFileDialog* scenarioFileDialog(QWidget* parent, const QString& title, const FileChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    // Queued, so that the dialog is gone before a question or an error appears.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [chosen](const QString& path) {
            rememberFolderOf(path);
            chosen(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void chooseScenarioToOpen(QWidget* parent, const FileChosen& chosen) {
    QFileDialog* dialog = scenarioFileDialog(parent, Tr::tr("Open a scenario file"), chosen);
    dialog->setNameFilters({Tr::tr("Scenarios and histories (*.json *.waterline)"), Tr::tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseScenarioToWrite(QWidget* parent, const QString& scenarioName, const FileChosen& chosen) {
    static const QRegularExpression unsafeInNames(R"([\\/:*?"<>|\x00-\x1F]+)");
    const QString stem = QString(scenarioName).replace(unsafeInNames, " ").simplified().left(80);
    QFileDialog* dialog = scenarioFileDialog(parent, Tr::tr("Export the scenario file"), chosen);
    dialog->setNameFilter(Tr::tr("Scenario files (*.json)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("json");
    dialog->selectFile((stem.isEmpty() ? "scenario" : stem) + ".json");
    dialog->open();
}

} // namespace waterline
