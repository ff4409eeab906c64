#pragma once

#include "core/inputs/quote.h"

namespace waterline {

// Supplies and options that people add to the standard ones.

/// The baseline's cloud, else today's; empty if there is none.
[[nodiscard]] QString mainCloud(const Scenario& scenario);
/// Whether the company already has hardware or a contract of this supply.
[[nodiscard]] bool isHeldAlready(const Scenario& scenario, const QString& supply);
/// Makes today's cloud stay today's, whatever is adopted or added next.
void keepTodaysCloud(Scenario& scenario);

/// The clouds on the market's shortlist.
[[nodiscard]] QStringList marketClouds(const Scenario& scenario);
/// An option in which the supply carries all demand: a cloud with its commitments, or planned blocks with the
/// main cloud until they arrive. With `overflows`, that cloud takes the peaks too.
[[nodiscard]] Option optionOfSupply(const Scenario& scenario, const Supply& supply, bool overflows);

/// Adds the supply under a free id, and lets the options that mix its like plan from it. Returns its
/// position.
int addToPlans(Scenario& scenario, Supply supply);
/// Adds a supply with typical values, and an option that uses it. Returns its position.
int addSupplyWithOption(Scenario& scenario, SupplyKind kind, const QString& wantedId);
/// Adds a commitment to the cloud, at its on-demand price until another is entered. Returns its position.
int addCommitment(Scenario& scenario, const QString& cloud);
/// Removes the cloud's other commitments of the same term whose price is only assumed.
void dropGuessesBeside(Scenario& scenario, int commitment);
/// Adds servers that the company already has, as a supply of their own on the GPU that demand is counted in.
void addServersAlreadyOwned(Scenario& scenario);
/// Adds a contract that still runs, as a supply of its own: a commitment on today's cloud, or a rental.
void addContractAlreadyHeld(Scenario& scenario, SupplyKind kind);
/// Whether the company has it already, and no option can order more. Its prices are then facts.
[[nodiscard]] bool isOnlyHeld(const Scenario& scenario, const QString& supply);
/// Keeps an option that sells the company's servers now exactly while all of them have a sale price.
void matchSellingOption(Scenario& scenario);
/// Adopts the quote for a supply of its own, and returns that supply's id. A rental or a server takes the
/// place of the standard one while nothing has been chosen or entered for that.
QString putQuoteInScenario(Scenario& scenario, const Quote& quote);

/// The position of the first hosted API. If there is none, adds one, and an option that sends it all
/// inference.
int ensureHostedApi(Scenario& scenario);
/// Removes the first hosted API, and the options that use it.
void removeHostedApi(Scenario& scenario);

/// The GPUs of the option that stands for the size that the user has in mind, if there is one.
[[nodiscard]] std::optional<int> sizeInMind(const Scenario& scenario, const Supply& supply);

/// Keeps an option that orders this many GPUs now, rounded up to an order that can be placed, renews them,
/// and leaves the rest to the cloud. Without a size, removes it.
void setSizeInMind(Scenario& scenario, int supply, std::optional<int> gpus, const Ramp& ramp = {});
/// That option's position; -1 if there is none, or if its blocks have since been made into something else.
[[nodiscard]] int sizedOptionOf(const Scenario& scenario, const Supply& supply);

/// Today's cloud becomes this provider's usual offer for today's GPU, with the commitments that it lists.
void setTodaysProvider(Scenario& scenario, const QString& provider);

} // namespace waterline
