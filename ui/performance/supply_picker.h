#pragma once

#include "core/analysis/evaluation.h"
#include "ui/forms/choice_box.h"

namespace waterline {

/// Chooses among the supplies that have hardware. It starts on the one that the recommended option uses most.
class SupplyPicker : public ChoiceBox {
public:
    explicit SupplyPicker(const QString& name);

    /// Lists the evaluation's supplies, and returns the index of the chosen one; -1 if there is none.
    int present(const Evaluation& evaluation);
};

} // namespace waterline
