#pragma once

#include "core/analysis/evaluation.h"
#include "core/demand/demand.h"
#include "core/inputs/inputs.h"

namespace waterline {

/// A main input as a slider moves it.
struct Lever {
    /// "utilization:WORKLOAD", "growth", "cloud_price", "cloud_trend", "dedicated_price", "server_price",
    /// "electricity", "horizon" or "discount_rate". Further supplies of a kind, and the growth of several
    /// workloads, have their id after a colon.
    QString key;
    QString label;
    QString unit;
    InputType type = InputType::Percent; ///< Percent, Money or Whole
    double value = 0;
    Range sliderRange; ///< comfortable to drag in, and around `value`
    Range limits;      ///< what may be typed
    InputRef input;    ///< the input that it stands for
    /// Enters it, as a form would, in a copy of the scenario that the lever was made from. Cloud and
    /// dedicated prices are for a GPU-hour.
    std::function<void(Scenario&, double)> apply;
    bool isOneOfSeveral = false; ///< so that its label names its supply
};

/// Those that the scenario has, in the order shown.
[[nodiscard]] std::vector<Lever> leversOf(const Scenario& scenario, const Demand& demand);

/// The same without the supplies that no plan uses, where the market has added some.
[[nodiscard]] std::vector<Lever> leversOf(const Evaluation& evaluation);

/// The sliders beside a result: all workloads' utilization first, then the inputs that matter most to it.
struct Sliders {
    std::vector<Lever> main;
    std::vector<Lever> further;
};
[[nodiscard]] Sliders slidersOf(const Evaluation& evaluation);
/// Those, and the ones of supplies that no plan uses.
[[nodiscard]] std::vector<Lever> allSliders(const Evaluation& evaluation);

/// Moves every workload in proportion, as dragging the "you are here" marker does.
[[nodiscard]] Lever overallUtilization(const Scenario& scenario, const Demand& demand);
/// The same along the curves that the evaluation lies on.
[[nodiscard]] Lever overallUtilization(const Evaluation& evaluation);

/// For any number, within the `usual` range or as far as its value lies outside that. It shows the input
/// divided by `per`.
[[nodiscard]] Lever leverOf(const Scenario& scenario, InputRef input, const QString& key,
                            const QString& label, Range usual, double per = 1);

} // namespace waterline
