#pragma once

#include "core/io/table/row_stream.h"

namespace waterline {

/// One table that can be read any number of times: a file, a member of an archive, or a sheet.
struct TableSource {
    QString name;        ///< for messages
    bool isPart = false; ///< of an archive or workbook, which may also hold things that are not tables
    std::function<Rows(const ProgressReport&)> openRows;
    ByteOpener openJson; ///< empty unless the table is JSON
    ByteOpener openText; ///< empty unless the table is text, which JSON is too
};

/// The tables in a file, told apart by content and never by name. There is at least one.
/// Throws InputError for a damaged archive and one past the limits. An empty or binary file throws
/// NotATable when its rows are opened.
[[nodiscard]] std::vector<TableSource> tableSources(const QString& path);
[[nodiscard]] std::vector<TableSource> tableSources(const QString& name, const QByteArray& content);

} // namespace waterline
