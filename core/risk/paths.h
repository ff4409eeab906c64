#pragma once

#include "core/risk/rank_source.h"

#include <vector>

namespace waterline {

/// What a draw has beside its inputs' values: one of the named futures, and a path of rents.
class PathSource {
public:
    PathSource(const Evaluation& evaluation, int seed);

    /// Puts back what an earlier draw's future changed.
    void leaveFuture(Scenario& world) const;
    void enterFuture(int draw, Scenario& world) const;
    /// A factor for each month and one more, from 1 in month 0. Empty where rents do not swing.
    [[nodiscard]] std::vector<double> rentFactors(int draw) const;

private:
    struct Setting {
        InputRef input;
        InputValue value;
        Origin origin;
    };
    struct Branch {
        double probability = 0;
        std::vector<Setting> settings;
    };

    int m_months;
    double m_volatility;
    RankSource m_choice;
    std::vector<RankSource> m_years;
    std::vector<Setting> m_forecast;
    std::vector<Branch> m_branches;
};

} // namespace waterline
