#pragma once

#include "core/analysis/evaluation.h"
#include "core/history/differences.h"
#include "core/history/records.h"

namespace waterline {

/// Why one option's present cost changed.
struct Waterfall {
    struct Cause : Difference {
        Money amount;

        [[nodiscard]] bool hasEffect() const { return magnitude(amount) >= Money(0.005); }
    };

    QString id;
    QString label;
    QString currency;
    std::optional<Money> before; ///< empty for an option that was added
    std::optional<Money> after;  ///< empty for one that was removed
    std::vector<Cause> causes;   ///< one for each difference, largest first; they add up to the change
    bool isExact = true;         ///< false where there were too many causes to try every order

    double moreUnservedGpuHours = 0;
    std::array<EvaluationPtr, 2> sides; ///< which the causes refer to

    [[nodiscard]] Money change() const { return after.value_or(Money()) - before.value_or(Money()); }
};

/// Two scenarios, their results and what differs. Safe to share between threads.
class ScenarioChange {
public:
    /// Evaluates both, the earlier in the currency of the later.
    ScenarioChange(const Scenario& before, const Scenario& after, Progress& progress);
    /// The same for results that are there already. The earlier keeps the orders that were saved, if any.
    ScenarioChange(const Scenario& before, const std::optional<SavedResults>& saved, EvaluationPtr after,
                   Progress& progress);

    [[nodiscard]] const EvaluationPtr& before() const { return m_before; }
    [[nodiscard]] const EvaluationPtr& after() const { return m_after; }
    [[nodiscard]] const std::vector<Difference>& differences() const { return m_differences; }
    [[nodiscard]] const QString& earlierCurrency() const { return m_earlierCurrency; }

    /// The later scenario's options, then those that were removed.
    [[nodiscard]] QStringList optionIds() const;
    [[nodiscard]] QString optionTitle(const QString& id) const;
    /// The option that the later scenario recommends, or else its baseline.
    [[nodiscard]] QString mainOptionId() const;

    /// An option that the planner sizes is planned anew for each mixture of old and new inputs.
    [[nodiscard]] Waterfall waterfall(const QString& optionId, Progress& progress) const;

    /// What each difference did to the lead of the option that is recommended now over the one that was, the
    /// largest first. Empty if they are the same.
    [[nodiscard]] std::vector<Waterfall::Cause> causesOfNewChoice(Progress& progress) const;

private:
    EvaluationPtr m_before;
    EvaluationPtr m_after;
    std::vector<Difference> m_differences;
    QString m_earlierCurrency;
};

/// Empty if it has no such option.
[[nodiscard]] std::optional<Money> presentCostOf(const Evaluation& evaluation, const QString& id);

} // namespace waterline
