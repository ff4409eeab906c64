#include "ui/forms/reservation_dialog.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/supply_facts.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/input_form.h"

namespace waterline {

std::optional<Scenario> askForReservation(QWidget* parent, Scenario scenario) {
    if (scenario.todaysCloud().isEmpty()) {
        throw InputError(Tr::tr("A commitment needs a public cloud in the scenario."));
    }
    const int supply = addCommitment(scenario, scenario.todaysCloud());
    const InputRef price = priceInputOf(scenario, supply);
    ScenarioDraft draft(scenario);
    FormDialog dialog(parent, "reservationDialog", Tr::tr("A commitment at today's cloud"), Tr::tr("Save"));
    dialog.addWide(new InputForm(
        draft, "reservation",
        {price, inputAt(scenario, &Term::termMonths, supply), inputAt(scenario, &Term::upfrontShare, supply)},
        [](const InputSpec&) { return true; }));
    dialog.setMinimumWidth(dialog.fontMetrics().horizontalAdvance("0") * 84);
    const bool isSaved = dialog.run([&] {
        if (!inputOrigin(draft.scenario(), price).isOwn()) {
            throw InputError(Tr::tr("Enter the price that you were quoted."));
        }
    });
    if (!isSaved) {
        return {};
    }
    scenario = draft.scenario();
    dropGuessesBeside(scenario, supply);
    return scenario;
}

} // namespace waterline
