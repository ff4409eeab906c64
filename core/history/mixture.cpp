#include "core/history/mixture.h"

#include "core/base/errors.h"
#include "core/inputs/validation.h"
#include "core/planning/planner.h"

#include <algorithm>

namespace waterline {
namespace {

QStringList suppliesInPlay(const Scenario& scenario, const Option& option) {
    QStringList names = option.planFrom.value_or(QStringList())
                        << option.clouds() << option.overflowFrom << option.hostedApi;
    for (const Block& block : option.blocks) {
        names << block.supply;
    }
    for (const ExistingBlock& block : scenario.existing) {
        names << block.supply;
    }
    // Moving may be priced at the rates of today's cloud, and servers may share a site.
    return names << scenario.todaysCloud()
                 << (std::ranges::any_of(names,
                                         [&](const QString& id) {
                                             return !id.isEmpty() && scenario.supply(id).is<Purchase>();
                                         })
                         ? scenario.supplyIds(SupplyKind::Owned)
                         : QStringList());
}

bool canMoveCost(const Difference& difference, const QString& optionId, const QStringList& supplies) {
    constexpr std::array inert{Section::Invoice, Section::Weights, Section::Risk, Section::Carbon};
    if (difference.spec && std::ranges::count(inert, difference.spec->section) > 0) {
        return false;
    }
    switch (difference.owner) {
    case Owner::Scenario:
        return difference.path != "baseline";
    case Owner::Supply:
        return difference.kind == Difference::Kind::Changed && supplies.contains(difference.holder);
    case Owner::Option:
        return difference.holder == optionId;
    case Owner::Workload:
        break;
    }
    return true;
}

QString holderName(const Scenario& scenario, const Problem& problem) {
    return problem.owner == Owner::Workload ? scenario.workloads.at(problem.index).name
           : problem.owner == Owner::Supply ? scenario.supplies.at(problem.index).id
           : problem.owner == Owner::Option ? scenario.options.at(problem.index).id
                                            : QString();
}

bool isUniform(const Coalition& coalition) {
    return std::adjacent_find(coalition.begin(), coalition.end(), std::not_equal_to()) == coalition.end();
}

} // namespace

Mixture::Mixture(const Evaluation& before, const Evaluation& after, const QString& optionId,
                 const std::vector<Difference>& differences)
    : m_start(before.scenario), m_before(before.model),
      m_costBefore(before.options.at(before.scenario.optionIndex(optionId)).presentCost.amount),
      m_costAfter(after.options.at(after.scenario.optionIndex(optionId)).presentCost.amount) {
    QStringList supplies;
    for (const Scenario* scenario : {&before.scenario, &after.scenario}) {
        const Option& option = scenario->options.at(scenario->optionIndex(optionId));
        supplies += suppliesInPlay(*scenario, option);
        m_isPlanned = m_isPlanned || option.planFrom;
    }
    for (const Scenario* scenario : {&before.scenario, &after.scenario}) {
        for (const Supply& supply : scenario->supplies) {
            if (supply.is<Commitment>() && supplies.contains(supply.id)) {
                supplies << supply.as<Commitment>().cloud;
            }
            if (m_start.supplyIndex(supply.id) < 0) {
                m_start.supplies.push_back(supply);
            }
        }
    }
    std::erase_if(m_start.options, [&optionId](const Option& option) { return option.id != optionId; });
    m_start.baseline.clear();
    m_start.cases.clear();

    for (const Difference& difference : differences) {
        if (canMoveCost(difference, optionId, supplies)) {
            m_causes.push_back(&difference);
        }
    }
    std::ranges::stable_sort(m_causes, {}, &Difference::path);
}

Scenario Mixture::mixed(const Coalition& coalition) const {
    Scenario scenario = m_start;
    for (size_t cause = 0; cause < m_causes.size(); ++cause) {
        if (coalition[cause]) {
            m_causes[cause]->impose(scenario);
        }
    }
    Option& option = scenario.options.front();
    std::erase_if(option.blocks, [&scenario](const Block& block) {
        return block.orderMonth + scenario.supply(block.supply).delivery().leadMonths >=
               scenario.horizonMonths;
    });
    option.placements.removeIf([&scenario](auto rule) { return scenario.workloadIndex(rule.key()) < 0; });
    if (scenario.workloads.empty()) {
        Workload& idle = scenario.workloads.emplace_back();
        idle.name = "idle";
        idle.work = SteadyUse{1};
        idle.utilization = Share(0);
    }
    return scenario;
}

double Mixture::presentCost(const Coalition& coalition, Progress& progress) const {
    if (isUniform(coalition)) {
        return !coalition.empty() && coalition.front() ? m_costAfter : m_costBefore;
    }
    const Scenario scenario = mixed(coalition);
    if (const std::vector<Problem> problems = findProblems(scenario); !problems.empty()) {
        const auto clashes = [&, name = holderName(scenario, problems.front())](const Difference& cause) {
            return cause.owner == problems.front().owner && cause.holder == name;
        };
        return costTogether(coalition, clashes, progress);
    }
    try {
        const Model model(scenario, &m_before);
        const std::array plans{planOption(model, {}, 0, &progress)};
        return presentCosts(model, plans).front().presentCost.amount;
    } catch (const InputError&) {
        // A model that does not fit the GPUs that this mixture gives it.
        const auto shapesDemand = [](const Difference& cause) {
            return cause.owner == Owner::Workload || cause.path == "reference_gpu";
        };
        return costTogether(coalition, shapesDemand, progress);
    }
}

double Mixture::costTogether(const Coalition& coalition, const Selector& clashes, Progress& progress) const {
    Coalition withNone = coalition;
    Coalition withAll = coalition;
    for (size_t cause = 0; cause < m_causes.size(); ++cause) {
        if (clashes(*m_causes[cause])) {
            withNone[cause] = false;
            withAll[cause] = true;
        }
    }
    if (withNone == coalition || withAll == coalition) {
        // They are together already, so the clash is with something else: take everything together.
        return (m_costBefore + m_costAfter) / 2;
    }
    return (presentCost(withNone, progress) + presentCost(withAll, progress)) / 2;
}

} // namespace waterline
