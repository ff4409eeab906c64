#include "tests/support/hourly_oracle.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace waterline::testing {
namespace {

double changed(YearlyRate rate, int month) {
    return std::pow(1 + rate.fraction, month / 12.0);
}

std::vector<double> periodOf(const Workload& workload) {
    if (workload.is<SteadyUse>()) {
        std::vector<double> month(730);
        for (int hour = 0; hour < 730; ++hour) {
            month[hour] = workload.as<SteadyUse>().gpus *
                          std::clamp(workload.utilization->fraction * 730 - hour, 0.0, 1.0);
        }
        return month;
    }
    std::vector<double> series(workload.as<MeasuredUse>().hourlyGpus.begin(),
                               workload.as<MeasuredUse>().hourlyGpus.end());
    if (workload.utilization) {
        const double wanted = workload.utilization->fraction;
        const double peak = std::ranges::max(series);
        const double own =
            std::reduce(series.begin(), series.end()) / static_cast<double>(series.size()) / peak;
        for (double& gpus : series) {
            gpus = wanted <= own ? gpus * wanted / own : gpus + (peak - gpus) * (wanted - own) / (1 - own);
        }
    }
    return series;
}

double egressCharge(const QList<Tier>& tiers, double gb) {
    double charge = 0;
    for (auto tier = tiers.rbegin(); tier != tiers.rend(); ++tier) {
        charge += std::max(gb - tier->from, 0.0) * tier->rate;
        gb = std::min(gb, tier->from);
    }
    return charge;
}

struct Placed {
    const Supply* terms = nullptr;
    const Hardware* hardware = nullptr;
    int nodes = 0;
    int order = 0;
    int first = 0;
    int end = 0;
    double capacity = 0;
};

class OracleAccount {
public:
    explicit OracleAccount(const Scenario& scenario) : m_scenario(scenario) {}

    void pay(double amount, int time) {
        cost.totalCost += amount;
        cost.presentCost += amount / changed(m_scenario.discountRate, time);
    }

    void deduct(double amount, int time) {
        cost.presentCost -= m_scenario.taxRate.fraction * amount / changed(m_scenario.discountRate, time);
    }

    void expense(double amount, int time) {
        pay(amount, time);
        deduct(amount, time);
    }

    void rent(const Placed& block) {
        const auto& terms = block.terms->as<Term>();
        const double price = block.terms->is<Commitment>()
                                 ? 730 * block.terms->as<Commitment>().pricePerNodeHour.amount
                                 : block.terms->as<Rental>().pricePerNodeMonth.amount;
        const double monthly = block.nodes * price * changed(block.hardware->priceChange, block.order);
        for (int month = block.first; month < block.end; ++month) {
            pay(monthly * terms.upfrontShare.fraction, block.order);
            pay(monthly * (1 - terms.upfrontShare.fraction), month + 1);
            deduct(monthly, month + 1);
        }
    }

    void buy(const Placed& block) {
        const auto& terms = block.terms->as<Purchase>();
        const double capital = block.nodes * (terms.pricePerNode + terms.fabricPerNode).amount *
                               changed(terms.priceChange, block.order);
        pay(capital, block.order);
        double undepreciated = capital;
        for (int month = block.first; month < block.end; ++month) {
            expense(block.nodes *
                            (terms.maxKw * terms.spacePerKwMonth.amount + terms.otherPerNodeMonth.amount) +
                        capital * terms.maintenanceSharePerYear.fraction / 12,
                    month + 1);
            const double share = terms.taxDepreciation.isEmpty()
                                     ? 1.0 / terms.lifeMonths
                                     : terms.taxDepreciation.value((month - block.first) / 12) / 12;
            deduct(capital * share, month + 1);
            undepreciated -= capital * share;
        }
        const double residual = terms.residualShare.fraction;
        const double credit =
            capital *
            (residual + (1 - residual) * std::pow(1 - 1.0 * (block.end - block.first) / terms.lifeMonths, 2));
        pay(-credit, block.end);
        deduct(undepreciated - credit, block.end);
    }

    void serveMonth(int month, const double* hours, std::vector<Placed> blocks, const OnDemand* cloud) {
        std::erase_if(blocks,
                      [month](const Placed& block) { return month < block.first || month >= block.end; });
        std::vector<double> served(blocks.size());
        double overflow = 0;
        for (int hour = 0; hour < 730; ++hour) {
            double left = hours[hour];
            for (size_t index = 0; index < blocks.size(); ++index) {
                const double taken = std::min(left, blocks[index].capacity);
                served[index] += taken;
                left -= taken;
            }
            overflow += left;
        }
        std::map<const Hardware*, double> servedBy;
        std::set<const Supply*> staffed;
        for (size_t index = 0; index < blocks.size(); ++index) {
            const Supply& supply = *blocks[index].terms;
            const Purchase terms = supply.is<Purchase>() ? supply.as<Purchase>() : Purchase();
            servedBy[blocks[index].hardware] += served[index];
            const double load = served[index] / (730 * blocks[index].capacity);
            expense(730 * blocks[index].nodes * (terms.idleKw + (terms.maxKw - terms.idleKw) * load) *
                        terms.pue * terms.pricePerKwh.amount,
                    month + 1);
            expense(supply.is<Site>() && staffed.insert(&supply).second
                        ? supply.as<Site>().staffPerYear.amount / 12
                        : 0,
                    month + 1);
        }
        if (cloud) {
            servedBy[cloud] += overflow;
            expense(overflow / (cloud->gpusPerNode * cloud->speed) * cloud->pricePerNodeHour.amount *
                        changed(cloud->priceChange, month),
                    month + 1);
        } else {
            cost.unservedGpuHours += overflow;
        }
        for (const auto& [supply, gpuHours] : servedBy) {
            cost.servedGpuHours += gpuHours;
            expense(egressCharge(supply->egressTiers, gpuHours * m_scenario.egressGbPerGpuHour), month + 1);
        }
    }

    OracleCost cost;

private:
    const Scenario& m_scenario;
};

} // namespace

std::vector<double> oracleDemand(const Scenario& scenario) {
    std::vector<double> demand(static_cast<size_t>(scenario.horizonMonths) * 730);
    for (const Workload& workload : scenario.workloads) {
        const std::vector<double> period = periodOf(workload);
        for (int month = 0; month < scenario.horizonMonths; ++month) {
            const double growth = changed(workload.growth, month) * workload.demandFactor;
            for (int hour = month * 730; hour < (month + 1) * 730; ++hour) {
                demand[hour] += period[hour % period.size()] * growth;
            }
        }
    }
    return demand;
}

OracleCost oracleCost(const Scenario& scenario, const std::vector<double>& demand, const Option& option,
                      const std::vector<Block>& blocks) {
    OracleAccount account(scenario);
    std::vector<Placed> placed;
    std::map<const Supply*, int> firstOrders;
    int bridgeEnd = scenario.horizonMonths;
    for (const Block& block : blocks) {
        const Supply* terms = &scenario.supply(block.supply);
        const Hardware* hardware = scenario.hardwareOf(*terms).find<Hardware>();
        const bool isOwned = terms->is<Purchase>();
        const int first = block.orderMonth + terms->delivery().leadMonths;
        const int end = std::min(first + terms->blockMonths(), scenario.horizonMonths);
        placed.push_back({terms, hardware, block.nodes, block.orderMonth, first, end,
                          block.nodes * hardware->gpusPerNode * hardware->speed *
                              terms->delivery().availability.fraction});
        isOwned ? account.buy(placed.back()) : account.rent(placed.back());
        int& firstOrder = firstOrders.try_emplace(terms, block.orderMonth).first->second;
        firstOrder = std::min(firstOrder, block.orderMonth);
        bridgeEnd = std::min(bridgeEnd, first);
    }
    for (const auto& [supply, month] : firstOrders) {
        account.expense(supply->is<Site>() ? supply->as<Site>().setupCost.amount : 0, month);
    }
    std::ranges::stable_sort(placed, {}, [](const Placed& block) {
        const QList<Tier>& tiers = block.hardware->egressTiers;
        return std::pair(block.terms->is<Purchase>(),
                         tiers.isEmpty() ? 0 : std::ranges::max(tiers, {}, &Tier::rate).rate);
    });
    for (int month = 0; month < scenario.horizonMonths; ++month) {
        const QString& open = month < bridgeEnd ? option.cloud() : option.overflow;
        const OnDemand* cloud = open.isEmpty() ? nullptr : scenario.supply(open).find<OnDemand>();
        account.serveMonth(month, &demand[static_cast<size_t>(month) * 730], placed, cloud);
    }
    return account.cost;
}

} // namespace waterline::testing
