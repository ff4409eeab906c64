#pragma once

#include "core/base/table.h"
#include "core/history/differences.h"

namespace waterline {

/// A difference as people read it.
struct DifferenceText {
    QString label;
    QString before;
    QString after;
};

[[nodiscard]] DifferenceText describeDifference(const Difference& difference);

/// A row for each difference: input, before, after.
[[nodiscard]] Table differencesTable(const std::vector<Difference>& differences);

/// A column for each scenario, and a row for each input on which they do not all agree.
[[nodiscard]] Table inputsSideBySide(const std::vector<const Scenario*>& scenarios,
                                     const QStringList& titles);

/// "3 × Own servers in month 12"
[[nodiscard]] QString describeOrder(int nodes, const QString& supply, const QString& month);

} // namespace waterline
