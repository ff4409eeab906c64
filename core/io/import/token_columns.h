#pragma once

#include "core/io/import/column_map.h"
#include "core/io/import/import_run.h"

#include <unordered_map>

namespace waterline {

/// A row's input and output tokens. Providers differ in whether those of the cache and of reasoning are among
/// them.
class TokenColumns {
public:
    TokenColumns(const TableReader& table, const ColumnMap& map, ImportRun& run);

    /// Input, then output. Throws BadRow.
    [[nodiscard]] std::pair<double, double> ofRow(TableReader& table);

private:
    /// The columns that add up, with their scales.
    using Sum = QList<std::pair<int, double>>;

    Sum m_input;
    Sum m_output;
    int m_session = -1;
    bool m_areRunningTotals = false;
    std::unordered_map<quint64, std::pair<double, double>> m_totalsOfSession;
};

} // namespace waterline
