#pragma once

#include "core/analysis/offer_ranking.h"
#include "core/base/table.h"

namespace waterline {

/// A row for each entry, in order. Give it only those that fit.
[[nodiscard]] Table offersTable(const std::vector<RankedOffer>& ranking, const EvaluationPtr& evaluation,
                                QDate today);

/// A row for each entry, with its objection.
[[nodiscard]] Table unfitOffersTable(const std::vector<RankedOffer>& unfit);

/// "28 Nov 2026", and a remark if the price is an estimate or over six months old.
[[nodiscard]] QString describePriceDate(const Provenance& provenance, QDate today);

/// "$2.10 a GPU-hour"
[[nodiscard]] QString describeQuotedPrice(const Quote& quote, const Scenario& scenario);

} // namespace waterline
