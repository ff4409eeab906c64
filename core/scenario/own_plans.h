#pragma once

#include "core/catalog/offer.h"
#include "core/scenario/scenario.h"

// Supplies and options that people add to the standard ones.
namespace waterline {

[[nodiscard]] SupplyKind supplyKindFor(OfferKind kind);
/// Empty for a commitment and a hosted API, which no offer stands for.
[[nodiscard]] std::optional<OfferKind> offerKindFor(SupplyKind kind);

/// The baseline's cloud, else the first; empty if there is none.
[[nodiscard]] QString mainCloud(const Scenario& scenario);

/// An option in which the supply carries all demand: a cloud with its commitments, or planned blocks with the
/// main cloud until they arrive. With `overflows`, that cloud takes the peaks too.
[[nodiscard]] Option optionOfSupply(const Scenario& scenario, const Supply& supply, bool overflows);

/// Adds a supply with typical values, and an option that uses it. Returns its name.
QString addSupplyWithOption(Scenario& scenario, SupplyKind kind, const QString& wantedName);
/// Adds a commitment to the cloud, and to the options that plan from its others.
QString addCommitment(Scenario& scenario, const QString& cloud);

/// Adopts the offer for the main supply of its kind, and returns that supply's name. Where there is none, or
/// it describes what the company already has, a new supply and option take the offer.
QString putOfferInScenario(Scenario& scenario, const Offer& offer);

/// The GPUs of the option that stands for the size that the user has in mind, if there is one.
[[nodiscard]] std::optional<int> sizeInMind(const Scenario& scenario, const Supply& supply);
/// Keeps an option that orders this many GPUs now, rounded up to an order that can be placed, renews them,
/// and leaves the rest to the cloud. Without a size, removes it.
void setSizeInMind(Scenario& scenario, int supply, std::optional<int> gpus);

} // namespace waterline
