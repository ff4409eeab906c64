#pragma once

#include "core/analysis/evaluation.h"
#include "core/analysis/training_study.h"
#include "ui/forms/choice_box.h"

namespace waterline {

/// Chooses among the supplies that have hardware. It starts on the one that the recommended option uses most.
class SupplyPicker : public ChoiceBox {
public:
    explicit SupplyPicker(const QString& name);

    /// Lists the evaluation's supplies, and returns the index of the chosen one; -1 if there is none.
    int present(const Evaluation& evaluation);
    /// The same for the study's sites. It starts on the one on which the run is advised or cheapest.
    int present(const TrainingStudy& study);
    [[nodiscard]] int chosenIn(const Scenario& scenario) const;

private:
    int list(const Scenario& scenario, const std::vector<int>& supplies, int first);
};

} // namespace waterline
