#include "core/serving/hourly_programme.h"

#include "core/demand/hour_kernels.h"

#include <algorithm>
#include <numeric>

namespace waterline {

HourlyProgramme::HourlyProgramme(const Routing& routing, size_t pools)
    : m_pools(pools), m_arcs(routing.arcs.size()), m_rows(pools + routing.outlets.size()),
      m_width(m_arcs + m_rows), m_tableau((m_rows + 1) * m_width), m_variables(m_rows), m_given(m_rows),
      m_values(m_rows) {
    std::vector<size_t> cheapest(pools, m_arcs);
    for (size_t column = 0; column < m_arcs; ++column) {
        const Routing::Arc& arc = routing.arcs[column];
        at(arc.pool, column) = 1;
        at(m_rows, column) = arc.cost;
        if (routing.isLimited(arc)) {
            at(pools + arc.outlet, column) = 1 / arc.speed;
        }
        if (size_t& best = cheapest[arc.pool]; best == m_arcs || arc.cost < routing.arcs[best].cost) {
            best = column;
        }
    }
    for (size_t row = 0; row < m_rows; ++row) {
        at(row, m_arcs + row) = 1;
        m_variables[row] = m_arcs + row;
    }
    // Each pool on its cheapest arc is optimal but for the capacities, which is where the dual method starts.
    for (size_t pool = 0; pool < pools; ++pool) {
        pivot(pool, cheapest[pool]);
    }
}

void HourlyProgramme::pivot(size_t row, size_t column) {
    const double lead = at(row, column);
    for (size_t index = 0; index < m_width; ++index) {
        at(row, index) /= lead;
    }
    for (size_t other = 0; other <= m_rows; ++other) {
        if (const double factor = at(other, column); other != row && factor != 0) {
            for (size_t index = 0; index < m_width; ++index) {
                at(other, index) -= factor * at(row, index);
            }
        }
    }
    m_variables[row] = column;
}

void HourlyProgramme::optimise() {
    // Far more pivots than any routing takes; it bounds the time if rounding should make them cycle.
    for (size_t pivots = 0; pivots < 20 * m_width; ++pivots) {
        for (size_t row = 0; row < m_rows; ++row) {
            m_values[row] = std::inner_product(m_given.begin(), m_given.end(), &at(row, m_arcs), 0.0);
        }
        const auto leaving = static_cast<size_t>(std::ranges::min_element(m_values) - m_values.begin());
        if (m_values[leaving] >= -m_tolerance) {
            break;
        }
        size_t entering = m_width;
        double leastRatio = 0;
        for (size_t column = 0; column < m_width; ++column) {
            const bool isDemandsUnit = column >= m_arcs && column < m_arcs + m_pools;
            if (!isDemandsUnit && at(leaving, column) < -1e-9) {
                if (const double ratio = at(m_rows, column) / -at(leaving, column);
                    entering == m_width || ratio < leastRatio) {
                    entering = column;
                    leastRatio = ratio;
                }
            }
        }
        if (entering == m_width) {
            break;
        }
        pivot(leaving, entering);
    }
}

void HourlyProgramme::marginalCosts(std::span<const double> given, std::span<double> costs) {
    std::ranges::copy(given, m_given.begin());
    m_tolerance = 1e-12 * std::accumulate(given.begin(), given.end(), 1.0);
    optimise();
    for (size_t pool = 0; pool < m_pools; ++pool) {
        costs[pool] = -at(m_rows, m_arcs + pool);
    }
}

void HourlyProgramme::keepBasis() {
    Basis basis{m_variables};
    for (size_t row = 0; row < m_rows; ++row) {
        std::copy_n(&at(row, m_arcs), m_rows, std::back_inserter(basis.inverse));
    }
    constexpr size_t basesKept = 24;
    m_bases.resize(std::min(m_bases.size(), basesKept - 1));
    m_bases.insert(m_bases.begin(), std::move(basis));
}

bool HourlyProgramme::isFeasible(const Basis& basis) const {
    for (size_t row = 0; row < m_rows; ++row) {
        if (std::inner_product(m_given.begin(), m_given.end(), &basis.inverse[row * m_rows], 0.0) <
            -m_tolerance) {
            return false;
        }
    }
    return true;
}

/// Solves the hour `first`, and every other open one in which the basis is feasible.
void HourlyProgramme::apply(const Basis& basis, std::span<const std::span<const double>> demand,
                            std::vector<double>& flows, size_t first) {
    const size_t hours = m_isOpen.size();
    m_hourValues.resize((m_rows + 1) * hours);
    const auto valuesOf = [&](size_t row) { return std::span(m_hourValues).subspan(row * hours, hours); };
    const std::span<double> least = valuesOf(m_rows);
    std::ranges::fill(least, 0);
    for (size_t row = 0; row < m_rows; ++row) {
        const double* inverse = &basis.inverse[row * m_rows];
        setLinear(valuesOf(row), demand[0].data(), inverse[0],
                  std::inner_product(inverse + m_pools, inverse + m_rows, m_given.data() + m_pools, 0.0));
        for (size_t pool = 1; pool < m_pools; ++pool) {
            if (inverse[pool] != 0) {
                addLinear(valuesOf(row), demand[pool].data(), inverse[pool], 0);
            }
        }
        keepLower(least, valuesOf(row).data());
    }
    least[first] = 0;
    takeOpen(least, m_isOpen.data(), -m_tolerance);
    for (size_t row = 0; row < m_rows; ++row) {
        if (const size_t arc = basis.variables[row]; arc < m_arcs) {
            addWhere(std::span(flows).subspan(arc * hours, hours), valuesOf(row).data(), least.data(),
                     m_tolerance);
        }
    }
}

void HourlyProgramme::solve(std::span<const std::span<const double>> demand,
                            std::span<const double> capacities, std::vector<double>& flows) {
    const size_t hours = demand.front().size();
    std::ranges::copy(capacities, m_given.begin() + static_cast<std::ptrdiff_t>(m_pools));
    m_tolerance = 1e-12 * std::accumulate(capacities.begin(), capacities.end(), 1.0);
    setToZeros(flows, m_arcs * hours);
    m_isOpen.assign(hours, 1);
    for (size_t hour = 0; hour < hours; ++hour) {
        if (m_isOpen[hour] == 0) {
            continue;
        }
        for (size_t pool = 0; pool < m_pools; ++pool) {
            m_given[pool] = demand[pool][hour];
        }
        const auto known =
            std::ranges::find_if(m_bases, [this](const Basis& basis) { return isFeasible(basis); });
        if (known == m_bases.end()) {
            optimise();
            keepBasis();
        } else {
            std::rotate(m_bases.begin(), known, known + 1);
        }
        apply(m_bases.front(), demand, flows, hour);
    }
}

} // namespace waterline
