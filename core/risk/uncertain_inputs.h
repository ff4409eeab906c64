#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// Inputs of one family tend to be high or low together.
enum class Family { None, Market, Demand, Energy, Project };

/// A three-point estimate of one input.
struct Estimate {
    InputRef input;
    Range range;
    double likely = 0; ///< the input's value, or the nearer end if that lies outside the range

    /// The value that this share of a triangular distribution lies under. Whole inputs are rounded.
    [[nodiscard]] double valueAt(double rank) const;
};

/// The speed of a supply that a person would quote: its own, or where all work is predicted, the first
/// workload's.
struct SpeedInUse {
    double speed = 1;
    std::vector<std::pair<int, double>> predicted; ///< by workload, over `speed`

    /// Makes it that fast, and every predicted workload in proportion.
    void apply(Scenario& scenario, int supply, double to) const;
};

[[nodiscard]] SpeedInUse speedInUse(const Model& model, int supply);

/// An input that has a range, with those that keep step with it: a cloud's commitment and spot prices
/// follow its on-demand price, unless the user gave them ranges of their own.
struct UncertainInput {
    QString path;
    QString label;
    Family family = Family::None;
    std::vector<Estimate> estimates; ///< its own first
    SpeedInUse speed;                ///< where it is a supply's speed

    /// Puts each at the same rank, from 0 to 1, in its own range.
    void setRank(Scenario& scenario, double rank) const;
};

/// Whether a range on it can change a cost.
[[nodiscard]] bool canHaveRange(InputRef input);
[[nodiscard]] std::vector<UncertainInput> uncertainInputs(const Scenario& scenario);
/// Without those of supplies that no plan uses.
[[nodiscard]] std::vector<UncertainInput> uncertainInputs(const Evaluation& evaluation);
/// For each supply, whether any plan uses it.
[[nodiscard]] std::vector<bool> suppliesInUse(const Evaluation& evaluation);

/// "market", "demand", "energy", "project", or empty.
[[nodiscard]] QString familyKey(Family family);

} // namespace waterline
