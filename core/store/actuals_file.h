#pragma once

#include "core/base/progress.h"
#include "core/history/records.h"

#include <QStringList>

namespace waterline {

struct ImportedMonths {
    std::vector<MonthFigures> months; ///< in order; at least one
    QStringList warnings;
};

/// Reads the whole months of a cloud bill, or adds up a table of month or date, GPU-hours and spend. Throws
/// InputError, naming line and cause, for a row that cannot be read or is in another currency.
[[nodiscard]] ImportedMonths readActualsFile(const QString& path, const QString& currency,
                                             Progress& progress);

} // namespace waterline
