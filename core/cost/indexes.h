#pragma once

#include "core/scenario/scenario.h"

#include <vector>

namespace waterline {

/// What every plan of one scenario looks up: compounding factors by month, and supplies by position.
class Indexes {
public:
    explicit Indexes(const Scenario& scenario);

    /// For a payment at this time, in months.
    [[nodiscard]] double discount(int time) const { return m_discount[time]; }
    /// The sum for payments at the end of each month from `first` up to `end`.
    [[nodiscard]] double discountOfMonths(int first, int end) const {
        return m_discountSums[end] - m_discountSums[first];
    }
    [[nodiscard]] double electricity(int month) const { return m_electricity[month]; }
    [[nodiscard]] double wage(int month) const { return m_wage[month]; }
    [[nodiscard]] double price(int supply, int month) const { return m_prices[m_hardware[supply]][month]; }

    /// The position of Scenario::hardwareOf.
    [[nodiscard]] int hardware(int supply) const { return m_hardware[supply]; }

private:
    std::vector<double> m_discount;
    std::vector<double> m_discountSums;
    std::vector<double> m_electricity;
    std::vector<double> m_wage;
    std::vector<std::vector<double>> m_prices;
    std::vector<int> m_hardware;
};

} // namespace waterline
