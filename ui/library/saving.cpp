#include "ui/library/saving.h"

#include "core/base/tr.h"
#include "core/io/scenario/scenario_file.h"
#include "ui/common/messages.h"
#include "ui/forms/form_dialog.h"
#include "ui/history/newer_revision.h"
#include "ui/library/library_actions.h"

#include <QLineEdit>
#include <QPushButton>

namespace waterline {
namespace {

QString suggestedName(Library& library, const Document& document, ScenarioId id) {
    const QString own = document.scenario().name.trimmed();
    const QString name = own.isEmpty() ? Tr::tr("New scenario") : own;
    try {
        return id.isNull() ? library.freeName(name) : name;
    } catch (const Error&) {
        return name; // saving will say what is wrong
    }
}

bool saveToFile(QWidget* parent, const Document& document, const QString& name) {
    const QString path =
        askWhereToSave(parent, Tr::tr("Save to a file"), name, "json", Tr::tr("Scenario files (*.json)"));
    return !path.isEmpty() && runOrShowError(parent, Tr::tr("The scenario could not be exported."), [&] {
        Scenario scenario = document.finalEvaluation()->scenario;
        scenario.name = name;
        writeScenarioFile(path, scenario);
    });
}

} // namespace

bool saveDocument(QWidget* parent, Library& library, Document& document, SaveMode mode) {
    const ScenarioId id = mode == SaveMode::Save ? document.origin().scenario : ScenarioId();
    FormDialog dialog(parent, "saveDialog",
                      id.isNull() ? Tr::tr("Save to the library") : Tr::tr("Save a new revision"),
                      Tr::tr("Save"));
    QLineEdit* name = dialog.addText("saveName", Tr::tr("Name"), suggestedName(library, document, id));
    QLineEdit* note = dialog.addText("saveNote", Tr::tr("Note"), {});
    note->setPlaceholderText(Tr::tr("What changed, and why (optional)"));
    dialog.addNote(Tr::tr("Each save is a revision of its own. Earlier revisions stay as they are."));
    (id.isNull() ? name : note)->setFocus();

    QPushButton* toFile = dialog.addButton(Tr::tr("Save to a file…"), "saveToFile");
    QPushButton* elsewhere = dialog.addButton(Tr::tr("Use another library…"), "saveElsewhere");
    toFile->hide();
    elsewhere->hide();
    QObject::connect(toFile, &QPushButton::clicked, &dialog, [&] {
        if (saveToFile(&dialog, document, name->text())) {
            dialog.done(QDialog::Accepted);
        }
    });
    QObject::connect(elsewhere, &QPushButton::clicked, &dialog, [&] {
        if (chooseLibrary(&dialog, library)) {
            dialog.accept();
        }
    });

    return dialog.run([&] {
        try {
            if (library.find(name->text()).value_or(id) != id) {
                throw InputError(
                    Tr::tr("Another scenario is already called “%1”.").arg(name->text().trimmed()));
            }
            const RevisionRef saved = saveOrAsk(&dialog, library, {id, document.origin().number},
                                                name->text(), *document.finalEvaluation(), note->text());
            document.markSaved(saved, library.name(saved.scenario));
        } catch (const LibraryError&) {
            toFile->show();
            elsewhere->show();
            throw;
        }
    });
}

} // namespace waterline
