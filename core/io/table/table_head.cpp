#include "core/io/table/table_head.h"

#include "core/base/tr.h"
#include "core/io/table/cell_number.h"
#include "core/io/table/cell_text.h"
#include "core/io/table/cell_time.h"
#include "core/io/table/table_limits.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr std::size_t sampledRows = 200;
constexpr std::size_t rowsSearchedForHeader = 30;

struct RowContent {
    int filled = 0;
    int numbers = 0;
    int times = 0;
};

RowContent contentOf(const SampleRow& row) {
    RowContent content;
    for (const std::string& cell : row.cells) {
        content.filled += cell.empty() ? 0 : 1;
        content.times += parseCellTime(cell) ? 1 : 0;
        content.numbers += parseCellNumber(cell) ? 1 : 0;
    }
    return content;
}

std::vector<SampleRow> takeSample(RowStream& rows) {
    std::vector<SampleRow> sample;
    std::size_t held = 0;
    RawRow row;
    while (sample.size() < sampledRows && held < table_limits::rowBytes && rows.next(row)) {
        if (isFillerRow(row)) {
            continue;
        }
        sample.push_back({.line = row.line, .isUnterminated = row.isUnterminated});
        for (const std::string_view cell : row.cells) {
            sample.back().cells.emplace_back(trimmedCell(cell));
            held += sizeof(std::string) + cell.size();
        }
    }
    return sample;
}

/// The row of words that has the most expected names, then the most cells. Of equals, the first, unless an
/// empty line parts it from the next, as it does titles.
std::optional<std::size_t> findHeader(const std::vector<SampleRow>& sample,
                                      const std::function<bool(const QString&)>& isKnownColumn) {
    std::optional<std::size_t> best;
    std::pair<qint64, int> bestScore;
    const int lastFilled = contentOf(sample.back()).filled;
    int valueRows = 0;
    for (std::size_t index = 0; index < std::min(sample.size(), rowsSearchedForHeader); ++index) {
        const RowContent content = contentOf(sample[index]);
        const qint64 known = std::ranges::count_if(sample[index].cells, [&](const std::string& cell) {
            return isKnownColumn && !cell.empty() && isKnownColumn(decodedCell(cell));
        });
        if (content.times > 0 || (content.numbers > 0 && (known == 0 || best))) {
            valueRows += content.filled > 2 ? 1 : 0;
            continue;
        }
        if (valueRows > 2 || (content.filled * 2 < lastFilled && known < 2)) {
            continue;
        }
        const std::pair score(content.filled > 1 ? known : 0, content.filled);
        const bool followsTitle = best && sample[index].line > sample[index - 1].line + 1 && valueRows == 0;
        if (!best || score > bestScore || (score == bestScore && followsTitle)) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

bool isUnitsRow(const SampleRow& row) {
    const RowContent content = contentOf(row);
    const auto isUnit = [](const std::string& cell) {
        const std::string word = columnKey(decodedCell(cell)).toStdString();
        return secondsInUnit(word) || cell == "%" || (cell.starts_with('(') && cell.ends_with(')')) ||
               QStringList{"utc", "gpus", "count", "tokens", "usd", "eur", "mib", "gb", "kg", "unit", "units"}
                   .contains(QString::fromStdString(word));
    };
    return content.numbers + content.times == 0 &&
           std::ranges::count_if(row.cells, isUnit) * 2 >= content.filled;
}

/// Azure's translated exports give the English name after each column's own: "Währung (Currency)".
QStringList keysOfNames(const QStringList& names) {
    static const QRegularExpression english(R"(.\(([A-Z][a-z]{2,}[A-Za-z0-9 ]*)\)$)");
    const bool isTranslated = names.size() > 4 && names.filter(english).size() * 4 > names.size() * 3;
    QStringList keys;
    for (const QString& name : names) {
        keys << columnKey(isTranslated && name.contains(english) ? english.match(name).captured(1) : name);
    }
    return keys;
}

QStringList decodedCells(const SampleRow& row) {
    QStringList texts;
    for (const std::string& cell : row.cells) {
        texts << decodedCell(cell).left(1000).simplified();
    }
    return texts;
}

} // namespace

QString TableHead::fullName(int column) const {
    return (names.value(column) + ' ' + units.value(column)).trimmed();
}

bool isFillerRow(const RawRow& row) {
    const std::string_view first = row.cells.empty() ? std::string_view() : trimmedCell(row.cells.front());
    if (!first.empty() && isDigit(first.front())) {
        return false;
    }
    const auto isRule = [](std::string_view cell) {
        return cell.find_first_not_of("-=:+ \t\x1A") == std::string_view::npos;
    };
    if (first.starts_with("```") || (first.size() <= 5 && equalsWord(first.substr(0, 4), "sep="))) {
        return true;
    }
    return std::all_of(row.cells.begin() + (first.starts_with('#') ? 1 : 0), row.cells.end(), isRule);
}

TableHead readTableHead(RowStream& rows, const std::function<bool(const QString&)>& isKnownColumn) {
    TableHead head{.sample = takeSample(rows), .separator = rows.separator()};
    if (head.sample.empty()) {
        return head;
    }
    const auto header =
        rows.startsWithHeader() ? std::optional<std::size_t>(0) : findHeader(head.sample, isKnownColumn);
    head.hasHeader = header.has_value();
    if (header) {
        for (std::size_t index = 0; index < *header; ++index) {
            head.titleLines.push_back(head.sample[index].line);
        }
        head.header = head.sample[*header];
        head.names = decodedCells(head.header);
        std::size_t firstData = *header + 1;
        if (firstData + 1 < head.sample.size() && isUnitsRow(head.sample[firstData])) {
            head.units = decodedCells(head.sample[firstData++]);
        }
        head.sample.erase(head.sample.begin(), head.sample.begin() + static_cast<std::ptrdiff_t>(firstData));
    } else {
        const std::size_t width = head.sample[head.sample.size() / 2].cells.size();
        for (std::size_t column = 1; column <= width; ++column) {
            head.names << Tr::tr("Column %1").arg(column);
        }
    }
    head.keys = keysOfNames(head.names);
    return head;
}

} // namespace waterline
