#pragma once

#include "core/catalog/offer.h"
#include "core/scenario/inputs.h"

namespace waterline {

/// Holders whose every input is omitted. fillDefaults gives them values once they are in a scenario.
[[nodiscard]] Scenario blankScenario(Defaults defaults = Defaults::Typical);
[[nodiscard]] Workload blankWorkload(WorkloadKind kind, const QString& name);
[[nodiscard]] Supply blankSupply(SupplyKind kind, const QString& name);
[[nodiscard]] Supply blankCommitment(const QString& cloud, int years);
[[nodiscard]] Option blankOption(const QString& id);

/// Gives omitted inputs their defaults.
void fillDefaults(Scenario& scenario);
/// Also works out every assumed input anew, from today's catalogue and the inputs that defaults follow
/// (offer, reference GPU, region, exchange rate, the rate paid). Entered and measured values stay.
void refreshAssumed(Scenario& scenario);
/// Puts it back to its neutral value, as if a file had left it out.
void omitInput(Scenario& scenario, InputRef input);
/// The same, and then gives it its default.
void resetToDefault(Scenario& scenario, InputRef input);

/// Why this offer cannot be adopted (no on-demand price, no rate for its currency); empty if it can.
[[nodiscard]] QString whyNotAdoptable(const Scenario& scenario, const Offer& offer);
/// Gives the supply the offer's hardware and prices, replacing entered ones. A cloud's commitments follow:
/// the offer's terms are added to the options that plan from that cloud, and the others are removed.
void adoptOffer(Scenario& scenario, const QString& supplyName, const Offer& offer);

/// Units of the currency for one US dollar, if the catalogue has a rate.
[[nodiscard]] std::optional<double> catalogExchangeRate(const QString& currency);
/// Converts every amount. Without `rate` (units for one US dollar) it takes the catalogue's, and throws
/// InputError if there is none.
void changeCurrency(Scenario& scenario, const QString& currency, std::optional<double> rate = {},
                    const QString& rateDate = {});

} // namespace waterline
