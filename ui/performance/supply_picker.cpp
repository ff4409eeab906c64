#include "ui/performance/supply_picker.h"

#include "core/analysis/model_work_costs.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"

namespace waterline {

SupplyPicker::SupplyPicker(const QString& name) : ChoiceBox(name, Tr::tr("Offer")) {}

int SupplyPicker::present(const Evaluation& evaluation) {
    return list(evaluation.scenario, hardwareSupplies(evaluation.scenario), mainHardwareSupply(evaluation));
}

int SupplyPicker::present(const TrainingStudy& study) {
    std::vector<int> supplies;
    std::ranges::transform(study.sites, std::back_inserter(supplies), &TrainingSite::supply);
    const TrainingSite* cheapest = study.cheapestSite();
    return list(study.evaluation->scenario, supplies,
                study.advisedPlace.value_or(cheapest ? cheapest->supply : -1));
}

int SupplyPicker::chosenIn(const Scenario& scenario) const {
    return count() > 0 ? scenario.supplyIndex(currentData().toString()) : -1;
}

int SupplyPicker::list(const Scenario& scenario, const std::vector<int>& supplies, int first) {
    const QVariant chosen = currentData();
    clear();
    for (const int index : supplies) {
        addItem(supplyLabel(scenario.supplies[index]), scenario.supplies[index].id);
    }
    for (const QVariant& wanted : {first >= 0 ? QVariant(scenario.supplies[first].id) : QVariant(), chosen}) {
        if (findData(wanted) >= 0) {
            select(wanted);
        }
    }
    return chosenIn(scenario);
}

} // namespace waterline
