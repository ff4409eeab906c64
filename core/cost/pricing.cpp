#include "core/cost/pricing.h"

#include "core/cost/charges.h"
#include "core/cost/dispatcher.h"
#include "core/cost/live_blocks.h"

#include <algorithm>

namespace waterline {
namespace {

/// Prices one plan: what it signs at once, and then its months one by one.
class PlanPricer {
public:
    PlanPricer(const Books& books, const Demand& demand, const Plan& plan)
        : m_books(books), m_option(books.scenario().options.at(plan.option)),
          m_blocks(liveBlocksOf(books.scenario(), plan.blocks)),
          m_dispatcher(books.scenario(), demand, m_option, m_blocks),
          m_cloudClosesIn(books.scenario().horizonMonths), m_committedRent(books.scenario().supplies.size()) {
        for (const LiveBlock& block : m_blocks) {
            priceBlock(m_books, block);
            if (!block.isExisting && m_option.overflow.isEmpty()) {
                m_cloudClosesIn = std::min(m_cloudClosesIn, block.firstMonth);
            }
        }
        for (const Opening& opening : openingsOf(books.scenario(), m_option, m_blocks)) {
            priceOpening(m_books, opening, demand);
        }
    }

    const MonthUse& priceNextMonth(MonthDemand& demand, int month) {
        if (month == m_nextChange) {
            listLiveNodes(month);
        }
        const MonthUse& use = m_dispatcher.serve(demand, month, m_live, month < m_cloudClosesIn);
        priceMonth(m_books, month, use, m_committedRent);
        m_unservedGpuHours += use.unservedGpuHours;
        const BlockHours blockHours = blockHoursOf(use);
        m_blockGpuHours += blockHours.served;
        m_possibleGpuHours += blockHours.possible;
        if (!m_hasUsedCloud && use.openCloud >= 0 && usesCloud(use)) {
            m_hasUsedCloud = true;
            m_books.post(Line::Migration, month, use.openCloud,
                         m_books.input(m_books.supply(use.openCloud).migrationCost));
        }
        return use;
    }

    [[nodiscard]] PlanCost cost() const {
        return {m_books.presentCost(), m_unservedGpuHours,
                m_possibleGpuHours > 0 ? std::optional(Share(m_blockGpuHours / m_possibleGpuHours))
                                       : std::nullopt};
    }
    [[nodiscard]] const std::vector<LiveBlock>& blocks() const { return m_blocks; }
    [[nodiscard]] Dispatcher& dispatcher() { return m_dispatcher; }

private:
    [[nodiscard]] bool usesCloud(const MonthUse& use) const {
        return use.supplies[use.openCloud].servedGpuHours > 0 || m_committedRent[use.openCloud].value > 0;
    }

    void listLiveNodes(int month) {
        m_live.clear();
        std::ranges::fill(m_committedRent, Figure());
        m_nextChange = m_books.scenario().horizonMonths;
        for (const LiveBlock& block : m_blocks) {
            if (month < block.endMonth) {
                m_nextChange =
                    std::min(m_nextChange, isLive(block, month) ? block.endMonth : block.firstMonth);
            }
            if (!isLive(block, month)) {
                continue;
            }
            m_live.push_back({block.supply, block.nodes});
            if (m_books.supply(block.supply).kind == SupplyKind::Committed) {
                Figure& rent = m_committedRent[m_books.indexes().hardware(block.supply)];
                rent = rent + monthlyRent(m_books, block.supply, block.nodes, block.orderMonth);
            }
        }
    }

    Books m_books;
    const Option& m_option;
    std::vector<LiveBlock> m_blocks;
    Dispatcher m_dispatcher;
    int m_cloudClosesIn;
    std::vector<Figure> m_committedRent;
    std::vector<LiveNodes> m_live;
    int m_nextChange = 0;
    double m_unservedGpuHours = 0;
    double m_blockGpuHours = 0;
    double m_possibleGpuHours = 0;
    bool m_hasUsedCloud = false;
};

/// Shares what a step served among its pool's workloads, hour by hour, by their demand in that hour.
void attribute(const MonthDemand& demand, const Pool& pool, std::span<const double> before,
               std::span<const double> after,
               const std::function<void(size_t workload, double gpuHours)>& credit) {
    std::vector<double> poolHours(before.size());
    std::vector<double> ownHours(before.size());
    demand.fill(pool.workloads, poolHours);
    for (size_t workload = 0; workload < pool.workloads.size(); ++workload) {
        if (pool.workloads[workload]) {
            demand.fill(WorkloadSet().set(workload), ownHours);
            double gpuHours = 0;
            for (size_t hour = 0; hour < before.size(); ++hour) {
                gpuHours +=
                    poolHours[hour] > 0 ? (before[hour] - after[hour]) * ownHours[hour] / poolHours[hour] : 0;
            }
            credit(workload, gpuHours);
        }
    }
}

} // namespace

void priceBlock(Books& books, const LiveBlock& block) {
    books.signIn(block.orderMonth);
    (books.supply(block.supply).kind == SupplyKind::Owned ? priceOwnedBlock : priceRentedBlock)(books, block);
}

PricedPlan pricePlan(const Scenario& scenario, const Demand& demand, const Plan& plan) {
    PricedPlan priced(scenario);
    const Indexes indexes(scenario);
    PlanPricer pricer(Books(scenario, indexes, &priced), demand, plan);
    MonthDemand hours;
    for (int month = 0; month < scenario.horizonMonths; ++month) {
        hours.load(demand, month);
        priced.use.push_back(pricer.priceNextMonth(hours, month));
    }
    priced.liveBlocks = pricer.blocks();
    static_cast<PlanCost&>(priced) = pricer.cost();
    return priced;
}

std::vector<Money> lockedInBy(const Scenario& scenario, const LiveBlock& block) {
    PricedPlan priced(scenario);
    const Indexes indexes(scenario);
    Books books(scenario, indexes, &priced);
    priceBlock(books, block);
    return priced.lockedIn;
}

std::vector<PlanCost> presentCosts(const Scenario& scenario, const Demand& demand,
                                   std::span<const Plan> plans) {
    const Indexes indexes(scenario);
    std::vector<PlanPricer> pricers;
    pricers.reserve(plans.size());
    for (const Plan& plan : plans) {
        pricers.emplace_back(Books(scenario, indexes), demand, plan);
    }
    MonthDemand hours;
    for (int month = 0; month < scenario.horizonMonths; ++month) {
        hours.load(demand, month);
        for (PlanPricer& pricer : pricers) {
            pricer.priceNextMonth(hours, month);
        }
    }
    std::vector<PlanCost> costs(plans.size());
    std::ranges::transform(pricers, costs.begin(), &PlanPricer::cost);
    return costs;
}

TracedPlan tracePlan(const Scenario& scenario, const Demand& demand, const Plan& plan) {
    TracedPlan traced{std::make_shared<Trace>(scenario)};
    const Indexes indexes(scenario);
    PlanPricer pricer(Books(scenario, indexes, nullptr, &traced), demand, plan);
    MonthDemand hours;
    for (int month = 0; month < scenario.horizonMonths; ++month) {
        hours.load(demand, month);
        pricer.priceNextMonth(hours, month);
    }
    return traced;
}

std::vector<std::vector<double>> servedByWorkload(const Scenario& scenario, const Demand& demand,
                                                  const Plan& plan) {
    std::vector served(scenario.workloads.size(), std::vector<double>(scenario.supplies.size()));
    const Indexes indexes(scenario);
    PlanPricer pricer(Books(scenario, indexes), demand, plan);
    MonthDemand hours;
    pricer.dispatcher().observe(
        [&](const Pool& pool, int supply, std::span<const double> before, std::span<const double> after) {
            attribute(hours, pool, before, after,
                      [&](size_t workload, double gpuHours) { served[workload][supply] += gpuHours; });
        });
    for (int month = 0; month < scenario.horizonMonths; ++month) {
        hours.load(demand, month);
        pricer.priceNextMonth(hours, month);
    }
    return served;
}

} // namespace waterline
