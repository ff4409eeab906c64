#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

// How a scenario's supplies stand to the catalogue and to what is paid today.

/// For a cloud, a dedicated or an owned supply.
[[nodiscard]] OfferKind offerKindOf(SupplyKind kind);
[[nodiscard]] SupplyKind supplyKindFor(OfferKind kind);
/// The catalogue offer that it names; null if it names none, or one that is not listed.
[[nodiscard]] const Offer* offerOf(const Scenario& scenario, const Supply& supply);
[[nodiscard]] bool namesUnlistedOffer(const Scenario& scenario, const Supply& supply);
/// Whether the user gave its provider and its price.
[[nodiscard]] bool isQuoted(const Scenario& scenario, const Supply& supply);
/// Whether the user gave its staff or its set-up.
[[nodiscard]] bool describesSite(const Supply& supply);
/// The offer whose discount for this term fits the cloud best: its own, or else another of its provider's.
/// Null if the provider lists none.
[[nodiscard]] const Offer* offerWithCommitment(const Catalog& catalog, const OnDemand& cloud, int months);
/// A provider's discount is taken to hold in its other regions, but not for its other machines.
[[nodiscard]] bool listsCommitment(const Catalog& catalog, const Offer& offer, int months);
/// For a GPU-hour, over all monthly spend. Empty unless the user gave a rate.
[[nodiscard]] std::optional<Money> ratePaid(const Scenario& scenario);

} // namespace waterline
