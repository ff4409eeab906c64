#pragma once

#include "core/base/finding.h"
#include "core/scenario/scenario.h"

namespace waterline {

/// Why a supply or a plan cannot be recommended. `subject` is a supply unless it says otherwise.
enum class Obstacle {
    // Of a supply, against the hard requirements.
    RentedHardware,
    SharedHardware,
    OtherCountry,
    UnknownCountry,
    LateDelivery,
    LacksSkill,
    LacksRoom,
    NotForSale,
    // Of a plan, against its limits.
    SiteFull, ///< `value` servers, with room for `limit`
    OrderTooSmall,
    OrderTooLarge,
    OrderTooEarly,
    PastHorizon,
    OverBudget,          ///< `value` of capital
    OverCapitalOfYear,   ///< `value` against `limit`, in the year `subject`
    OverOperatingOfYear, ///< the same
    FailsInCase,         ///< the one named `detail`
    NothingOrderable,
    Unserved, ///< `value` of `limit` GPU-hours
    // The likely cause of the last two, which follows them.
    NoPlace,     ///< for the workload `subject`
    ArrivesLate, ///< in month `value`
    SiteLimit,   ///< room for `limit` servers
    BudgetLimit,
    NoOverflow,
    CloudCap,
    NotInCloud,
};

using Objection = Finding<Obstacle>;
using Objections = std::vector<Objection>;

/// Why work may not run on this supply. A country that is not known meets no requirement.
[[nodiscard]] Objections objectionsToPlace(const Scenario& scenario, int supply);
/// Whether its hardware has what the workload's own rules ask for. What is not known meets no rule.
[[nodiscard]] bool meetsRulesOf(const Scenario& scenario, const Workload& workload, const Supply& supply);
/// Why no more of it may be ordered, wherever it stands.
[[nodiscard]] Objections objectionsToOrdering(const Scenario& scenario, int supply);
/// Both together.
[[nodiscard]] Objections objectionsToSupply(const Scenario& scenario, int supply);

} // namespace waterline
