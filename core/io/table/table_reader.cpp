#include "core/io/table/table_reader.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace waterline {
namespace {

/// Of a workbook or archive, the part with the most expected columns, then the most cells.
TableSource likeliestTable(const QString& path, const TableHooks& hooks) {
    const std::vector<TableSource> sources = tableSources(path);
    std::size_t best = 0;
    std::pair<qint64, qint64> bestScore;
    for (std::size_t index = 0; sources.size() > 1 && index < sources.size(); ++index) {
        try {
            const TableHead head = readTableHead(*sources[index].openRows({}), hooks.isKnownColumn);
            const std::pair<qint64, qint64> score(
                hooks.isKnownColumn ? std::ranges::count_if(head.names, hooks.isKnownColumn) : 0,
                head.names.size() * std::ssize(head.sample));
            if (score > bestScore) {
                best = index;
                bestScore = score;
            }
        } catch (const NotATable&) {
            continue;
        }
    }
    return sources[best];
}

} // namespace

TableReader::TableReader(const QString& path, const TableOptions& options, const TableHooks& hooks)
    : TableReader(likeliestTable(path, hooks), options, hooks) {}

TableReader::TableReader(TableSource source, TableOptions options, TableHooks hooks)
    : m_source(std::move(source)), m_options(std::move(options)), m_hooks(std::move(hooks)),
      m_rows(m_source.openRows(m_hooks.onProgress)), m_head(readTableHead(*m_rows, m_hooks.isKnownColumn)),
      m_clock(m_options.timeZone), m_dateOrder(m_options.dateOrder) {
    if (m_head.names.isEmpty()) {
        throw NotATable(name(), Tr::tr("The file is empty."));
    }
}

int TableReader::column(const QStringList& names) const {
    for (const QString& each : names) {
        if (const qsizetype index = m_head.keys.indexOf(columnKey(each)); index >= 0) {
            return static_cast<int>(index);
        }
    }
    return -1;
}

bool TableReader::next() {
    while (nextRaw()) {
        if (isData()) {
            return true;
        }
    }
    return false;
}

BadRow TableReader::badCell(int column, const QString& sentence) const {
    return {place(), sentence.arg(shownCell(cell(column)), headers().value(column))};
}

bool TableReader::nextRaw() {
    if (m_nextOfSample == m_head.sample.size()) {
        return m_rows->next(m_row);
    }
    const SampleRow& row = m_head.sample[m_nextOfSample++];
    m_row.cells.assign(row.cells.begin(), row.cells.end());
    m_row.line = row.line;
    m_row.isUnterminated = row.isUnterminated;
    return true;
}

bool TableReader::isData() {
    if (isFillerRow(m_row)) {
        return false;
    }
    const int width = static_cast<int>(headers().size());
    // Joined files repeat the header, perhaps behind a byte-order mark.
    if (m_head.hasHeader && cell(0).ends_with(m_head.header.cell(0)) && cell(1) == m_head.header.cell(1) &&
        cell(width - 1) == m_head.header.cell(width - 1) && (width > 1 || cell(0) == m_head.header.cell(0))) {
        return false;
    }
    if (m_hooks.onSkipped && isTotalsLabel(cell(0).empty() ? cell(1) : cell(0))) {
        skip(Tr::tr("It is a row of totals."));
        return false;
    }
    int filled = cellCount();
    while (filled > width && cell(filled - 1).empty()) {
        --filled;
    }
    if (filled > width && !m_keepsLongRows && !m_head.separator.empty()) {
        skip(Tr::tr("It has %1 cells where the header has %2. A value may hold an unquoted separator.")
                 .arg(filled)
                 .arg(width));
        return false;
    }
    const bool othersAreWhole = m_head.sample.size() > 1 && std::ssize(m_head.sample.front().cells) >= width;
    if (m_row.isUnterminated && cellCount() < width && othersAreWhole && m_hooks.onSkipped) {
        skip(Tr::tr("The file ends in the middle of this row. It may be truncated."));
        return false;
    }
    return true;
}

void TableReader::skip(const QString& reason) {
    if (!m_hooks.onSkipped) {
        throw BadRow(place(), reason);
    }
    m_hooks.onSkipped(line(), reason);
}

void TableReader::lookAhead(const std::function<bool(const TableReader&)>& visit) const {
    TableHooks hooks{.isKnownColumn = m_hooks.isKnownColumn, .onSkipped = [](qint64, const QString&) {}};
    if (m_hooks.onProgress) {
        hooks.onProgress = [this](double) { m_hooks.onProgress(0); }; // so that it can be cancelled
    }
    TableReader ahead(m_source, m_options, hooks);
    while (ahead.next() && visit(ahead)) {
    }
}

} // namespace waterline
