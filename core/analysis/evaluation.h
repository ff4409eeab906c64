#pragma once

#include "core/analysis/break_even.h"
#include "core/base/lazy.h"
#include "core/base/progress.h"
#include "core/model/obstacles.h"
#include "core/planning/futures.h"
#include "core/planning/planner.h"

#include <memory>

namespace waterline {

/// Part 3 of the cost model, for one option.
struct OptionResult : PricedPlan {
    QString id;
    QString label;
    Money totalCost;
    double gpuHours = 0;
    /// Weighted over the forecast and the cases, and so the present cost where there are none. It ranks the
    /// options.
    Money expectedCost;
    std::vector<std::pair<Plan, Money>> inCases; ///< with its present cost there
    std::optional<int> paybackMonth;
    Objections objections; ///< why it cannot be recommended

    std::optional<int> sameAs; ///< an earlier option whose plan this one came out equal to

    [[nodiscard]] bool isEligible() const { return objections.empty(); }
    /// Total cost for each reference GPU-hour served; empty if it serves none.
    [[nodiscard]] std::optional<Money> costPerGpuHour() const;
};

/// A scenario with all its results.
struct Evaluation {
    Evaluation(Model resolved, Plans settled, Detail sweepDetail)
        : model(std::move(resolved)), plans(std::move(settled)), detail(sweepDetail) {}
    Evaluation(const Evaluation&) = delete;
    Evaluation& operator=(const Evaluation&) = delete;

    const Model model;
    const Scenario& scenario = model.scenario();
    const Demand& demand = model.demand();
    Plans plans;
    std::vector<OptionResult> options;
    Futures futures; ///< the forecast alone in a what-if, which is a future of its own

    int baseline = 0; ///< the scenario's, or the cheapest complete option if that one is not complete

    std::optional<int> recommended;
    std::optional<int> runnerUp; ///< the next cheapest eligible option with a different plan
    Detail detail = Detail::Fine;
    /// Of a what-if: the evaluation whose signatures it holds.
    std::shared_ptr<const Evaluation> signedAs;
    /// Of a what-if that only moved along the utilization axis: the evaluation on whose curves it lies.
    std::shared_ptr<const Evaluation> curvesOf;
    Lazy<BreakEvenSweep> lazySweep;
    Lazy<BreakEvenSweep> lazyAlikeSweep;

    /// Takes far longer than the rest, so it is left until a view needs it.
    [[nodiscard]] const BreakEvenSweep& sweep(Progress* progress = nullptr) const;
    [[nodiscard]] bool hasSweep() const { return (curvesOf ? curvesOf->lazySweep : lazySweep).isReady(); }
    [[nodiscard]] const std::optional<BreakEven>& breakEven(int option) const {
        return sweep().points.at(option);
    }
    /// With every workload set to the same utilization, as the cost model defines it.
    [[nodiscard]] const std::optional<BreakEven>& breakEvenAllAlike(int option,
                                                                    Progress* progress = nullptr) const;
    /// Whether its cost can be set against another's: both are complete, and serve the same hours.
    [[nodiscard]] bool isComparable(int option, int other) const;
    [[nodiscard]] bool isComparable(int option) const { return isComparable(option, baseline); }
    /// The option that carries on as today: it orders nothing, and stays with today's cloud.
    [[nodiscard]] std::optional<int> today() const;
    /// What would stand against it even if it served all demand.
    [[nodiscard]] Objections objectionsIfServed(int option) const;
    /// The baseline's present cost less this option's: its net present value.
    [[nodiscard]] Money saving(int option) const;
    /// Of the recommended option over the runner-up; 0 unless both exist.
    [[nodiscard]] Money lead() const {
        return recommended && runnerUp
                   ? options.at(*runnerUp).expectedCost - options.at(*recommended).expectedCost
                   : Money();
    }
    /// By how much of the recommendation's cost any plan of any option could be cheaper. Empty without a
    /// proof for each.
    [[nodiscard]] std::optional<Share> provedGap() const;
    [[nodiscard]] bool weighsCases() const { return futures.size() > 1; }
    [[nodiscard]] bool haveSamePlan(int a, int b) const {
        return options.at(a).sameAs.value_or(a) == options.at(b).sameAs.value_or(b);
    }
};

using EvaluationPtr = std::shared_ptr<const Evaluation>;

/// Plans and prices every option. A pure function of the scenario. Throws InputError if that is not valid,
/// and Cancelled if `progress` is cancelled.
[[nodiscard]] EvaluationPtr evaluate(const Scenario& scenario, Progress* progress = nullptr,
                                     Thoroughness thoroughness = Thoroughness::Proved);
/// Prices these plans.
[[nodiscard]] EvaluationPtr evaluatePlans(const Model& model, Plans plans, Detail detail);
/// What the signatures of `signedAs` would cost in `world`, the same scenario with other numbers. `previous`,
/// an earlier what-if or null, lends what has not changed.
[[nodiscard]] EvaluationPtr evaluateWhatIf(const EvaluationPtr& signedAs, const Scenario& world,
                                           const EvaluationPtr& previous, Detail detail);

/// The months after which `option` has paid out no more in all than `other`; empty if it never has.
[[nodiscard]] std::optional<int> paybackMonth(const Ledger& option, const Ledger& other);

/// A lead of less than this share of the winner's present cost is too close to call.
constexpr Share closeMargin{0.02};

} // namespace waterline
