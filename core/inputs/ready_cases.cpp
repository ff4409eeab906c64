#include "core/inputs/ready_cases.h"

#include "core/base/tr.h"
#include "core/inputs/inputs.h"

#include <array>

namespace waterline {
namespace {

/// An input's value in that future, from its value now. Empty where it stays.
using Change = std::optional<double> (*)(const Scenario&, InputRef, double);

bool isRentsTrend(const Scenario& scenario, InputRef input) {
    return input.spec->member == &PriceTrend::priceChange && !scenario.supplies[input.index].is<Purchase>();
}

std::optional<double> where(bool holds, double value) {
    return holds ? std::optional(value) : std::nullopt;
}

bool isProjectCost(const Scenario& scenario, InputRef input) {
    const InputHandle member = input.spec->member;
    return input.spec->owner == Owner::Supply && input.spec->type == InputType::Money &&
           input.spec->section != Section::Held &&
           (scenario.supplies[input.index].is<Purchase>() || member == &Site::setupCost ||
            member == &Site::staffPerYear || member == &Hardware::migrationCost);
}

struct Recipe {
    const char* key;
    const char* name;
    const char* description;
    Change change;
};

constexpr std::array<Recipe, 7> recipes{{
    {"demand_stalls", TR_LATER("Demand stalls"), TR_LATER("No workload grows."),
     [](const Scenario&, InputRef input, double now) {
         return where(input.spec->member == &Workload::growth && now >= 0, 0);
     }},
    {"demand_doubles", TR_LATER("Demand doubles"),
     TR_LATER("Every workload is twice its forecast from the start."),
     [](const Scenario&, InputRef input, double now) {
         return where(input.spec->member == &Workload::demandFactor, 2 * now);
     }},
    {"rents_fall", TR_LATER("Rents fall 20 % a year"),
     TR_LATER("Cloud and dedicated prices fall, but not on contracts already signed."),
     [](const Scenario& scenario, InputRef input, double now) {
         return where(isRentsTrend(scenario, input), std::min(now, -0.2));
     }},
    {"rents_rise", TR_LATER("Rents rise 10 % a year"),
     TR_LATER("Cloud and dedicated prices rise, but not on contracts already signed."),
     [](const Scenario& scenario, InputRef input, double now) {
         return where(isRentsTrend(scenario, input), std::max(now, 0.1));
     }},
    {"delivery_slips", TR_LATER("Delivery slips six months"),
     TR_LATER("Every order of owned or dedicated hardware arrives six months late."),
     [](const Scenario&, InputRef input, double now) {
         return where(input.spec->member == &Delivery::leadMonths, now + 6);
     }},
    {"costs_overrun", TR_LATER("Costs overrun 15 %"),
     TR_LATER("Everything to do with owned hardware, and all set-up, migration and staff, costs more."),
     [](const Scenario& scenario, InputRef input, double now) {
         return where(now > 0 && isProjectCost(scenario, input), now * 1.15);
     }},
    {"no_resale", TR_LATER("No resale value"),
     TR_LATER("Owned hardware is worth nothing at the end of its life."),
     [](const Scenario&, InputRef input, double) {
         return where(input.spec->member == &Purchase::residualShare, 0);
     }},
}};

} // namespace

std::vector<ReadyCase> readyCasesOf(const Scenario& scenario) {
    const std::vector<InputRef> inputs = allInputs(scenario);
    std::vector<ReadyCase> cases;
    for (const Recipe& recipe : recipes) {
        Case& future =
            cases.emplace_back(ReadyCase{recipe.key, {Tr::tr(recipe.name)}, Tr::tr(recipe.description)})
                .future;
        for (const InputRef input : inputs) {
            if (const auto value = input.spec->isNumeric()
                                       ? recipe.change(scenario, input, inputNumber(scenario, input))
                                       : std::nullopt) {
                future.changes.insert(inputPath(scenario, input),
                                      std::clamp(*value, input.spec->minimum, input.spec->maximum));
            }
        }
    }
    return cases;
}

} // namespace waterline
