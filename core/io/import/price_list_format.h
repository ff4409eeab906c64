#pragma once

#include "core/io/import/import_run.h"

namespace waterline {

/// Whether the table names GPUs and has prices for them.
[[nodiscard]] bool looksLikePriceList(const TableReader& table);
/// Adds its rows to the result's offers. An offer that comes again replaces the earlier one.
void readPriceList(TableReader& table, ImportRun& run);

} // namespace waterline
