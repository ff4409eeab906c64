#pragma once

#include "core/base/progress.h"
#include "core/io/import/import_result.h"
#include "core/io/table/table_source.h"

namespace waterline {

/// The tables in these files, and in the files of any folder among them. Throws InputError.
[[nodiscard]] std::vector<TableSource> importSources(const QStringList& paths);

/// Reads the tables and merges them. Throws InputError, AmbiguousInput where an option would settle it,
/// and Cancelled.
[[nodiscard]] ImportResult importTables(const std::vector<TableSource>& sources,
                                        const ImportOptions& options = {}, Progress* progress = nullptr);

[[nodiscard]] inline ImportResult importFiles(const QStringList& paths, const ImportOptions& options = {},
                                              Progress* progress = nullptr) {
    return importTables(importSources(paths), options, progress);
}

/// How the first table would be read. Quick, and possible even where the import fails.
struct ImportPreview {
    std::optional<ImportFormat> format;
    QStringList headers;
    QMap<ColumnRole, int> columns; ///< -1 where no column has the role
    QList<QStringList> firstRows;
    QStringList parts; ///< the sheets or members, where there are several
};

[[nodiscard]] ImportPreview previewTables(const std::vector<TableSource>& sources,
                                          const ImportOptions& options);

} // namespace waterline
