#pragma once

#include "core/analysis/evaluation.h"

#include <QByteArray>

namespace waterline {

/// A row for each option and month, and a column for each ledger line. It never depends on the locale,
/// except for the names of standard options.
[[nodiscard]] QByteArray ledgerCsv(const Evaluation& evaluation);

} // namespace waterline
