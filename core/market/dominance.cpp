#include "core/market/dominance.h"

#include "core/cost/charges.h"
#include "core/demand/training_sizing.h"
#include "core/inputs/own_plans.h"
#include "core/serving/pools.h"

#include <algorithm>
#include <limits>
#include <map>

namespace waterline {

namespace {

constexpr double cannotRun = std::numeric_limits<double>::infinity();

/// What a supply costs when it is kept busy.
struct Merit {
    int supply = 0;
    double smallestOrder = 0;       ///< an hour
    double account = 0;             ///< an hour: moving to a cloud that is new to the company, and its upkeep
    std::vector<double> perGpuHour; ///< by workload
};

Merit meritOf(const Model& model, int supply, double meanGpus) {
    const Source& source = model.source(supply);
    const auto& hardware = model.part<Hardware>(source.hardware);
    double nodeHour = 0;
    if (const auto* servers = model.scenario().supplies[supply].find<Purchase>()) {
        const Money capital = servers->pricePerNode + servers->fabricPerNode;
        nodeHour =
            (capital / servers->lifeMonths + capital * servers->maintenanceSharePerYear / monthsPerYear +
             servers->spacePerKwMonth * servers->maxKw)
                    .amount /
                hoursPerMonth +
            servers->pricePerKwh.amount * servers->busyKw.value_or(servers->maxKw) * servers->pue;
    } else {
        nodeHour = source.comesInBlocks()
                       ? monthlyRent(Books(model), {supply, 1}, maxHorizonMonths).value / hoursPerMonth
                       : model.part<OnDemand>(supply).pricePerNodeHour.amount *
                             (1 - model.part<OnDemand>(supply).negotiatedDiscount.fraction);
        const double bill = nodeHour * hoursPerMonth * meanGpus / source.capacityOfNode();
        nodeHour *=
            1 + hardware.overheadShare.fraction +
            (source.site < 0 && bill > 0 ? supportCharge(Books(model), source.hardware, bill).value / bill
                                         : 0);
    }
    Merit merit{supply};
    if (const auto* cloud = model.scenario().supplies[source.hardware].find<OnDemand>()) {
        merit.account =
            (cloud->migrationCost / model.months() + cloud->upkeepPerYear / monthsPerYear).amount /
            hoursPerMonth;
    }
    int leastNodes = source.minimumNodes;
    for (int workload = 0; workload < std::ssize(model.scenario().workloads); ++workload) {
        const double speed = source.mayBeOrdered && mayRunOn(model, workload, 0, source.kind)
                                 ? model.speed(workload, supply)
                                 : 0;
        merit.perGpuHour.push_back(speed > 0 ? nodeHour / (source.gpusPerNode * source.availability * speed)
                                             : cannotRun);
        if (const auto* job = model.scenario().workloads[workload].find<TrainingJob>();
            job && speed > 0 && source.comesInBlocks()) {
            leastNodes = std::max(leastNodes, fixedNodesOf(*job, source.gpusPerNode));
        }
    }
    merit.smallestOrder = nodeHour * leastNodes;
    return merit;
}

class Dominance {
public:
    explicit Dominance(const Model& model)
        : m_model(model), m_meanGpus(model.trendGpus({0, model.months()})) {
        const Scenario& scenario = model.scenario();
        m_isLasting =
            model.months() >= 2 * monthsPerYear &&
            std::ranges::none_of(scenario.workloads, [](const Workload& workload) {
                const auto* events = workload.find<Events>();
                return workload.endMonth || workload.is<TrainingJob>() ||
                       (events && (!events->spikes.isEmpty() || !events->seasonalProfile.isEmpty()));
            });
        for (int supply = 0; supply < model.supplyCount(); ++supply) {
            if (scenario.supplies[supply].isFromMarket ||
                (model.source(supply).hardware == model.todaysCloud() &&
                 !isOnlyHeld(scenario, scenario.supplies[supply].id))) {
                m_merits.push_back(meritOf(model, supply, m_meanGpus));
            }
        }
    }

    /// By how near each comes to the cheapest of its kind and term, and then to the cheapest of its kind.
    using Standing = std::pair<double, double>;

    /// Those that nothing beats, among all or among those on one GPU.
    [[nodiscard]] std::multimap<Standing, int> survivors(const QString& gpu = {}) const {
        std::vector<Merit> field = m_merits;
        std::erase_if(field, [&](const Merit& merit) {
            return std::ranges::min(merit.perGpuHour) == cannotRun ||
                   (!gpu.isEmpty() &&
                    m_model.part<Hardware>(m_model.source(merit.supply).hardware).gpu != gpu);
        });
        std::multimap<Standing, int> supplies;
        for (const Merit& merit : field) {
            if (std::ranges::none_of(field, [&](const Merit& other) {
                    return &other != &merit && beats(other, merit) &&
                           (&other < &merit || !beats(merit, other));
                })) {
                supplies.emplace(standingOf(merit, field), merit.supply);
            }
        }
        return supplies;
    }

private:
    /// Of an hour of this workload, with a share of the smallest order standing idle.
    [[nodiscard]] double roughCost(const Merit& merit, size_t workload, double idleShare) const {
        return merit.perGpuHour[workload] * m_meanGpus / static_cast<double>(merit.perGpuHour.size()) +
               merit.account + idleShare * merit.smallestOrder;
    }

    [[nodiscard]] Standing standingFor(const Merit& merit, const std::vector<Merit>& field, size_t workload,
                                       double idleShare) const {
        const Source& source = m_model.source(merit.supply);
        const double cost = roughCost(merit, workload, idleShare);
        Standing standing{1, 1};
        for (const Merit& other : field) {
            const Source& rival = m_model.source(other.supply);
            if (const double less = roughCost(other, workload, idleShare);
                rival.kind == source.kind && less < cost) {
                standing.first =
                    std::max(standing.first, rival.blockMonths == source.blockMonths ? cost / less : 1);
                standing.second = std::max(standing.second, cost / less);
            }
        }
        return standing;
    }

    /// For the workload that suits it best, whether that fills its orders or not.
    [[nodiscard]] Standing standingOf(const Merit& merit, const std::vector<Merit>& field) const {
        Standing best{cannotRun, cannotRun};
        for (size_t workload = 0; workload < merit.perGpuHour.size(); ++workload) {
            if (merit.perGpuHour[workload] < cannotRun) {
                best = std::min(
                    {best, standingFor(merit, field, workload, 0), standingFor(merit, field, workload, 0.5)});
            }
        }
        return best;
    }

    /// As cheap for every workload, for no longer a term, and with a lead that pays for larger steps and for
    /// a new account.
    [[nodiscard]] bool beats(const Merit& a, const Merit& b) const {
        const Source& first = m_model.source(a.supply);
        const Source& second = m_model.source(b.supply);
        if ((first.site < 0) != (second.site < 0) || (first.site >= 0 && first.kind != second.kind)) {
            return false;
        }
        // Servers are compared roughly. Lasting work takes a year's contract for a fifth less than a shorter
        // one.
        double margin = first.kind == SupplyKind::Owned ? 1.03 : 1;
        if (first.blockMonths > 0 &&
            (second.blockMonths == 0 || second.blockMonths % first.blockMonths != 0)) {
            if (!m_isLasting || second.blockMonths == 0 || first.blockMonths > monthsPerYear) {
                return false;
            }
            margin = 1.2;
        }
        // A run is rented in whole nodes for whole months, and one GPU may fill them better than another.
        if (first.blockMonths == 1 && second.blockMonths == 1 && m_model.demand().hasRuns() &&
            m_model.part<Hardware>(first.hardware).gpu != m_model.part<Hardware>(second.hardware).gpu) {
            margin = 1.25;
        }
        double leastLead = cannotRun;
        for (size_t workload = 0; workload < a.perGpuHour.size(); ++workload) {
            leastLead = b.perGpuHour[workload] < cannotRun
                            ? std::min(leastLead, b.perGpuHour[workload] - margin * a.perGpuHour[workload])
                            : leastLead;
        }
        const double burden = (a.smallestOrder <= b.smallestOrder ? 0 : a.smallestOrder / 2) +
                              std::max(a.account - b.account, 0.0);
        return leastLead >= 0 && leastLead * m_meanGpus / static_cast<double>(a.perGpuHour.size()) >= burden;
    }

    const Model& m_model;
    double m_meanGpus;
    bool m_isLasting = false;
    std::vector<Merit> m_merits;
};

} // namespace

std::vector<int> unbeatenSupplies(const Model& model) {
    const Dominance dominance(model);
    auto ranked = dominance.survivors();
    ranked.merge(dominance.survivors(model.scenario().referenceGpu));
    std::vector<int> supplies;
    for (const auto& [standing, survivor] : ranked) {
        for (const int supply : {model.source(survivor).hardware, survivor}) {
            if (std::ranges::count(supplies, supply) == 0) {
                supplies.push_back(supply);
            }
        }
    }
    return supplies;
}

} // namespace waterline
