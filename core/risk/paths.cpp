#include "core/risk/paths.h"

#include <boost/math/distributions/normal.hpp>

namespace waterline {

PathSource::PathSource(const Evaluation& evaluation, int seed)
    : m_months(evaluation.model.months()), m_volatility(evaluation.scenario.rentVolatility.fraction),
      m_choice(seed, "cases", Family::None) {
    for (int month = 0; month < m_months && m_volatility > 0; month += monthsPerYear) {
        m_years.emplace_back(seed, "rents " + QString::number(month), Family::None);
    }
    const Scenario& scenario = evaluation.scenario;
    for (size_t future = 1; future < evaluation.futures.size(); ++future) {
        const Scenario& there = evaluation.futures[future].model.scenario();
        Branch& branch = m_branches.emplace_back(Branch{evaluation.futures[future].probability.fraction});
        for (const InputRef input : allInputs(scenario)) {
            if (inputValue(there, input) != inputValue(scenario, input) ||
                inputOrigin(there, input) != inputOrigin(scenario, input)) {
                branch.settings.push_back({input, inputValue(there, input), inputOrigin(there, input)});
                m_forecast.push_back({input, inputValue(scenario, input), inputOrigin(scenario, input)});
            }
        }
    }
}

void PathSource::leaveFuture(Scenario& world) const {
    for (const Setting& setting : m_forecast) {
        setInput(world, setting.input, setting.value, setting.origin);
    }
}

void PathSource::enterFuture(int draw, Scenario& world) const {
    double rank = m_choice.rank(draw);
    for (const Branch& branch : m_branches) {
        if (rank < branch.probability) {
            for (const Setting& setting : branch.settings) {
                setInput(world, setting.input, setting.value, setting.origin);
            }
            return;
        }
        rank -= branch.probability;
    }
}

std::vector<double> PathSource::rentFactors(int draw) const {
    std::vector<double> factors;
    double factor = 1;
    for (const RankSource& year : m_years) {
        // Less half the variance, so that swings leave the mean on its trend.
        const double shock =
            m_volatility * quantile(boost::math::normal(), std::clamp(year.rank(draw), 1e-9, 1 - 1e-9)) -
            m_volatility * m_volatility / 2;
        const double step = std::exp(shock / monthsPerYear);
        for (int month = 0; month < monthsPerYear; ++month, factor *= step) {
            factors.push_back(factor);
        }
    }
    if (!factors.empty()) {
        factors.push_back(factor);
        factors.resize(m_months + 1);
    }
    return factors;
}

} // namespace waterline
