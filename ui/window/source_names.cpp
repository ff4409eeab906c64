#include "ui/window/source_names.h"

#include "core/base/tr.h"
#include "ui/forms/form_dialog.h"

#include <QLineEdit>

#include <algorithm>

namespace waterline {
namespace {

void visitSourceNames(Scenario& scenario, const std::function<void(QString&)>& visit) {
    const auto visitHolder = [&visit](InputHolder& holder) {
        for (Origin& origin : holder.origins) {
            // A price from an imported list counts as entered, and names its file too.
            if (origin.isOwn() && !origin.provenance.source.isEmpty()) {
                visit(origin.provenance.source);
            }
        }
    };
    visitHolder(scenario);
    std::ranges::for_each(scenario.workloads, visitHolder);
    std::ranges::for_each(scenario.supplies, visitHolder);
}

} // namespace

void renameSources(QWidget* parent, Document& document) {
    FormDialog dialog(parent, "sourcesDialog", Tr::tr("Rename sources"), Tr::tr("Rename"));
    QMap<QString, QLineEdit*> fields;
    Scenario present = document.scenario();
    visitSourceNames(present, [&](const QString& name) {
        if (!fields.contains(name)) {
            const QString number = QString::number(fields.size() + 1);
            fields.insert(name, dialog.addText("source" + number, Tr::tr("Source %1").arg(number), name));
        }
    });
    dialog.addNote(fields.isEmpty() ? Tr::tr("No input of this scenario comes from a file.")
                                    : Tr::tr("The report, the workbook and the scenario file show these "
                                             "names. Earlier revisions keep the old ones."));
    dialog.setReady(!fields.isEmpty());
    dialog.run([&] {
        document.edit(dialog.windowTitle(), [&](Scenario& scenario) {
            visitSourceNames(scenario, [&](QString& name) { name = fields.value(name)->text().trimmed(); });
        });
    });
}

} // namespace waterline
