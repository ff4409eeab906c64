#pragma once

#include "core/demand/demand.h"
#include "core/inputs/validation.h"
#include "core/model/plan.h"
#include "core/model/price_paths.h"

namespace waterline {

/// What serving and planning need of a supply, whatever its kind. Other supplies are named by position.
struct Source {
    SupplyKind kind = SupplyKind::Cloud;
    int hardware = 0; ///< whose nodes it uses: a commitment's cloud, else itself
    int site = -1;    ///< whose staff, set-up and fit-out it shares; -1 in a cloud
    int rank = 0;     ///< of its id, which settles ties whatever the order of the list
    bool mayHoldData = true;
    bool mayBeOrdered = true;
    int gpusPerNode = 1;
    double speed = 1;
    double availability = 1;
    int leadMonths = 0;
    int blockMonths = 0;
    int minimumNodes = 1;
    int maximumNodes = maxNodes;
    int availableFrom = 0;
    double runningCost =
        0; ///< of using one of its GPUs for an hour once a block is there, at month 0's prices

    [[nodiscard]] bool comesInBlocks() const { return blockMonths > 0; }
    /// In reference GPUs.
    [[nodiscard]] double capacityOfNode() const { return gpusPerNode * speed * availability; }
};

/// An option, resolved.
struct Route {
    std::vector<int> clouds;
    std::vector<int> cloudChoices; ///< that the planner may add
    bool overflows = false;        ///< or else its cloud is only a bridge
    int api = -1;
    bool isPlanned = false;
    std::vector<int> planFrom;
    std::vector<Order> orders;         ///< as given
    std::vector<Placement> placements; ///< by workload
};

/// What the company already has.
struct Holding {
    int supply = 0;
    int nodes = 0;
    int monthsLeft = 0;
    int monthsUntilLive = 0;
};

/// A valid scenario, resolved once and never changed: ids, speeds, price paths and demand. Cheap to copy, and
/// safe to share between threads.
class Model {
public:
    /// `similar` lends the demand that has not changed. Throws InputError for work that cannot run.
    explicit Model(Scenario scenario, const Model* similar = nullptr);

    /// For the same workloads, supplies and options with other numbers: a slider, a tornado bar, a draw. The
    /// caller must leave `world` as it is while the result is in use.
    [[nodiscard]] Model varied(std::shared_ptr<const Scenario> world) const;
    [[nodiscard]] Model varied(Scenario world) const {
        return varied(std::make_shared<const Scenario>(std::move(world)));
    }
    [[nodiscard]] Model withDemand(Demand demand) const;
    /// Multiplies the price of everything that is rented, month by month.
    void swayRents(std::span<const double> factors) { m_paths.swayRents(*m_scenario, factors); }

    [[nodiscard]] const Scenario& scenario() const { return *m_scenario; }
    [[nodiscard]] const Demand& demand() const { return m_demand; }
    [[nodiscard]] const PricePaths& paths() const { return m_paths; }
    [[nodiscard]] int months() const { return m_scenario->horizonMonths; }
    [[nodiscard]] int supplyCount() const { return static_cast<int>(m_sources.size()); }
    [[nodiscard]] const Source& source(int supply) const { return m_sources[supply]; }
    template <typename Part>
    [[nodiscard]] const Part& part(int supply) const {
        return m_scenario->supplies[supply].as<Part>();
    }
    /// The supplies that come in blocks, the cheapest to run first.
    [[nodiscard]] const std::vector<int>& servingOrder() const { return m_servingOrder; }
    [[nodiscard]] const Route& route(int option) const { return m_links->routes.at(option); }
    /// The option's and those that the planner added, in an order that no list changes.
    [[nodiscard]] std::vector<int> cloudsOf(const Plan& plan) const;
    /// Mean demand in reference GPUs without seasons, in any month, past the horizon too.
    [[nodiscard]] double trendGpus(MonthRange months) const;
    [[nodiscard]] const std::vector<Holding>& holdings() const { return m_links->holdings; }
    /// -1 if there is no cloud.
    [[nodiscard]] int todaysCloud() const { return m_links->todaysCloud; }
    /// The clouds with credits or a spend commitment, whose bills are settled over many months.
    [[nodiscard]] const std::vector<int>& cloudsWithAccounts() const { return m_cloudsWithAccounts; }
    /// Whether a plan's cost is more than the sum of its blocks and its months.
    [[nodiscard]] bool hasPlanWideTerms() const;

    /// The reference GPUs that one of the supply's GPUs replaces on this work; 0 if it cannot run there.
    [[nodiscard]] double speed(int workload, int supply) const {
        return m_speeds[workload * m_sources.size() + supply];
    }
    [[nodiscard]] double priceIndex(int supply, int month) const {
        return m_paths.price(m_sources[supply].hardware, month);
    }
    /// The first month in which the planner may order this supply for this option.
    [[nodiscard]] int earliestOrder(int option, int supply) const;
    /// Checkpoints and data sets of the training and inference workloads.
    [[nodiscard]] double jobStorageGb() const;
    /// With the orders that each option gives.
    [[nodiscard]] Plans givenPlans() const;

private:
    struct Links {
        std::vector<Source> sources;
        std::vector<Route> routes;
        std::vector<Holding> holdings;
        int todaysCloud = -1;
    };

    Model(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const Links> links, const Model* similar);
    [[nodiscard]] static std::shared_ptr<const Links> linksOf(const Scenario& scenario);
    void readNumbers();
    void readSpeeds();

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Links> m_links;
    Demand m_demand;
    PricePaths m_paths;
    std::vector<Source> m_sources;
    std::vector<int> m_servingOrder;
    std::vector<int> m_cloudsWithAccounts;
    std::vector<double> m_speeds;
};

} // namespace waterline
