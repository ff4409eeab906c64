#pragma once

#include "core/io/table/table_source.h"

namespace waterline {

struct SampleRow {
    std::vector<std::string> cells; ///< trimmed
    qint64 line = 0;
    bool isUnterminated = false;

    [[nodiscard]] std::string_view cell(int column) const {
        return column >= 0 && column < std::ssize(cells) ? cells[static_cast<std::size_t>(column)]
                                                         : std::string_view();
    }
};

/// The start of a table: its header, and the first rows below it, from which a format is recognised.
struct TableHead {
    bool hasHeader = false;
    SampleRow header;
    QStringList names;
    QStringList keys;  ///< `columnKey` of each name
    QStringList units; ///< from a row of units below the header, if there is one
    std::vector<SampleRow> sample;
    std::vector<qint64> titleLines; ///< above the header
    std::string separator;

    /// The name with its unit from the row below.
    [[nodiscard]] QString fullName(int column) const;
};

/// Whether a row holds nothing: empty cells, a rule of dashes, a comment, a code fence or "sep=;".
[[nodiscard]] bool isFillerRow(const RawRow& row);

/// Takes the first rows from the stream. `isKnownColumn` may be empty.
[[nodiscard]] TableHead readTableHead(RowStream& rows,
                                      const std::function<bool(const QString&)>& isKnownColumn);

} // namespace waterline
