#include "core/cost/indexes.h"

namespace waterline {
namespace {

std::vector<double> compounded(double monthlyFactor, int months) {
    std::vector<double> factors(months + 1, 1);
    for (int month = 1; month <= months && monthlyFactor != 1; ++month) {
        factors[month] = factors[month - 1] * monthlyFactor;
    }
    return factors;
}

} // namespace

Indexes::Indexes(const Scenario& scenario) {
    const int months = scenario.horizonMonths;
    m_discount = compounded(scenario.discountRate.factorAfter(-1), months);
    m_discountSums.resize(months + 1);
    for (int month = 0; month < months; ++month) {
        m_discountSums[month + 1] = m_discountSums[month] + m_discount[month + 1];
    }
    m_electricity = compounded(scenario.electricityChange.factorAfter(1), months);
    m_wage = compounded(scenario.wageChange.factorAfter(1), months);
    for (const Supply& supply : scenario.supplies) {
        const Supply& hardware = scenario.hardwareOf(supply);
        m_hardware.push_back(static_cast<int>(&hardware - scenario.supplies.data()));
        m_prices.push_back(compounded(supply.priceChange.factorAfter(1), &hardware == &supply ? months : 0));
    }
}

} // namespace waterline
