#include "ui/wizard/api_bill_row.h"

#include "core/base/tr.h"
#include "core/demand/api_bill.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/form_row.h"
#include "ui/forms/number_field.h"

#include <QPushButton>

namespace waterline {

namespace {

void askForApiBill(QWidget* parent, ScenarioDraft& draft, int workload) {
    FormDialog dialog(parent, "apiBillDialog", Tr::tr("Your API bill"), Tr::tr("Use these"));
    const auto ask = [&](const QString& name, const QString& label, const QString& unit) {
        auto* field = new NumberField(
            name, label,
            {.kind = NumberFormat::Kind::Money, .unit = unit, .currency = draft.scenario().currency});
        dialog.addField(label, field);
        return [field] { return Money(field->value().value_or(0)); };
    };
    const auto perMonth = ask("apiBill.month", Tr::tr("Bill"), Tr::tr("a month"));
    const auto input = ask("apiBill.input", Tr::tr("Price of input"), Tr::tr("a million tokens"));
    const auto output = ask("apiBill.output", Tr::tr("Price of output"), Tr::tr("a million tokens"));
    dialog.addNote(Tr::tr("The bill gives the requests at this service's input and output lengths, so enter "
                          "those first. Hosting assumes that an open model does the work as well."));
    dialog.run([&] {
        draft.edit(
            [&](Scenario& scenario) { adoptApiBill(scenario, workload, {perMonth(), input(), output()}); });
    });
}

} // namespace

QWidget* makeApiBillRow(ScenarioDraft& draft, int workload) {
    QPushButton* button = makeButton(Tr::tr("Start from your API bill…"), "workload.apiBill");
    // The page is built anew by the edit, so the dialog is not the button's child.
    QObject::connect(button, &QPushButton::clicked, &draft,
                     [&draft, button, workload] { askForApiBill(button->window(), draft, workload); });
    auto* line = new QWidget;
    formColumn(line)->addLayout(buttonLine({button}));
    return new FormRow(Tr::tr("Hosted API"), line);
}

} // namespace waterline
