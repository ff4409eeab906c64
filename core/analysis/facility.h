#pragma once

#include "core/cost/pricing.h"

namespace waterline {

/// What so many servers of an owned supply ask of a site, at their rated power.
struct SiteNeeds {
    double kw = 0;            ///< to supply, and as heat to remove
    std::optional<int> racks; ///< empty if neither the height of a server nor the power of a rack is known
    double kwPerRack = 0;
};

[[nodiscard]] SiteNeeds siteNeeds(const Supply& supply, int nodes);
/// The most servers that the site's power, cooling and racks allow; empty for no limit.
[[nodiscard]] std::optional<int> siteNodeLimit(const Supply& supply);
[[nodiscard]] int mostLiveNodes(const PricedPlan& priced, int supply);

} // namespace waterline
