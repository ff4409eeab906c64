#include "core/analysis/levers.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/labels.h"
#include "core/inputs/own_plans.h"

#include <algorithm>

namespace waterline {

namespace {

/// Those of this kind that an option uses or may order. The main one comes first, and the rest by id.
QStringList suppliesWithLevers(const Scenario& scenario, SupplyKind kind, bool withHeld) {
    QStringList ids = scenario.supplyIds(kind);
    ids.removeIf([&](const QString& id) {
        const auto usesIt = [&id](const Option& option) {
            return (option.clouds() + option.overflowFrom).contains(id) ||
                   option.planFrom.value_or(QStringList()).contains(id) ||
                   std::ranges::count(option.blocks, id, &Block::supply) > 0;
        };
        return std::ranges::none_of(scenario.options, usesIt) && !(withHeld && isHeldAlready(scenario, id));
    });
    const QString main =
        kind == SupplyKind::Cloud ? mainCloud(scenario) : supplyKinds().at(static_cast<size_t>(kind)).key;
    std::ranges::sort(ids, {}, [&main](const QString& id) { return std::pair(id != main, id); });
    return ids;
}

/// "AWS H100 SXM" for today's cloud, whose own label does not say whose it is.
QString sellerLabel(const Supply& supply) {
    const auto& hardware = supply.as<Hardware>();
    const bool isTodays = supply.id == "cloud" && !hardware.provider.isEmpty();
    return nameOrSupplyLabel(isTodays ? (hardware.provider + ' ' + hardware.gpu).trimmed() : QString(),
                             supply);
}

/// Adds a lever for each supply of one kind.
class SupplyLevers {
public:
    SupplyLevers(std::vector<Lever>& levers, const Scenario& scenario, SupplyKind kind, bool withHeld = false)
        : m_levers(levers), m_scenario(scenario), m_ids(suppliesWithLevers(scenario, kind, withHeld)) {}

    /// `hours` is how many the input's price is for, where the lever shows one for a GPU-hour.
    void addPrice(InputHandle member, const QString& key, const QString& label, double usualUsd,
                  int hours = 0) const {
        for (const QString& id : m_ids) {
            const InputRef input = inputAt(m_scenario, member, m_scenario.supplyIndex(id));
            const double per = hours > 0 ? 1.0 * hours * m_scenario.supply(id).as<Hardware>().gpusPerNode : 1;
            const double value = inputNumber(m_scenario, input) / per;
            // At zero, assumed prices that follow it would lose their proportion for good.
            add(id, leverOf(m_scenario, input, key, label,
                            value > 0 ? Range{value / 4, value * 2}
                                      : Range{0, 2 * usualUsd * m_scenario.unitsPerUsd()},
                            per));
            if (hours > 0) {
                m_levers.back().unit = Tr::tr("a GPU-hour");
            }
        }
    }

    void addRate(InputHandle member, const QString& key, const QString& label, Range usual) const {
        for (const QString& id : m_ids) {
            add(id, leverOf(m_scenario, inputAt(m_scenario, member, m_scenario.supplyIndex(id)), key, label,
                            usual));
        }
    }

private:
    void add(const QString& id, Lever lever) const {
        lever.isOneOfSeveral = m_ids.size() > 1;
        const QString name = sellerLabel(m_scenario.supply(id));
        if (lever.isOneOfSeveral || m_scenario.market.isOpen) {
            const InputHandle member = lever.input.spec->member;
            lever.label = (member == &PriceTrend::priceChange ? Tr::tr("Price trend of %1")
                           : member == &Room::pricePerKwh     ? Tr::tr("Electricity for %1")
                                                              : Tr::tr("Price of %1"))
                              .arg(name);
        }
        if (id != m_ids.first()) {
            lever.key += ':' + id;
        }
        m_levers.push_back(std::move(lever));
    }

    std::vector<Lever>& m_levers;
    const Scenario& m_scenario;
    QStringList m_ids;
};

Lever utilizationLever(const Scenario& scenario, const Demand& demand, int index) {
    const Workload& workload = scenario.workloads[index];
    const InputRef input = inputAt(scenario, &Workload::utilization, index);
    Lever lever =
        leverOf(scenario, input, "utilization:" + workload.name,
                scenario.workloads.size() == 1 ? input.spec->label()
                                               : Tr::tr("Utilization of %1").arg(workloadLabel(workload)),
                {0, 1});
    lever.value = demand.workloads()[index].utilization().fraction;
    return lever;
}

Lever growthLever(const Scenario& scenario, const Demand& demand, int index) {
    const Workload& workload = scenario.workloads[index];
    const bool isAlone = scenario.workloads.size() == 1;
    Lever lever = leverOf(
        scenario, inputAt(scenario, &Workload::growth, index), isAlone ? "growth" : "growth:" + workload.name,
        isAlone ? Tr::tr("Growth") : Tr::tr("Growth of %1").arg(workloadLabel(workload)), {-0.3, 1});
    lever.value = demand.workloads()[index].firstYearGrowth().fraction;
    lever.sliderRange = {std::min(lever.sliderRange.low, lever.value),
                         std::max(lever.sliderRange.high, lever.value)};
    return lever;
}

/// Makes a bill peakier or flatter, with its GPU-hours held.
Lever peakLever(const Scenario& scenario, int index) {
    const Workload& workload = scenario.workloads[index];
    Lever lever = leverOf(scenario, inputAt(scenario, &Spend::peakToMean, index), "peak:" + workload.name,
                          scenario.workloads.size() == 1
                              ? Tr::tr("Peak, for the same bill")
                              : Tr::tr("Peak of %1, for the same bill").arg(workloadLabel(workload)),
                          {1, 6});
    lever.apply = [index, input = lever.input](Scenario& changed, double to) {
        if (std::optional<Share>& utilization = changed.workloads[index].utilization) {
            utilization = Share(std::min(1.0, utilization->fraction * inputNumber(changed, input) / to));
        }
        changeInput(changed, input, to);
    };
    return lever;
}

std::vector<Lever> asSliders(std::vector<Lever> levers, const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    // Signatures that are held say nothing of another horizon.
    std::erase_if(levers, [](const Lever& lever) { return lever.key == "horizon"; });
    const auto count = static_cast<int>(scenario.workloads.size());
    for (int index = count - 1; index >= 0; --index) {
        if (scenario.workloads[index].is<Spend>()) {
            levers.insert(levers.begin() + 2L * count, peakLever(scenario, index));
        }
    }
    if (count > 1) {
        levers.insert(levers.begin(), overallUtilization(evaluation))->label =
            Tr::tr("Utilization of all workloads");
    }
    return levers;
}

Lever horizonLever(const Scenario& scenario) {
    Lever lever = leverOf(scenario, inputAt(scenario, &Scenario::horizonMonths), "horizon", Tr::tr("Horizon"),
                          {12, 120});
    // Every block that the user sized must still go live.
    for (const Option& option : scenario.options) {
        for (const Block& block : option.blocks) {
            lever.limits.low = std::max<double>(
                lever.limits.low, block.orderMonth + scenario.supply(block.supply).delivery().leadMonths + 1);
        }
    }
    lever.sliderRange.low = std::max(lever.sliderRange.low, lever.limits.low);
    return lever;
}

} // namespace

Lever leverOf(const Scenario& scenario, InputRef input, const QString& key, const QString& label, Range usual,
              double per) {
    const double value = inputNumber(scenario, input) / per;
    return {.key = key,
            .label = label,
            .unit = input.spec->unit(),
            .type = input.spec->type,
            .value = value,
            .sliderRange = {std::min(usual.low, value), std::max(usual.high, value)},
            .limits = {input.spec->minimum / per, input.spec->maximum / per},
            .input = input,
            .apply = [input, per](Scenario& changed, double to) { changeInput(changed, input, to * per); }};
}

std::vector<Lever> leversOf(const Scenario& scenario, const Demand& demand) {
    std::vector<Lever> levers;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        levers.push_back(utilizationLever(scenario, demand, index));
    }
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        levers.push_back(growthLever(scenario, demand, index));
    }
    const SupplyLevers clouds(levers, scenario, SupplyKind::Cloud);
    clouds.addPrice(&OnDemand::pricePerNodeHour, "cloud_price", Tr::tr("Cloud price"), 5, 1);
    clouds.addRate(&PriceTrend::priceChange, "cloud_trend", Tr::tr("Cloud price trend"), {-0.3, 0.3});
    SupplyLevers(levers, scenario, SupplyKind::Dedicated)
        .addPrice(&Rental::pricePerNodeMonth, "dedicated_price", Tr::tr("Dedicated price"), 3, hoursPerMonth);
    SupplyLevers(levers, scenario, SupplyKind::Owned)
        .addPrice(&Purchase::pricePerNode, "server_price", Tr::tr("Server price"), 300'000);
    SupplyLevers(levers, scenario, SupplyKind::Owned, true)
        .addPrice(&Room::pricePerKwh, "electricity", Tr::tr("Electricity price"), 0.2);
    levers.push_back(horizonLever(scenario));
    levers.push_back(leverOf(scenario, inputAt(scenario, &Scenario::discountRate), "discount_rate",
                             Tr::tr("Discount rate"), {0, 0.25}));
    return levers;
}

std::vector<Lever> leversOf(const Evaluation& evaluation) {
    std::vector<Lever> levers = leversOf(evaluation.scenario, evaluation.demand);
    std::erase_if(levers, [&evaluation](const Lever& lever) {
        if (lever.input.spec->owner != Owner::Supply || !evaluation.scenario.market.isOpen) {
            return false;
        }
        const Supply& supply = evaluation.scenario.supplies[lever.input.index];
        const bool isUsed = std::ranges::any_of(evaluation.options, [&](const OptionResult& option) {
            return option.ledger.cashOfSupply(lever.input.index) != Money();
        });
        const bool isTrend = lever.input.spec->member == &PriceTrend::priceChange;
        return (supply.isFromMarket && isTrend) ||
               (!isUsed && lever.input.index != evaluation.model.todaysCloud() &&
                !supply.isGiven(lever.input.spec->key));
    });
    return levers;
}

Lever overallUtilization(const Scenario& scenario, const Demand& demand) {
    const Share today = demand.utilization();
    Lever lever = leverOf(scenario, inputAt(scenario, &Workload::utilization), "utilization",
                          Tr::tr("Utilization"), {});
    lever.value = today.fraction;
    lever.sliderRange = {std::min(0.01, today.fraction), 1};
    lever.apply = [demand](Scenario& changed, double to) {
        for (int index = 0; index < std::ssize(demand.workloads()); ++index) {
            changeInput(changed, inputAt(changed, &Workload::utilization, index),
                        demand.movedUtilization(index, Share(to)).fraction);
        }
    };
    return lever;
}

Lever overallUtilization(const Evaluation& evaluation) {
    const Evaluation& base = evaluation.curvesOf ? *evaluation.curvesOf : evaluation;
    Lever lever = overallUtilization(base.scenario, base.demand);
    lever.value = evaluation.demand.utilization().fraction;
    return lever;
}

std::vector<Lever> allSliders(const Evaluation& evaluation) {
    return asSliders(leversOf(evaluation.scenario, evaluation.demand), evaluation);
}

Sliders slidersOf(const Evaluation& evaluation) {
    constexpr size_t mostWorkloadsInFull = 2;
    const auto isUsedBy = [&](std::optional<int> option, int supply) {
        return option && evaluation.options[*option].ledger.cashOfSupply(supply) != Money();
    };
    Sliders sliders;
    for (Lever& lever : asSliders(leversOf(evaluation), evaluation)) {
        const InputRef input = lever.input;
        bool isMain = lever.key.startsWith("utilization") ||
                      (input.spec->owner == Owner::Workload &&
                       evaluation.scenario.workloads.size() <= mostWorkloadsInFull);
        if (input.spec->owner == Owner::Supply && input == priceInputOf(evaluation.scenario, input.index)) {
            isMain = isUsedBy(evaluation.recommended, input.index) ||
                     isUsedBy(evaluation.runnerUp, input.index) ||
                     input.index == evaluation.model.todaysCloud();
        }
        (isMain ? sliders.main : sliders.further).push_back(std::move(lever));
    }
    return sliders;
}

} // namespace waterline
