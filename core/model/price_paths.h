#pragma once

#include "core/base/timeline.h"
#include "core/scenario/scenario.h"

#include <span>

namespace waterline {

/// What compounds month by month: discounting, inflation and each supply's price.
class PricePaths {
public:
    explicit PricePaths(const Scenario& scenario);

    /// For a payment at this time, in months.
    [[nodiscard]] double discount(int time) const { return m_discount[time]; }
    /// The sum for payments at the end of each of these months.
    [[nodiscard]] double discountOf(MonthRange months) const {
        return m_discountSums[months.end] - m_discountSums[months.first];
    }
    [[nodiscard]] double electricity(int month) const { return m_electricity[month]; }
    [[nodiscard]] double wage(int month) const { return m_wage[month]; }
    /// Of a supply that has a price trend of its own.
    [[nodiscard]] double price(int supply, int month) const { return m_prices[supply][month]; }

    void swayRents(const Scenario& scenario, std::span<const double> factors);

private:
    std::vector<double> m_discount;
    std::vector<double> m_discountSums;
    std::vector<double> m_electricity;
    std::vector<double> m_wage;
    std::vector<std::vector<double>> m_prices;
};

} // namespace waterline
