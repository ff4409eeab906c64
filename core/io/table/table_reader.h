#pragma once

#include "core/io/table/cell_number.h"
#include "core/io/table/cell_text.h"
#include "core/io/table/local_clock.h"
#include "core/io/table/table_head.h"

#include "core/io/table/cell_time.h"
#include <map>

namespace waterline {

/// What the program, rather than the user, tells a reader.
struct TableHooks {
    /// Whether a column of this name is expected. Helps to tell the header from titles above it.
    std::function<bool(const QString&)> isKnownColumn;
    /// Hears of each row that is left out: totals, and rows that do not fit the header.
    /// Without it, totals are read as rows and a row that does not fit is an error.
    std::function<void(qint64 line, const QString& reason)> onSkipped;
    ProgressReport onProgress;
};

/// What the caller knows about a column. It settles only what the file leaves open.
enum class NumberKind { Any, Whole };

/// Reads any table a row at a time, in constant memory.
///
///     TableReader table(path);
///     const int gpus = table.column({"gpus", "gpu_count"});
///     while (table.next()) {
///         total += table.number(gpus).value_or(0);
///     }
///
/// Titles, empty rows and repeated headers are passed over. Cells are text until asked for as something
/// else. Where a cell can be read in two ways (1,234 or 03/04/2025), the rest of the file is searched for
/// one that shows the way; if none does, AmbiguousInput is thrown. Column -1 is always empty.
class TableReader {
public:
    /// The file's table; of several sheets or members, the one that fits best. Throws InputError.
    explicit TableReader(const QString& path, const TableOptions& options = {}, const TableHooks& hooks = {});
    explicit TableReader(TableSource source, TableOptions options = {}, TableHooks hooks = {});

    [[nodiscard]] const QString& name() const { return m_source.name; }
    [[nodiscard]] const TableSource& source() const { return m_source; }
    [[nodiscard]] const TableHead& head() const { return m_head; }
    /// As the file spells them, or "Column 1" and so on if it has no header.
    [[nodiscard]] const QStringList& headers() const { return m_head.names; }
    /// The column with the first of these names that the table has, compared by `columnKey`; else -1.
    [[nodiscard]] int column(const QStringList& names) const;

    /// For dates that the file leaves open, where its format has a rule.
    void assumeDateOrder(DateOrder order) { m_assumedDateOrder = order; }
    /// For times that are plain counts and whose column names no unit.
    void assumeTimeUnit(double seconds) { m_assumedTimeUnit = seconds; }
    /// Gives out rows with more cells than the header, for a caller that can mend them.
    void keepLongRows() { m_keepsLongRows = true; }

    [[nodiscard]] bool next();
    [[nodiscard]] qint64 line() const { return m_row.line; }
    /// "runs.csv, line 12"
    [[nodiscard]] QString place() const { return placeInFile(name(), line()); }
    [[nodiscard]] int cellCount() const { return static_cast<int>(m_row.cells.size()); }

    /// Trimmed but not decoded. Lasts until the next row.
    [[nodiscard]] std::string_view cell(int column) const {
        return column >= 0 && column < cellCount()
                   ? trimmedCell(m_row.cells[static_cast<std::size_t>(column)])
                   : std::string_view();
    }
    [[nodiscard]] QString text(int column) const { return decodedCell(cell(column)); }

    // Each of these is empty for a missing value (empty, NULL, n/a), and throws BadRow for anything else
    // that it cannot read.
    [[nodiscard]] std::optional<double> number(int column, NumberKind kind = NumberKind::Any);
    /// A number with whatever unit follows it.
    [[nodiscard]] std::optional<WrittenNumber> quantity(int column, NumberKind kind = NumberKind::Any);
    /// `clockColumn` holds the time of day, where the table has it apart from the date.
    [[nodiscard]] std::optional<Instant> time(int column, int clockColumn = -1);
    /// In seconds. A bare number is in the unit that the column names, else in `unitSeconds`.
    [[nodiscard]] std::optional<double> duration(int column, double unitSeconds = 1);

    /// An error about a cell of this row. In the sentence, %1 is the cell and %2 the name of its column.
    [[nodiscard]] BadRow badCell(int column, const QString& sentence) const;
    /// Visits every row from the first, with a reader of its own, until `visit` returns false.
    void lookAhead(const std::function<bool(const TableReader&)>& visit) const;
    /// Guesses made so far that the user should hear of.
    [[nodiscard]] const QStringList& notes() const { return m_notes; }

private:
    /// What the numbers in a column of times count.
    struct TimeScale {
        enum Kind { Epoch, SpreadsheetDays, CompactDate, Count } kind = Epoch;
        double unitSeconds = 1;
    };

    bool nextRaw();
    bool isData();
    void skip(const QString& reason);

    DecimalMark decimalMark(int column, const WrittenNumber& number, NumberKind kind);
    DateOrder dateOrder(int column);
    TimeScale timeScale(int column);
    std::optional<Instant> countedTime(int column, double count);

    TableSource m_source;
    TableOptions m_options;
    TableHooks m_hooks;
    Rows m_rows;
    TableHead m_head;
    std::size_t m_nextOfSample = 0;
    RawRow m_row;
    bool m_keepsLongRows = false;
    LocalClock m_clock;
    CellTimeCache m_times;
    std::optional<DateOrder> m_dateOrder;
    std::optional<DateOrder> m_assumedDateOrder;
    std::optional<double> m_assumedTimeUnit;
    std::map<int, DecimalMark> m_decimalMarks;
    std::map<int, TimeScale> m_timeScales;
    std::map<int, std::optional<double>> m_durationUnits;
    QStringList m_notes;
};

} // namespace waterline
