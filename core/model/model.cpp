#include "core/model/model.h"

#include "core/inputs/input_spec.h"
#include "core/inputs/supply_facts.h"
#include "core/model/obstacles.h"
#include "core/model/run_ways.h"

#include <algorithm>
#include <tuple>

namespace waterline {

namespace {
int positionOf(const Scenario& scenario, const QString& id) {
    return id.isEmpty() ? -1 : static_cast<int>(&scenario.supply(id) - scenario.supplies.data());
}

/// Of the supplies at one site, that which describes it; else the user's own whose id sorts first.
int siteOf(const Scenario& scenario, int supply) {
    const Supply& own = scenario.supplies[supply];
    if (!own.is<Site>() || own.as<Site>().site.isEmpty()) {
        return own.is<Site>() ? supply : -1;
    }
    const auto precedence = [&](int index) {
        const Supply& other = scenario.supplies[index];
        return std::tuple(!describesSite(other), other.isFromMarket, other.id);
    };
    int host = supply;
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        const Supply& other = scenario.supplies[index];
        if (other.kind() == own.kind() && other.as<Site>().site == own.as<Site>().site &&
            other.as<Place>().country == own.as<Place>().country && precedence(index) < precedence(host)) {
            host = index;
        }
    }
    return host;
}

Route routeOf(const Scenario& scenario, const Option& option) {
    Route route{.overflows = !option.overflow.isEmpty(),
                .api = positionOf(scenario, option.hostedApi),
                .isPlanned = option.planFrom.has_value(),
                .orders = ordersOf(scenario, option.blocks)};
    for (const QString& id : option.clouds()) {
        route.clouds.push_back(positionOf(scenario, id));
    }
    for (const QString& id : option.overflowFrom) {
        route.cloudChoices.push_back(positionOf(scenario, id));
    }
    for (const QString& id : option.planFrom.value_or(QStringList())) {
        route.planFrom.push_back(positionOf(scenario, id));
    }
    for (const Workload& workload : scenario.workloads) {
        route.placements.push_back(option.placements.value(workload.name, Placement::Anywhere));
    }
    return route;
}

double dearestEgress(const Hardware& hardware) {
    return hardware.egressTiers.isEmpty() ? 0 : std::ranges::max(hardware.egressTiers, {}, &Tier::rate).rate;
}
} // namespace

Model::Model(Scenario scenario, const Model* similar)
    : Model(std::make_shared<const Scenario>(std::move(scenario)), nullptr, similar) {}

Model::Model(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const Links> links,
             const Model* similar)
    : m_scenario(std::move(scenario)), m_links(links ? std::move(links) : linksOf(*m_scenario)),
      m_demand(*m_scenario, similar ? &similar->m_demand : nullptr), m_paths(*m_scenario),
      m_sources(m_links->sources) {
    readNumbers();
    readSpeeds();
}

Model Model::varied(std::shared_ptr<const Scenario> world) const {
    return {std::move(world), m_links, this};
}

Model Model::withDemand(Demand demand) const {
    Model changed = *this;
    changed.m_demand = std::move(demand);
    return changed;
}

std::shared_ptr<const Model::Links> Model::linksOf(const Scenario& scenario) {
    Links links{.todaysCloud = positionOf(scenario, scenario.todaysCloud())};
    for (int index = 0; const Supply& supply : scenario.supplies) {
        const auto isBefore = [&supply](const Supply& other) { return other.id < supply.id; };
        links.sources.push_back({.kind = supply.kind(),
                                 .hardware = supply.is<Commitment>()
                                                 ? positionOf(scenario, supply.as<Commitment>().cloud)
                                                 : index,
                                 .site = siteOf(scenario, index),
                                 .rank = static_cast<int>(std::ranges::count_if(scenario.supplies, isBefore)),
                                 .mayHoldData = objectionsToPlace(scenario, index).empty()});
        ++index;
    }
    for (const Option& option : scenario.options) {
        links.routes.push_back(routeOf(scenario, option));
    }
    for (const ExistingBlock& block : scenario.existing) {
        links.holdings.push_back(
            {positionOf(scenario, block.supply), block.nodes, block.monthsLeft, block.monthsUntilLive});
    }
    return std::make_shared<const Links>(std::move(links));
}

void Model::readNumbers() {
    m_servingOrder.reserve(m_sources.size());
    for (int index = 0; index < supplyCount(); ++index) {
        const Supply& supply = m_scenario->supplies[index];
        const Delivery delivery = supply.delivery();
        Source& source = m_sources[index];
        if (const auto* hardware = m_scenario->supplies[source.hardware].find<Hardware>()) {
            source.gpusPerNode = hardware->gpusPerNode;
            source.speed = hardware->speed;
        }
        source.mayBeOrdered = source.mayHoldData && objectionsToOrdering(*m_scenario, index).empty();
        source.availability = delivery.availability.fraction;
        source.leadMonths = delivery.leadMonths;
        source.blockMonths = supply.blockMonths();
        source.minimumNodes = delivery.minimumNodes;
        source.maximumNodes = delivery.maximumNodes.value_or(maxNodes);
        source.availableFrom =
            std::max(supply.availableFromMonth, m_scenario->supplies[source.hardware].availableFromMonth);
        if (const auto* servers = supply.find<Purchase>()) {
            source.runningCost = (servers->busyKw.value_or(servers->maxKw) - servers->idleKw) * servers->pue *
                                 servers->pricePerKwh.amount / (source.gpusPerNode * source.availability);
        }
        if (source.comesInBlocks()) {
            m_servingOrder.push_back(index);
        }
        if (const auto* account = supply.find<CloudAccount>();
            account && (account->hasCredits() || account->hasSpendCommitment())) {
            m_cloudsWithAccounts.push_back(index);
        }
    }
    std::ranges::sort(m_servingOrder, {}, [this](int supply) {
        const Source& source = m_sources[supply];
        return std::tuple(source.runningCost / source.speed, dearestEgress(part<Hardware>(source.hardware)),
                          source.kind == SupplyKind::Owned, source.rank);
    });
}

void Model::readSpeeds() {
    m_speeds.reserve(m_scenario->workloads.size() * m_sources.size());
    for (size_t index = 0; index < m_scenario->workloads.size(); ++index) {
        const ModelSizingPtr& sizing = m_demand.workloads()[index].sizing();
        const Workload& workload = m_scenario->workloads[index];
        for (int supply = 0; supply < supplyCount(); ++supply) {
            const Source& source = m_sources[supply];
            const Supply& hardware = m_scenario->supplies[source.hardware];
            if (!meetsRulesOf(*m_scenario, workload, hardware)) {
                m_speeds.push_back(0);
                continue;
            }
            if (const double own = workload.speeds.value(m_scenario->supplies[supply].id,
                                                         workload.speeds.value(hardware.id, -1));
                own >= 0) {
                m_speeds.push_back(own);
                continue;
            }
            if (lacksFabricFor(*m_scenario, workload, hardware)) {
                m_speeds.push_back(0);
                continue;
            }
            // A speed that the user gave holds for all work.
            const bool isPredicted =
                sizing && hardware.is<Hardware>() && !isGiven(hardware, &Hardware::speed);
            const double speed = isPredicted
                                     ? predictedSpeed(*m_scenario, workload, sizing, hardware.as<Hardware>())
                                     : source.speed;
            m_speeds.push_back(
                isPredicted && isTooSlowFor(*m_scenario, workload, *sizing, hardware, speed) ? 0 : speed);
        }
    }
}

std::vector<int> Model::cloudsOf(const Plan& plan) const {
    std::vector<int> clouds = route(plan.option).clouds;
    clouds.insert(clouds.end(), plan.addedClouds.begin(), plan.addedClouds.end());
    std::ranges::sort(clouds, {},
                      [this](int cloud) { return std::pair(cloud != todaysCloud(), m_sources[cloud].rank); });
    return clouds;
}

double Model::trendGpus(MonthRange months) const {
    double gpuMonths = 0;
    for (size_t index = 0; index < m_scenario->workloads.size(); ++index) {
        const Workload& workload = m_scenario->workloads[index];
        const WorkloadDemand& demand = m_demand.workloads()[index];
        const int first = std::max(months.first, workload.startMonth);
        const int count = std::max(std::min(months.end, workload.endMonth.value_or(months.end)) - first, 0);
        if (demand.isForecast()) {
            // The mean of its ends and its middle, which is exact for a straight line.
            gpuMonths +=
                count == 0
                    ? 0
                    : demand.peakGpus() * demand.utilization().fraction * count *
                          (demand.growthFactor(first) + demand.growthFactor(first + (count - 1) / 2) +
                           demand.growthFactor(first + count / 2) + demand.growthFactor(first + count - 1)) /
                          4;
            continue;
        }
        const double step = workload.growth.factorAfter(1);
        gpuMonths += demand.peakGpus() * demand.utilization().fraction * workload.growth.factorAfter(first) *
                     (std::abs(step - 1) < 1e-12 ? count : (std::pow(step, count) - 1) / (step - 1));
    }
    return gpuMonths / months.size();
}

bool Model::hasPlanWideTerms() const {
    const Scenario& terms = *m_scenario;
    return !m_cloudsWithAccounts.empty() || terms.grant > Money() || !terms.capitalBudgetByYear.isEmpty() ||
           !terms.operatingBudgetByYear.isEmpty() ||
           std::ranges::any_of(terms.supplies, [](const Supply& supply) {
               return supply.is<Room>() && supply.as<Room>().hasSpaceContract();
           });
}

int Model::earliestOrder(int option, int supply) const {
    return std::max(m_scenario->earliestOrderMonth, m_sources[supply].kind == SupplyKind::Owned
                                                        ? m_scenario->options[option].firstPurchaseMonth
                                                        : 0);
}

double Model::jobStorageGb() const {
    double storageGb = 0;
    for (const WorkloadDemand& workload : m_demand.workloads()) {
        storageGb += workload.sizing() ? workload.sizing()->storageGb : 0;
    }
    return storageGb;
}

Plans Model::givenPlans() const {
    Plans plans;
    for (const Route& each : m_links->routes) {
        plans.push_back({static_cast<int>(plans.size()), each.orders});
    }
    return plans;
}

} // namespace waterline
