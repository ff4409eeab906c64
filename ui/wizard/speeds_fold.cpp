#include "ui/wizard/speeds_fold.h"

#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "ui/common/widgets.h"
#include "ui/forms/folded_section.h"
#include "ui/forms/form_row.h"
#include "ui/forms/number_field.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace waterline {

QWidget* makeSpeedsFold(ScenarioDraft& draft, int workload) {
    return new FoldedSection(
        "workload.speeds", Tr::tr("Speed on each offer"), [&draft, workload](QVBoxLayout& rows) {
            rows.addWidget(mutedLabel(Tr::tr("How many of today's GPUs one of theirs replaces on this work. "
                                             "Enter 0 where it cannot run.")));
            for (const Supply& supply : draft.scenario().supplies) {
                if (!supply.is<Hardware>() || supply.isFromMarket) {
                    continue;
                }
                auto* field = new NumberField("workload.speeds." + supply.id, supplyLabel(supply),
                                              {.maximum = 1000, .optional = true});
                field->lineEdit()->setPlaceholderText(Tr::tr("not set"));
                rows.addWidget(new FormRow(supplyLabel(supply), field));
                draft.watch(field, [&draft, field, workload, id = supply.id] {
                    const QMap<QString, double> speeds = workload < std::ssize(draft.scenario().workloads)
                                                             ? draft.scenario().workloads[workload].speeds
                                                             : QMap<QString, double>();
                    field->setValue(speeds.contains(id) ? std::optional(speeds[id]) : std::nullopt);
                    field->setEnabled(draft.scenario().supplyIndex(id) >= 0);
                });
                QObject::connect(field, &NumberField::edited, field,
                                 [&draft, workload, id = supply.id](double speed) {
                                     draft.edit([&](Scenario& scenario) {
                                         scenario.workloads.at(workload).speeds[id] = speed;
                                     });
                                 });
                QObject::connect(field, &NumberField::cleared, field, [&draft, workload, id = supply.id] {
                    draft.edit(
                        [&](Scenario& scenario) { scenario.workloads.at(workload).speeds.remove(id); });
                });
            }
        });
}

} // namespace waterline
