#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

/// Why the market leaves an offer out before it looks at the workloads.
enum class Screen { Passes, NoPrice, NotForSale, KindOfSeller, Provider, OtherGpu, SmallerGpu, Quoted };

[[nodiscard]] Screen screenOffer(const Scenario& scenario, const Offer& offer);
/// Up to three providers to ask about the like of this supply, its own first and then by list price.
[[nodiscard]] QStringList providersToAsk(const Scenario& scenario, int supply);
/// The maker's name for a server, which names no provider.
[[nodiscard]] QString sellerName(const Offer& offer);

/// Who sells it: its provider, or a server's maker. Empty if that is not known.
[[nodiscard]] QString sellerOf(const Scenario& scenario, const Supply& supply);

/// Its seller, or else its own name.
[[nodiscard]] QString placeLabel(const Scenario& scenario, const Supply& supply);

} // namespace waterline
