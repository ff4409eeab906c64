#pragma once

#include "core/io/import/column_map.h"

namespace waterline {

/// From the header and first rows, and from the roles that the user has given. Empty if nothing fits.
[[nodiscard]] std::optional<ImportFormat> detectFormat(const TableReader& table,
                                                       const QMap<ColumnRole, QString>& corrections);

/// For a table that was not recognised: the formats that it is most like, and how to export each.
[[nodiscard]] QString nearestFormatsAdvice(const TableReader& table);

} // namespace waterline
