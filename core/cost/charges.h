#pragma once

#include "core/cost/books.h"

// The cost formulas. docs/cost-model.md states each once, with a worked example.
namespace waterline {

/// What a block costs whether it is used or not: rent, or purchase, upkeep, depreciation and resale.
void priceBlock(Books& books, const LiveBlock& block);
void priceRentedBlock(Books& books, const LiveBlock& block);
void priceOwnedBlock(Books& books, const LiveBlock& block);

/// A month's rent of committed or dedicated nodes ordered in this month.
[[nodiscard]] Figure monthlyRent(const Books& books, int supply, int nodes, int orderMonth);

struct Purchase {
    Figure servers;
    Figure fabric;
    Figure capital; ///< both together
};

[[nodiscard]] Purchase purchaseOf(const Books& books, const LiveBlock& block);

/// Pays for `capital` by the loan or lease that the block's supply names.
void priceLoan(Books& books, const LiveBlock& block, Figure capital);
void priceLease(Books& books, const LiveBlock& block, Figure capital);

/// The first use of a dedicated or owned supply.
struct Opening {
    int supply = 0;
    int orderMonth = 0;
    MonthRange live; ///< from its first live month to its last
    int cloud = -1;  ///< that the work moves out of
};

/// One for each dedicated or owned supply that these blocks use and that the company does not have already.
[[nodiscard]] std::vector<Opening> openingsOf(const Scenario& scenario, const Option& option,
                                              std::span<const LiveBlock> blocks);
/// What is paid once for it: set-up, moving, fit-out and storage hardware.
void priceOpening(Books& books, const Opening& opening, const Demand& demand);

/// What depends on how a month was served, and staff. `committedRent` is that month's, by cloud supply.
void priceMonth(Books& books, int month, const MonthUse& use, std::span<const Figure> committedRent);

/// A cloud's charges for GPUs and what goes with them; `dataCharges` count towards support.
void priceCloudMonth(Books& books, int month, int cloud, const MonthUse& use, Figure committedRent,
                     Figure dataCharges);
void priceApiMonth(Books& books, int month, int supply, const SupplyUse& use);
void priceEnergy(Books& books, int month, int supply, const SupplyUse& use);

/// What an owned supply's live servers draw in a month, cooling included.
[[nodiscard]] Figure monthlyKwh(const Books& books, int supply, const SupplyUse& use);

/// Checkpoints and data sets of the training and inference workloads.
[[nodiscard]] double jobStorageGb(const Demand& demand);

} // namespace waterline
