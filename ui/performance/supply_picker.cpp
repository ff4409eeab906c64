#include "ui/performance/supply_picker.h"

#include "core/analysis/model_work_costs.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"

namespace waterline {

SupplyPicker::SupplyPicker(const QString& name) : ChoiceBox(name, Tr::tr("Offer")) {}

int SupplyPicker::present(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    const QVariant chosen = currentData();
    clear();
    for (const int index : hardwareSupplies(scenario)) {
        addItem(supplyLabel(scenario.supplies[index]), scenario.supplies[index].id);
    }
    if (count() == 0) {
        return -1;
    }
    select(findData(chosen) >= 0 ? chosen : scenario.supplies[mainHardwareSupply(evaluation)].id);
    return scenario.supplyIndex(currentData().toString());
}

} // namespace waterline
