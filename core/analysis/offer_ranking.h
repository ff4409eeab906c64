#pragma once

#include "core/analysis/evaluation.h"
#include "core/base/table.h"
#include "core/catalog/offer.h"

namespace waterline {

/// The scenario's demand, planned and priced on one offer.
struct RankedOffer {
    std::optional<Offer> offer; ///< empty for a supply as the scenario has it
    OfferKind kind = OfferKind::Cloud;
    QString title;
    QString gpu;
    Money price;           ///< for a GPU-hour, or for a server; in the scenario's currency
    Provenance provenance; ///< of the price
    double speed = 1;
    Money presentCost;
    Explainer explainCost;
    QString objection; ///< why it does not fit; empty if it does
};

/// Whether blocks must carry the peaks themselves.
enum class PeakRule { OfferAlone, OverflowToCloud };

/// Each of the scenario's own supplies and each offer, cheapest first, and then those that do not fit.
/// An offer is tried exactly as putOfferInScenario would adopt it. `partial` gets the ranking as it grows.
/// Throws Cancelled if `progress` is cancelled.
[[nodiscard]] std::vector<RankedOffer>
rankOffers(const Scenario& scenario, const std::vector<Offer>& offers, PeakRule peaks, Progress& progress,
           const std::function<void(const std::vector<RankedOffer>&)>& partial = {});

/// A row for each entry, in order. Give it only those that fit.
[[nodiscard]] Table offersTable(const std::vector<RankedOffer>& ranking, const EvaluationPtr& evaluation,
                                QDate today);
/// A row for each entry, with its objection.
[[nodiscard]] Table unfitOffersTable(const std::vector<RankedOffer>& unfit);

/// "28 Nov 2026", and a remark if the price is an estimate or over six months old.
[[nodiscard]] QString describePriceDate(const Provenance& provenance, QDate today);

} // namespace waterline
