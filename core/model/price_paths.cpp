#include "core/model/price_paths.h"

#include <algorithm>
#include <numeric>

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

PricePaths::PricePaths(const Scenario& scenario)
    : m_discount(compounded(scenario.discountRate.factorAfter(-1), scenario.horizonMonths)),
      m_discountSums(m_discount.size()),
      m_electricity(compounded(scenario.electricityChange.factorAfter(1), scenario.horizonMonths)),
      m_wage(compounded(scenario.wageChange.factorAfter(1), scenario.horizonMonths)) {
    std::partial_sum(m_discount.begin() + 1, m_discount.end(), m_discountSums.begin() + 1);
    m_prices.reserve(scenario.supplies.size());
    for (const Supply& supply : scenario.supplies) {
        const auto* trend = supply.find<PriceTrend>();
        m_prices.push_back(trend ? compounded(trend->priceChange.factorAfter(1), scenario.horizonMonths)
                                 : std::vector<double>());
    }
}

void PricePaths::swayRents(const Scenario& scenario, std::span<const double> factors) {
    for (size_t supply = 0; supply < m_prices.size(); ++supply) {
        if (!scenario.supplies[supply].is<Purchase>()) {
            std::ranges::transform(m_prices[supply], factors, m_prices[supply].begin(), std::multiplies());
        }
    }
}

} // namespace waterline
