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

bool endWhatIf(QWidget* parent, Document& document) {
    if (!document.isWhatIf()) {
        return true;
    }
    QMessageBox box(parent);
    fillMessageBox(
        box, Tone::Information, Tr::tr("The sliders show a what-if. Which figures do you want?"),
        Tr::tr("If you keep the sliders' values they become your inputs, and the plans are made anew."));
    box.setObjectName("whatIfQuestion");
    QPushButton* back = named(box.addButton(Tr::tr("What was entered"), QMessageBox::AcceptRole),
                              "useEntered", Tr::tr("What was entered"));
    const QPushButton* keep = named(box.addButton(Tr::tr("Keep the what-if"), QMessageBox::AcceptRole),
                                    "useWhatIf", Tr::tr("Keep the what-if"));
    box.setEscapeButton(box.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole));
    box.setDefaultButton(back);
    box.exec();
    return (box.clickedButton() == back || box.clickedButton() == keep) &&
           runOrShowError(parent, Tr::tr("The change was not made."), [&] {
               box.clickedButton() == keep ? document.keepWhatIf() : document.dropWhatIf();
           });
}

} // namespace waterline
