#pragma once

#include "core/inputs/supply_facts.h"
#include "core/scenario/scenario.h"

namespace waterline {

/// A contract that is on offer, outside any one scenario. It is held as a scenario with nothing but supplies,
/// so that its form and its storage come from the input table. The first supply is what is quoted, and any
/// others are commitments on it.
struct Quote {
    QString id;
    Scenario terms;

    [[nodiscard]] const Supply& supply() const { return terms.supplies.at(0); }
    [[nodiscard]] OfferKind kind() const { return offerKindOf(supply().kind()); }
    /// The nodes that it is for, with their ramp. Empty if it gives only a price.
    [[nodiscard]] std::optional<Block> block() const;
    void setBlock(const std::optional<Block>& block);
    /// For a GPU-hour, or for a server. Empty if it has none.
    [[nodiscard]] std::optional<Money> price() const;
    /// "AWS p5.48xlarge, us-east-1, 8 × H100 SXM"
    [[nodiscard]] QString title() const;
    /// Who gave the price, and when.
    [[nodiscard]] Provenance source() const;

    friend bool operator==(const Quote&, const Quote&) = default;
};

/// One to fill in. A cloud's has commitments of one and three years, which count once they have a price.
[[nodiscard]] Quote blankQuote(OfferKind kind, const QString& gpu, const QString& currency);
/// A row of the catalogue or of a price list. One of the catalogue keeps its id as its `offer`.
[[nodiscard]] Quote quoteOf(const Offer& offer, const CatalogPtr& catalog);
/// The same for every offer in the catalogue.
[[nodiscard]] std::vector<Quote> quotesOf(const CatalogPtr& catalog);

/// Marks all that it states as coming from this source.
void stampQuote(Quote& quote, const Provenance& source);

/// Why it cannot be adopted (no price, no rate for its currency); empty if it can.
[[nodiscard]] QString whyNotAdoptable(const Scenario& scenario, const Quote& quote);
/// Gives the supply all that the quote states, and drops what belonged to its former offer. A cloud's
/// commitments follow. Demand stays as it is, and so does the rate of the cloud that is paid today. Throws
/// InputError.
void adoptQuote(Scenario& scenario, int supply, const Quote& quote);

/// What one unit of the quote's currency is in the scenario's. Empty if there is no rate.
[[nodiscard]] std::optional<double> quoteExchangeRate(const Scenario& scenario, const Quote& quote);

} // namespace waterline
