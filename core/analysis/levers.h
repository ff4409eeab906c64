#pragma once

#include "core/scenario/inputs.h"
#include "core/workload/demand.h"

namespace waterline {

/// A main input as a slider moves it, together with whatever must move with it.
struct Lever {
    /// "utilization:WORKLOAD", "growth", "cloud_price", "cloud_trend", "dedicated_price", "server_price",
    /// "electricity", "horizon" or "discount_rate".
    QString key;
    QString label;
    QString unit;
    InputType type = InputType::Percent; ///< Percent, Money or Whole
    double value = 0;
    Range sliderRange; ///< comfortable to drag in, and around `value`
    Range limits;      ///< what may be typed
    InputRef input;    ///< the input that it stands for
    /// Sets it, as entered, in a copy of the scenario that the lever was made from. Cloud and dedicated
    /// prices are for a GPU-hour, and a cloud's commitments and spot price keep their proportion to it.
    std::function<void(Scenario&, double)> apply;
};

/// Those that the scenario has, in the order shown.
[[nodiscard]] std::vector<Lever> leversOf(const Scenario& scenario, const Demand& demand);

/// Sets every workload to it, as dragging the "you are here" marker does.
void setAllUtilizations(Scenario& scenario, Share utilization);

} // namespace waterline
