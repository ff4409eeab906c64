#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// The yearly rate at which an option's after-tax savings on the baseline are worth nothing.
struct InternalRate {
    enum class WhyNone {
        IsBaseline,
        Unserved,
        SameCash,
        NeverSaves,
        NoOutlay,
        SeveralRates,
        AboveHighest,
        AlwaysLoses
    };
    static constexpr double highest = 10;

    std::optional<YearlyRate> rate;
    WhyNone whyNone = WhyNone::IsBaseline;
};

/// `savings` fall at monthly times 0, 1, 2 and so on.
[[nodiscard]] InternalRate internalRate(const std::vector<Money>& savings);
[[nodiscard]] InternalRate internalRate(const Evaluation& evaluation, int option);
/// The same against any other option.
[[nodiscard]] InternalRate internalRate(const Evaluation& evaluation, int option, int other);

[[nodiscard]] Scenario financedBy(Financing financing, Scenario scenario);
/// The option's present cost with all its hardware paid for in this way.
[[nodiscard]] Money presentCostWith(Financing financing, const Evaluation& evaluation, int option);

/// Where a line stands in the profit and loss account. Only operating costs lower EBITDA.
enum class Expense { Operating, Depreciation, Interest, Disposal, None };
[[nodiscard]] Expense expenseOf(Line line);
[[nodiscard]] Money expenseIn(const Ledger& ledger, Expense expense, MonthRange months);

} // namespace waterline
