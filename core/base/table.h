#pragma once

#include "core/base/explanation.h"
#include "core/base/units.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace waterline {

struct Cell {
    QString text;                ///< as shown
    std::optional<double> value; ///< unrounded, for copying into a spreadsheet
    Explainer explain;

    Cell() = default;
    Cell(QString shown, std::optional<double> figure = {}, Explainer explainer = {})
        : text(std::move(shown)), value(figure), explain(std::move(explainer)) {}
};

enum class RowStyle { Plain, Heading, Total };

struct TableRow {
    std::vector<Cell> cells; ///< may be fewer than the columns
    RowStyle style = RowStyle::Plain;
};

/// Figures ready to show. The window, the PDF and the commands lay out the same tables.
struct Table {
    QString title;
    QStringList headers;
    int textColumns = 1; ///< these lead and align left; the rest are figures and align right
    std::vector<TableRow> rows;
    QString note;
};

/// Whole amounts that add up to the rounded total, each within one unit of its true value.
[[nodiscard]] std::vector<Money> roundedToAddUp(const std::vector<Money>& amounts);

[[nodiscard]] Cell moneyCell(Money amount, const QString& currency, Explainer explain = {});
[[nodiscard]] Cell quantityCell(double number, int decimals = 0);
/// A dash if there is no share.
[[nodiscard]] Cell shareCell(std::optional<Share> share);
/// A dash.
[[nodiscard]] Cell emptyCell();

} // namespace waterline
