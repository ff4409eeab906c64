#pragma once

#include "core/catalog/offer.h"
#include "core/catalog/price_sheet.h"
#include "core/inputs/inputs.h"

namespace waterline {

/// Holders whose every input is omitted. fillDefaults gives them values once they are in a scenario.
[[nodiscard]] Scenario blankScenario(Defaults defaults = Defaults::Typical,
                                     CatalogPtr catalog = currentCatalog());
[[nodiscard]] Workload blankWorkload(WorkloadKind kind, const QString& name);
[[nodiscard]] Supply blankSupply(SupplyKind kind, const QString& id);
[[nodiscard]] Supply blankCommitment(const QString& cloud, int years);
[[nodiscard]] Option blankOption(const QString& id);

/// Gives omitted inputs their defaults.
void fillDefaults(Scenario& scenario);
/// Also works out every assumed input anew, from the scenario's catalogue and the inputs that defaults follow
/// (offer, reference GPU, region, exchange rate, the rate paid). Entered and measured values stay.
void refreshAssumed(Scenario& scenario);
/// Puts it back to its neutral value, as if a file had left it out.
void omitInput(Scenario& scenario, InputRef input);
/// The same, and then gives it its default.
void resetToDefault(Scenario& scenario, InputRef input);

/// Enters a value, and lets follow it what must under any catalogue: a cloud's assumed commitment and spot
/// prices keep their proportion. Sliders and forms both go through it, so they mean the same as the file.
void changeInput(Scenario& scenario, InputRef input, const InputValue& value);
/// Whether its assumed values come from another catalogue than the one that it has now.
[[nodiscard]] bool hasEarlierCatalog(const Scenario& scenario);
/// Converts every amount. Without `rate` (units for one US dollar) it takes the catalogue's, and throws
/// InputError if there is none.
void changeCurrency(Scenario& scenario, const QString& currency, std::optional<double> rate = {},
                    const QString& rateDate = {});

} // namespace waterline
