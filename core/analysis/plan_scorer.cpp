#include "core/analysis/plan_scorer.h"

#include "core/analysis/facility.h"
#include "core/cost/live_blocks.h"

#include <algorithm>
#include <random>
#include <set>

namespace waterline {
namespace {

/// −1, 0 or 1, where a difference that rounding could cause is none.
int compareRoughly(double a, double b) {
    const double tolerance = 1e-7 + 1e-11 * std::max(std::abs(a), std::abs(b));
    return a < b - tolerance ? -1 : a > b + tolerance ? 1 : 0;
}

} // namespace

Score& Score::operator+=(const Score& other) {
    overLimits += other.overLimits;
    unservedGpuHours += other.unservedGpuHours;
    presentCost += other.presentCost;
    return *this;
}

bool Score::beats(const Score& other) const {
    if (const int order = compareRoughly(overLimits, other.overLimits); order != 0) {
        return order < 0;
    }
    if (const int order = compareRoughly(unservedGpuHours, other.unservedGpuHours); order != 0) {
        return order < 0;
    }
    return compareRoughly(presentCost, other.presentCost) < 0;
}

PlanScorer::PlanScorer(const PlanSpace& space, DemandSampler& demand, Accuracy accuracy)
    : m_space(space), m_scenario(*space.scenario), m_demand(demand), m_accuracy(accuracy),
      m_indexes(m_scenario), m_dispatcher(m_scenario, demand.demand(), *space.option, space.heldBlocks),
      m_committedRent(m_scenario.supplies.size()) {
    std::ranges::transform(m_scenario.supplies, std::back_inserter(m_siteLimits), siteNodeLimit);
    cutIntoStretches();
    if (accuracy == Accuracy::Sampled) {
        takeSamples();
    }
}

void PlanScorer::cutIntoStretches() {
    std::set<int> cuts{0, m_scenario.horizonMonths};
    for (const LiveBlock& block : m_space.heldBlocks) {
        cuts.insert({block.firstMonth, block.endMonth});
    }
    for (const Candidate& candidate : m_space.candidates) {
        cuts.insert({candidate.block.firstMonth, candidate.block.endMonth});
    }
    for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut) {
        // Prices are taken at a sample's middle month, so no stretch is longer than a year.
        if (*std::next(cut) > *cut + monthsPerYear) {
            cuts.insert(*cut + monthsPerYear);
        }
        m_stretches.push_back({.months = {*cut, *std::next(cut)}});
    }
    // A fleet is known by the sum of its nodes' random codes, which two fleets share once in 2^64.
    std::mt19937_64 random;
    std::vector<quint64> codes(m_scenario.supplies.size());
    std::ranges::generate(codes, [&random] { return random() << 1; });
    const auto stretchAt = [&cuts](int month) {
        return static_cast<size_t>(std::distance(cuts.begin(), cuts.find(month)));
    };
    for (const Candidate& candidate : m_space.candidates) {
        m_spans.push_back({stretchAt(candidate.block.firstMonth), stretchAt(candidate.block.endMonth),
                           codes[candidate.block.supply]});
    }
}

void PlanScorer::takeSamples() {
    const int cloud = m_scenario.supplyIndex(m_space.option->overflow);
    const bool mustCoverPeaks =
        cloud < 0 || m_scenario.supplies[cloud].maxOnDemandNodes ||
        std::ranges::any_of(
            m_dispatcher.pools(), [cloud](const Pool& pool) { return pool.speeds[cloud] <= 0; });
    for (Stretch& stretch : m_stretches) {
        stretch.sample = m_demand.sample(stretch.months, mustCoverPeaks);
        std::vector<ScaledHours> workloads;
        for (const std::vector<double>& values : stretch.sample) {
            workloads.push_back({values.data(), 1, 0});
        }
        stretch.sampledDemand.loadSample(std::move(workloads), stretch.sample.front().size());
    }
}

Score PlanScorer::score(const Orders& orders) {
    m_fleetChanges.assign(m_stretches.size() + 1, 0);
    int cloudClosesIn = m_space.bridgeEndsBy;
    for (size_t index = 0; index < orders.size(); ++index) {
        if (orders[index] > 0) {
            const Span& span = m_spans[index];
            m_fleetChanges[span.firstStretch] += span.supplyCode * orders[index];
            m_fleetChanges[span.endStretch] -= span.supplyCode * orders[index];
            cloudClosesIn = std::min(cloudClosesIn, m_space.candidates[index].block.firstMonth);
        }
    }
    const bool overflows = !m_space.option->overflow.isEmpty();
    Score total = scoreOrders(orders);
    quint64 nodeCodes = 0;
    for (size_t index = 0; index < m_stretches.size(); ++index) {
        Stretch& stretch = m_stretches[index];
        nodeCodes += m_fleetChanges[index];
        const bool cloudIsOpen = overflows || stretch.months.first < cloudClosesIn;
        const quint64 fleet = nodeCodes | (cloudIsOpen ? 1 : 0);
        if (stretch.lastFleet != fleet) {
            const auto [entry, isNew] = stretch.known.try_emplace(fleet);
            if (isNew) {
                entry->second = scoreStretch(stretch, orders, cloudIsOpen);
            }
            stretch.lastFleet = fleet;
            stretch.lastScore = entry->second;
        }
        total += stretch.lastScore;
    }
    return total;
}

Score PlanScorer::scoreOrders(const Orders& orders) const {
    Score score;
    Money capital;
    int openSupply = -1;
    for (size_t index = 0; index < orders.size(); ++index) {
        if (orders[index] == 0) {
            continue;
        }
        const Candidate& candidate = m_space.candidates[index];
        if (std::exchange(openSupply, candidate.block.supply) != candidate.block.supply) {
            score.presentCost += candidate.openingCost.amount;
            capital += candidate.openingCapital;
        }
        score.presentCost += candidate.presentCost.amount * orders[index];
        capital += candidate.capital * orders[index];
        const int minimum = m_scenario.supplies[openSupply].minimumNodes;
        score.overLimits += std::clamp(minimum - orders[index], 0, orders[index]);
    }
    if (m_space.capitalLeft && capital > *m_space.capitalLeft) {
        score.overLimits += (capital - *m_space.capitalLeft).amount;
    }
    return score;
}

void PlanScorer::listLiveNodes(const Orders& orders, int month) {
    m_live.clear();
    for (const bool owned : {false, true}) {
        const auto enlist = [&](const LiveBlock& block, int nodes) {
            if (nodes == 0 || !isLive(block, month) ||
                (m_scenario.supplies[block.supply].kind == SupplyKind::Owned) != owned) {
                return;
            }
            if (m_live.empty() || m_live.back().supply != block.supply) {
                m_live.push_back({block.supply, 0});
            }
            m_live.back().nodes += nodes;
        };
        for (const LiveBlock& block : m_space.heldBlocks) {
            enlist(block, block.nodes);
        }
        for (size_t index = 0; index < orders.size(); ++index) {
            enlist(m_space.candidates[index].block, orders[index]);
        }
    }
}

Score PlanScorer::scoreStretch(Stretch& stretch, const Orders& orders, bool cloudIsOpen) {
    const auto [first, end] = stretch.months;
    Books books(m_scenario, m_indexes);
    listLiveNodes(orders, first);
    // Only the support plan reads this, so the stretch's price stands in for that of each order's month.
    std::ranges::fill(m_committedRent, Figure());
    for (const auto [supply, nodes] : m_live) {
        if (m_scenario.supplies[supply].kind == SupplyKind::Committed) {
            m_committedRent[m_indexes.hardware(supply)].value +=
                monthlyRent(books, supply, nodes, first).value;
        }
    }
    Score score;
    const auto serveAndPrice = [&](MonthDemand& demand, int month) {
        const MonthUse& use = m_dispatcher.serve(demand, month, m_live, cloudIsOpen);
        priceMonth(books, month, use, m_committedRent);
        score.unservedGpuHours += use.unservedGpuHours;
        for (const LiveNodes& live : m_live) {
            score.overLimits +=
                std::max(0, use.supplies[live.supply].nodes -
                                m_siteLimits[live.supply].value_or(std::numeric_limits<int>::max()));
        }
    };
    if (m_accuracy == Accuracy::Exact) {
        for (int month = first; month < end; ++month) {
            serveAndPrice(m_demand.month(month), month);
        }
        score.presentCost = books.presentCost().amount;
    } else {
        const int middle = (first + end - 1) / 2;
        serveAndPrice(stretch.sampledDemand, middle);
        score.unservedGpuHours *= end - first;
        score.presentCost = books.presentCost().amount * m_indexes.discountOfMonths(first, end) /
                            m_indexes.discount(middle + 1);
    }
    return score;
}

} // namespace waterline
