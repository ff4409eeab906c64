#include "ui/report/table_columns.h"

#include "ui/charts/wrapped_text.h"
#include "ui/common/column_widths.h"
#include "ui/report/typography.h"

#include <algorithm>
#include <array>

namespace waterline {
namespace {

struct ColumnNeed {
    double least = 0;   ///< without breaking a figure or an ordinary word
    double natural = 0; ///< without wrapping any cell
    double header = 0;  ///< without wrapping the header
};

std::vector<ColumnNeed> measureColumns(const Table& table, int fontPixels) {
    constexpr double longestWholeWord = 100;
    constexpr double leastForProse = 120;
    constexpr int mostHeaderLines = 4;
    constexpr double unwrapped = 1e9;
    const QFont plain = printFont(fontPixels);
    const QFont bold = printFont(fontPixels, QFont::DemiBold);
    std::vector<ColumnNeed> needs;
    for (const QString& header : table.headers) {
        const double whole = textWidth(header, bold);
        const double least =
            std::min(std::max(longestWordWidth(header, bold), whole / mostHeaderLines), longestWholeWord);
        needs.push_back({least, least, whole});
    }
    for (const TableRow& row : table.rows) {
        needs.resize(std::max(needs.size(), row.cells.size()));
        const QFont& font = row.style == RowStyle::Plain ? plain : bold;
        for (size_t column = 0; column < row.cells.size() && !spansColumns(row); ++column) {
            const Cell& cell = row.cells[column];
            const double whole = WrappedText(cell.text, font, unwrapped).width();
            const bool unbroken = cell.value && !cell.text.contains(' ');
            needs[column].natural = std::max(needs[column].natural, whole);
            needs[column].least =
                std::max(needs[column].least, unbroken ? whole : std::min(whole, leastForProse));
        }
    }
    return needs;
}

double leastWidth(const std::vector<ColumnNeed>& needs, const std::vector<int>& columns) {
    double width = -TableColumns::gap;
    for (const int column : columns) {
        width += needs[column].least + TableColumns::gap;
    }
    return width;
}

ColumnSet shareWidth(const std::vector<ColumnNeed>& needs, const std::vector<int>& columns, double width) {
    ColumnSet set{columns};
    for (const int column : columns) {
        set.widths.push_back(needs[column].least);
    }
    double spare = width - leastWidth(needs, columns);
    const auto growTowards = [&](const std::function<double(const ColumnNeed&)>& target) {
        spare -= growColumns(set.widths, spare, [&](size_t index) { return target(needs[columns[index]]); });
    };
    // Short texts are served first, so that one long source does not make every label wrap.
    growTowards([&](const ColumnNeed& need) { return std::min(need.natural, width * 0.27); });
    growTowards([&](const ColumnNeed& need) { return std::min(need.natural, width); });
    growTowards([](const ColumnNeed& need) { return need.header; });
    for (double& columnWidth : set.widths) {
        columnWidth += spare / static_cast<double>(columns.size());
    }
    return set;
}

/// The columns after the first, shared evenly among `count` sets.
std::vector<std::vector<int>> splitColumns(int columnCount, int count) {
    std::vector<std::vector<int>> sets(count, {0});
    for (int column = 1; column < columnCount; ++column) {
        sets[(column - 1) * count / (columnCount - 1)].push_back(column);
    }
    return sets;
}

} // namespace

TableColumns arrangeColumns(const Table& table, double width) {
    const std::array fonts{std::pair(11, measureColumns(table, 11)),
                           std::pair(10, measureColumns(table, 10))};
    const auto columnCount = static_cast<int>(fonts.front().second.size());
    for (int count = 1; columnCount > 0; ++count) {
        const std::vector<std::vector<int>> sets = splitColumns(columnCount, count);
        for (const auto& font : fonts) {
            const auto fits = [&](const std::vector<int>& set) {
                return leastWidth(font.second, set) <= width;
            };
            if (std::ranges::all_of(sets, fits) || count >= columnCount - 1) {
                TableColumns arranged{font.first};
                for (const std::vector<int>& set : sets) {
                    arranged.sets.push_back(shareWidth(font.second, set, width));
                }
                return arranged;
            }
        }
    }
    return {};
}

bool spansColumns(const TableRow& row) {
    return row.style == RowStyle::Heading && !row.cells.empty() &&
           std::all_of(row.cells.begin() + 1, row.cells.end(),
                       [](const Cell& cell) { return cell.text.isEmpty(); });
}

} // namespace waterline
