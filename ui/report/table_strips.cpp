#include "core/base/tr.h"
#include "ui/report/strip.h"
#include "ui/report/table_columns.h"
#include "ui/report/typography.h"

#include <QPainter>

namespace waterline {
namespace {

constexpr double cellInset = 4;

class TableSetter {
public:
    TableSetter(const Table& table, const ColumnSet& set, int fontPixels, double width)
        : m_table(table), m_set(set), m_width(width), m_plain(printFont(fontPixels)),
          m_bold(printFont(fontPixels, QFont::DemiBold)) {}

    void addTo(Strips& strips, const QString& title) const {
        constexpr size_t mostRowsKeptWhole = 14;
        constexpr size_t leastRowsOnAPage = 3;
        const Strip header = headerStrip();
        const WrappedText titleText(title, printFont(13, QFont::DemiBold), m_width, 1.1);
        Strip top = joined({textStrip(titleText, printed::text), header});
        top.spaceBefore = title.isEmpty() ? 6 : 18;
        top.keepWithNext = true;
        strips.push_back(top);
        const WrappedText continued(m_table.title.isEmpty() ? QString()
                                                            : Tr::tr("%1 (continued)").arg(m_table.title),
                                    printFont(10), m_width);
        const auto repeated =
            std::make_shared<const Strip>(joined({textStrip(continued, printed::muted), header}));
        const size_t count = m_table.rows.size();
        for (size_t index = 0; index < count; ++index) {
            const TableRow& row = m_table.rows[index];
            Strip& strip = strips.emplace_back(rowStrip(row));
            strip.header = repeated;
            strip.keepWithNext =
                index + 1 < count && (count <= mostRowsKeptWhole || index + 1 < leastRowsOnAPage ||
                                      index + leastRowsOnAPage >= count || row.style == RowStyle::Heading ||
                                      m_table.rows[index + 1].style == RowStyle::Total);
        }
    }

private:
    struct PlacedCell {
        WrappedText text;
        QRectF box;
        Qt::Alignment alignment;
    };

    /// The cells side by side, and the height of the tallest.
    [[nodiscard]] std::pair<std::vector<PlacedCell>, double> placeCells(const QStringList& texts,
                                                                        const QFont& font) const {
        std::vector<PlacedCell> cells;
        double left = cellInset;
        double height = 0;
        for (size_t index = 0; index < m_set.columns.size(); ++index) {
            const int column = m_set.columns[index];
            const WrappedText text(texts.value(column), font, m_set.widths[index], 1.04);
            cells.push_back({text, QRectF(left, 0, m_set.widths[index], 0),
                             column < m_table.textColumns ? Qt::AlignLeft : Qt::AlignRight});
            left += m_set.widths[index] + TableColumns::gap;
            height = std::max(height, text.height());
        }
        return {cells, height};
    }

    [[nodiscard]] Strip headerStrip() const {
        const auto placed = placeCells(m_table.headers, m_bold);
        const double height = placed.second + 6;
        const auto draw = [cells = placed.first, height, width = m_width](QPainter& painter) {
            painter.setPen(printed::muted);
            for (const PlacedCell& cell : cells) {
                cell.text.draw(painter, cell.box.translated(0, height - 4), cell.alignment | Qt::AlignBottom);
            }
            drawRule(painter, height - 0.5, width, printed::text, 0.9);
        };
        return {height, draw, 5};
    }

    [[nodiscard]] Strip rowStrip(const TableRow& row) const {
        constexpr double padding = 3;
        QStringList texts;
        for (const Cell& cell : row.cells) {
            texts << cell.text;
        }
        auto placed = placeCells(spansColumns(row) ? QStringList() : texts,
                                 row.style == RowStyle::Plain ? m_plain : m_bold);
        if (spansColumns(row)) {
            const WrappedText text(texts.first(), m_bold, m_width - 2 * cellInset, 1.04);
            placed = {{{text, QRectF(cellInset, 0, m_width, 0), Qt::AlignLeft}}, text.height()};
        }
        const double top = row.style == RowStyle::Heading ? 3 * padding : padding;
        const double height = top + placed.second + padding;
        const auto draw = [cells = placed.first, top, height, width = m_width,
                           style = row.style](QPainter& painter) {
            if (style == RowStyle::Total) {
                painter.fillRect(QRectF(0, 0, width, height), printed::wash);
            }
            painter.setPen(style == RowStyle::Heading ? printed::accent : printed::text);
            for (const PlacedCell& cell : cells) {
                cell.text.draw(painter, cell.box.translated(0, top), cell.alignment);
            }
            drawRule(painter, height - 0.3, width, printed::rule, 0.6);
        };
        return {height, draw};
    }

    const Table& m_table;
    const ColumnSet& m_set;
    double m_width;
    QFont m_plain;
    QFont m_bold;
};

} // namespace

Strips stripsOf(const Table& table, double width) {
    const TableColumns arranged = arrangeColumns(table, width - 2 * cellInset);
    Strips strips;
    for (const ColumnSet& set : arranged.sets) {
        const bool titled = strips.empty() || table.title.isEmpty();
        TableSetter(table, set, arranged.fontPixels, width)
            .addTo(strips, titled ? table.title : Tr::tr("%1 (continued)").arg(table.title));
    }
    if (!table.note.isEmpty() && !strips.empty()) {
        strips.back().keepWithNext = true;
        strips.push_back(textStrip({table.note, printFont(10), width, 1.15}, printed::muted, 6));
    }
    return strips;
}

} // namespace waterline
