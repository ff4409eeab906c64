#pragma once

#include "core/base/table.h"
#include "core/scenario/inputs.h"

namespace waterline {

/// A changed input, or a workload, supply or option that was added or removed.
struct Difference {
    enum class Kind { Changed, Added, Removed };

    Kind kind = Kind::Changed;
    Owner owner = Owner::Scenario;
    QString holder; ///< the name of its workload, supply or option
    const InputSpec* spec = nullptr;
    QString path; ///< "supplies.aws.price_per_node_hour"; "workloads.Training" for a whole workload
    QString label;
    QString before;
    QString after;
    /// Makes the change in a copy of the earlier scenario that has the supplies of both. It refers to the
    /// later scenario.
    std::function<void(Scenario&)> apply;
};

/// The earlier scenario in the terms of the later: in its currency, with a renamed workload under its new
/// name, and with another name for a supply whose name now stands for another kind.
[[nodiscard]] Scenario alignedWith(Scenario before, const Scenario& after);

[[nodiscard]] std::vector<Difference> differencesBetween(const Scenario& before, const Scenario& after);

/// A row for each difference: input, before, after.
[[nodiscard]] Table differencesTable(const std::vector<Difference>& differences);

/// A column for each scenario, and a row for each input on which they do not all agree.
[[nodiscard]] Table inputsSideBySide(const std::vector<const Scenario*>& scenarios,
                                     const QStringList& titles);

} // namespace waterline
