#include "core/cost/pricing.h"

#include "core/cost/charges.h"
#include "core/serving/allocator.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace waterline {

namespace {
/// Prices one plan: what it signs at once, and then its months one by one.
class PlanPricer {
public:
    PlanPricer(const Books& books, const Plan& plan)
        : m_books(books), m_fleet(books.model(), plan),
          m_allocator(books.model(), m_fleet, m_fleet.keepsToRules()), m_unusedClouds(m_fleet.clouds()) {
        std::erase_if(m_unusedClouds, [this](int cloud) { return m_fleet.opensAtOnce(cloud); });
        if (!books.model().cloudsWithAccounts().empty() || books.general()->grant > Money()) {
            m_tally = std::make_unique<Tally>(books.model());
            m_books.keepTally(*m_tally);
        }
        priceFleet(m_books, m_fleet);
    }

    const MonthUse& priceNextMonth(MonthDemand& demand, int month) {
        if (month == m_nextChange) {
            m_month.read(m_books, m_fleet, month);
            m_nextChange = m_fleet.nextChangeAfter(month);
        }
        const MonthUse& use =
            m_allocator.serve(demand, month, m_month.nodes, month < m_fleet.cloudClosesIn());
        priceMonth(m_books, month, use, m_month);
        m_cost.unservedGpuHours += use.unservedGpuHours;
        m_cost.unservableGpuHours += use.unservableGpuHours;
        const BlockHours blockHours = blockHoursOf(use);
        m_blockHours = {m_blockHours.served + blockHours.served, m_blockHours.possible + blockHours.possible};
        std::erase_if(m_unusedClouds, [&](int cloud) {
            const bool isUsed = use.supplies[cloud].servedGpuHours > 0 || m_month.hasCommitment[cloud] != 0;
            if (isUsed) {
                priceCloudOpening(m_books, m_fleet, cloud, month);
            }
            return isUsed;
        });
        return use;
    }

    [[nodiscard]] PlanCost finish() {
        if (m_tally) {
            settlePlan(m_books, *m_tally);
        }
        m_cost.presentCost = m_books.presentCost();
        if (m_blockHours.possible > 0) {
            m_cost.blockLoad = Share(m_blockHours.served / m_blockHours.possible);
        }
        return m_cost;
    }

    /// Prices every month, and tells `each` of it.
    PlanCost priceAll(MonthDemand& hours, const std::function<void(const MonthUse&)>& each = {}) {
        for (int month = 0; month < m_books.model().months(); ++month) {
            hours.load(m_books.model().demand(), month);
            const MonthUse& use = priceNextMonth(hours, month);
            if (each) {
                each(use);
            }
        }
        return finish();
    }

    [[nodiscard]] const Fleet& fleet() const { return m_fleet; }

    [[nodiscard]] Allocator& allocator() { return m_allocator; }

private:
    std::unique_ptr<Tally> m_tally;
    Books m_books;
    Fleet m_fleet;
    Allocator m_allocator;
    std::vector<int> m_unusedClouds;
    FleetMonth m_month;
    int m_nextChange = 0;
    PlanCost m_cost;
    BlockHours m_blockHours;
};
} // namespace

void priceBlock(Books& books, const LiveBlock& block) {
    books.signIn(block.orderMonth);
    if (books.model().source(block.supply).site >= 0 && !block.isExisting &&
        books.wants(books.terms<Site>(block.supply)->setupPerNode)) {
        books.post(Line::Setup, block.orderMonth, block.supply,
                   books.given(TR_LATER("Nodes"), block.nodesIn(block.fullEndMonth)) *
                       books.terms<Site>(block.supply)(&Site::setupPerNode));
    }
    (books.model().source(block.supply).kind == SupplyKind::Owned ? priceOwnedBlock
                                                                  : priceRentedBlock)(books, block);
}

Figure amountSigned(const Books& books, const LiveBlock& block) {
    return books.gross(books.model().source(block.supply).kind == SupplyKind::Owned
                           ? capitalOf(books, block)
                           : rentOver(books, block, {block.firstMonth, block.fullEndMonth}));
}

void priceFleet(Books& books, const Fleet& fleet) {
    for (const LiveBlock& block : fleet.blocks()) {
        priceBlock(books, block);
    }
    priceOpenings(books, fleet);
    priceHeldServers(books, fleet.saleMonth());
    priceSpaceContracts(books, fleet);
}

PricedPlan pricePlan(const Model& model, const Plan& plan) {
    PricedPlan priced(model.scenario());
    PlanPricer pricer(Books(model, &priced), plan);
    MonthDemand hours;
    static_cast<PlanCost&>(priced) =
        pricer.priceAll(hours, [&priced](const MonthUse& use) { priced.use.push_back(use); });
    priced.liveBlocks = pricer.fleet().blocks();
    return priced;
}

std::vector<Money> lockedInBy(const Model& model, const LiveBlock& block) {
    PricedPlan priced(model.scenario());
    Books books(model, &priced);
    priceBlock(books, block);
    return priced.lockedIn;
}

std::vector<PlanCost> presentCosts(const Model& model, std::span<const Plan> plans) {
    std::vector<PlanPricer> pricers;
    pricers.reserve(plans.size());
    for (const Plan& plan : plans) {
        pricers.emplace_back(Books(model), plan);
    }
    MonthDemand hours;
    for (int month = 0; month < model.months(); ++month) {
        hours.load(model.demand(), month);
        for (PlanPricer& pricer : pricers) {
            pricer.priceNextMonth(hours, month);
        }
    }
    std::vector<PlanCost> costs(plans.size());
    std::ranges::transform(pricers, costs.begin(), &PlanPricer::finish);
    return costs;
}

TracedPlan tracePlan(const Model& model, const Plan& plan) {
    TracedPlan traced{std::make_shared<Trace>()};
    MonthDemand hours;
    PlanPricer(Books(model, nullptr, &traced), plan).priceAll(hours);
    return traced;
}

std::vector<std::vector<double>> servedByWorkload(const Model& model, const Plan& plan) {
    std::vector served(model.scenario().workloads.size(), std::vector<double>(model.supplyCount()));
    PlanPricer pricer(Books(model), plan);
    MonthDemand hours;
    // A pool's workloads share what it was given by their demand in each hour.
    pricer.allocator().observe([&](const Pool& pool, int supply, std::span<const double> given) {
        if (pool.sizing) {
            // It is one workload, and its runs are not among the loose hours.
            served[std::countr_zero(pool.workloads.to_ullong())][supply] +=
                std::accumulate(given.begin(), given.end(), 0.0);
            return;
        }
        const std::span<const double> poolHours = hours.sumOf(pool.workloads).hours;
        std::vector<double> ownHours(given.size());
        for (size_t workload = 0; workload < served.size(); ++workload) {
            if (pool.workloads[workload]) {
                hours.fill(WorkloadSet().set(workload), ownHours);
                for (size_t hour = 0; hour < given.size(); ++hour) {
                    served[workload][supply] +=
                        poolHours[hour] > 0 ? given[hour] * ownHours[hour] / poolHours[hour] : 0;
                }
            }
        }
    });
    pricer.priceAll(hours);
    return served;
}

} // namespace waterline
