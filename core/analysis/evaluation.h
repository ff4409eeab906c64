#pragma once

#include "core/analysis/break_even.h"
#include "core/base/lazy.h"

#include <memory>

namespace waterline {

/// Part 3 of the cost model, for one option.
struct OptionResult : PricedPlan {
    QString id;
    QString label;
    Money totalCost;
    double gpuHours = 0;
    std::optional<int> paybackMonth;
    QStringList objections; ///< why it cannot be recommended: unserved demand and broken rules, as sentences
    std::optional<int> sameAs; ///< an earlier option whose plan this one came out equal to

    [[nodiscard]] bool isEligible() const { return objections.isEmpty(); }
    /// Total cost for each reference GPU-hour served; empty if it serves none.
    [[nodiscard]] std::optional<Money> costPerGpuHour() const;
};

/// A scenario with all its results.
struct Evaluation {
    Scenario scenario;
    Demand demand;
    Plans plans;
    std::vector<OptionResult> options;
    int baseline = 0;
    std::optional<int> recommended;
    std::optional<int> runnerUp; ///< the next cheapest eligible option with a different plan
    Detail detail = Detail::Fine;
    Lazy<BreakEvenSweep> lazySweep;

    /// Takes far longer than the rest, so it is left until a view needs it.
    [[nodiscard]] const BreakEvenSweep& sweep() const;
    [[nodiscard]] const std::optional<BreakEven>& breakEven(int option) const {
        return sweep().points.at(option);
    }
    /// The baseline's present cost less this option's: its net present value.
    [[nodiscard]] Money saving(int option) const;
    /// Of the recommended option over the runner-up. Both must exist.
    [[nodiscard]] Money lead() const {
        return options.at(runnerUp.value()).presentCost - options.at(recommended.value()).presentCost;
    }
    [[nodiscard]] bool haveSamePlan(int a, int b) const {
        return options.at(a).sameAs.value_or(a) == options.at(b).sameAs.value_or(b);
    }
};

using EvaluationPtr = std::shared_ptr<const Evaluation>;

/// Plans and prices every option. A pure function of the scenario. Throws InputError if that is not valid,
/// and Cancelled if `progress` is cancelled.
[[nodiscard]] EvaluationPtr evaluate(const Scenario& scenario, Progress* progress = nullptr);

/// Prices the plans of `earlier` in the changed scenario, without planning: for sliders and "Hold plans".
[[nodiscard]] EvaluationPtr evaluateHolding(const Scenario& scenario, const Evaluation& earlier,
                                            Detail detail = Detail::Quick);

/// Prices these plans.
[[nodiscard]] EvaluationPtr evaluatePlans(const Scenario& scenario, const Demand& demand, Plans plans,
                                          Detail detail);

} // namespace waterline
