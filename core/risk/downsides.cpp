#include "core/risk/downsides.h"

#include "core/base/tr.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr double rentRise = 1.2;

void stallDemand(Scenario& world) {
    for (Workload& workload : world.workloads) {
        workload.growth = std::min(workload.growth, YearlyRate(0));
    }
}

void doubleDemand(Scenario& world) {
    for (Workload& workload : world.workloads) {
        workload.demandFactor *= 2;
    }
}

void letRentsFall(Scenario& world) {
    for (Supply& supply : world.supplies) {
        if (supply.kind != SupplyKind::Owned && supply.kind != SupplyKind::Committed) {
            supply.priceChange = std::min(supply.priceChange, YearlyRate(-0.2));
        }
    }
}

void raisePayPerUse(Scenario& world) {
    for (Supply& supply : world.supplies) {
        if (!supply.comesInBlocks()) {
            supply.pricePerNodeHour = supply.pricePerNodeHour * rentRise;
            supply.pricePerMillionInputTokens = supply.pricePerMillionInputTokens * rentRise;
            supply.pricePerMillionOutputTokens = supply.pricePerMillionOutputTokens * rentRise;
            if (supply.spotPricePerNodeHour) {
                supply.spotPricePerNodeHour = *supply.spotPricePerNodeHour * rentRise;
            }
        }
    }
}

void raiseRents(Scenario& world) {
    raisePayPerUse(world);
    for (Supply& supply : world.supplies) {
        if (supply.comesInBlocks()) {
            supply.pricePerNodeHour = supply.pricePerNodeHour * rentRise;
            supply.pricePerNodeMonth = supply.pricePerNodeMonth * rentRise;
        }
    }
}

void delayDelivery(Scenario& world) {
    for (Supply& supply : world.supplies) {
        if (supply.kind == SupplyKind::Owned || supply.kind == SupplyKind::Dedicated) {
            supply.leadMonths += 6;
        }
    }
}

void overrunCosts(Scenario& world) {
    const QStringList siteKeys{"setup_cost", "staff_per_year", "migration_cost"};
    for (const InputRef input : allInputs(world)) {
        if (input.spec->owner == Owner::Supply && input.spec->type == InputType::Money &&
            (world.supplies[input.index].kind == SupplyKind::Owned || siteKeys.contains(input.spec->key))) {
            overrideInput(world, input, withMoneyScaled(*input.spec, inputValue(world, input), 1.15));
        }
    }
}

/// Less the rise on contracts that are signed today, whose rent is fixed.
std::vector<Money> rentSpared(const Evaluation& evaluation, const Scenario& world) {
    Plans signedToday = evaluation.plans;
    for (Plan& plan : signedToday) {
        std::erase_if(plan.blocks, [](const Block& block) { return block.orderMonth > 0; });
        for (Block& block : plan.blocks) {
            block.renew = false;
        }
    }
    Scenario oldContracts = evaluation.scenario;
    raisePayPerUse(oldContracts);
    const std::vector<PlanCost> held = presentCosts(oldContracts, evaluation.demand, signedToday);
    const std::vector<PlanCost> risen = presentCosts(world, evaluation.demand, signedToday);
    std::vector<Money> spared;
    for (size_t option = 0; option < held.size(); ++option) {
        spared.push_back(held[option].presentCost - risen[option].presentCost);
    }
    return spared;
}

/// Hardware sold before the end of its life is worth something even with no residual share, so the
/// credits themselves are taken back.
std::vector<Money> resaleLost(const Evaluation& evaluation, const Scenario& world) {
    std::vector<Money> lost;
    for (const OptionResult& result : evaluation.options) {
        Money credits;
        for (int month = 0; month < result.ledger.months(); ++month) {
            credits -= result.ledger.amount(Line::Resale, month) / world.discountRate.factorAfter(month + 1);
        }
        lost.push_back(credits * (1 - world.taxRate.fraction));
    }
    return lost;
}

struct Recipe {
    const char* key;
    const char* label;
    const char* description;
    void (*change)(Scenario&) = nullptr;
    std::vector<Money> (*adjust)(const Evaluation&, const Scenario&) = nullptr;
    const char* adjustmentLabel = "";
};

constexpr std::array recipes{
    Recipe{"demand_stalls", TR_LATER("Demand stalls"), TR_LATER("No workload grows."), stallDemand},
    Recipe{"demand_doubles", TR_LATER("Demand doubles"),
           TR_LATER("Every workload is twice its forecast from the start."), doubleDemand},
    Recipe{"rents_fall", TR_LATER("Rents fall 20 % a year"),
           TR_LATER("Cloud and dedicated prices fall, but not on contracts already signed."), letRentsFall},
    Recipe{"rents_rise", TR_LATER("Rents rise 20 %"),
           TR_LATER("Cloud and dedicated prices rise at once, but not on contracts signed today."),
           raiseRents, rentSpared, TR_LATER("Rise spared on contracts signed today")},
    Recipe{"delivery_slips", TR_LATER("Delivery slips six months"),
           TR_LATER("Every order of owned or dedicated hardware arrives six months late."), delayDelivery},
    Recipe{"costs_overrun", TR_LATER("Costs overrun 15 %"),
           TR_LATER("Everything to do with owned hardware, and all set-up, migration and staff, costs more."),
           overrunCosts},
    Recipe{"no_resale", TR_LATER("No resale value"), TR_LATER("Owned hardware sells for nothing."), nullptr,
           resaleLost, TR_LATER("Resale value lost, after tax")},
};

} // namespace

std::vector<Downside> downsidesOf(const Evaluation& evaluation) {
    const HeldPlans plans(evaluation);
    std::vector<Downside> downsides;
    for (const Recipe& recipe : recipes) {
        Downside downside{recipe.key, Tr::tr(recipe.label), Tr::tr(recipe.description), evaluation.scenario};
        if (recipe.change) {
            recipe.change(downside.world);
        }
        downside.standings = plans.standingsIn(downside.world);
        downside.adjustments.resize(downside.standings.size());
        if (recipe.adjust) {
            downside.adjustments = recipe.adjust(evaluation, downside.world);
            downside.adjustmentLabel = Tr::tr(recipe.adjustmentLabel);
        }
        for (size_t option = 0; option < downside.standings.size(); ++option) {
            downside.standings[option].presentCost += downside.adjustments[option];
        }
        downsides.push_back(std::move(downside));
    }
    return downsides;
}

} // namespace waterline
