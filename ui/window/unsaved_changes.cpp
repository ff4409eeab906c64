#include "ui/window/unsaved_changes.h"

#include "core/base/tr.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"

#include <QMessageBox>

namespace waterline {

UnsavedAnswer askAboutUnsavedChanges(QWidget* parent, const QString& scenarioName) {
    QMessageBox box(parent);
    fillMessageBox(box, Tone::Warning,
                   Tr::tr("“%1” has changes that are not saved. Save them in the library?")
                       .arg(scenarioName.isEmpty() ? Tr::tr("New scenario") : scenarioName));
    box.setObjectName("unsavedChanges");
    QPushButton* save = makePrimary(box.addButton(Tr::tr("Save…"), QMessageBox::AcceptRole));
    QPushButton* discard = box.addButton(Tr::tr("Discard changes"), QMessageBox::DestructiveRole);
    save->setObjectName("saveChanges");
    discard->setObjectName("discardChanges");
    box.addButton(QMessageBox::Cancel)->setObjectName("keepWorking");
    box.setDefaultButton(save);
    box.exec();
    return box.clickedButton() == save      ? UnsavedAnswer::Save
           : box.clickedButton() == discard ? UnsavedAnswer::Discard
                                            : UnsavedAnswer::Cancel;
}

} // namespace waterline
