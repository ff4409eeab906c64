#pragma once

#include "core/io/import/importer.h"
#include "tests/support/testing.h"

namespace waterline::testing {

/// Imports files that are named 1.csv, 2.csv and so on.
inline ImportResult imported(const QList<QByteArray>& files, const ImportOptions& options = {}) {
    std::vector<TableSource> sources;
    for (const QByteArray& content : files) {
        sources.push_back(tableSources(QString::number(sources.size() + 1) + ".csv", content).front());
    }
    return importTables(sources, options);
}

inline QString refusalOf(const QList<QByteArray>& files, const ImportOptions& options = {}) {
    return errorOf([&] { imported(files, options); });
}

inline QString warningsOf(const ImportResult& result) {
    return result.warnings.join('\n');
}

} // namespace waterline::testing
