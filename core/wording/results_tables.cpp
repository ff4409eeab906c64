#include "core/wording/results_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/wording/difference_tables.h"

namespace waterline {

namespace {
using OptionCell = std::function<Cell(const SavedOption&, const QString& currency)>;

void addOptionRows(Table& table, const QString& heading, const std::vector<SavedResults>& results,
                   const OptionCell& cellOf) {
    table.rows.push_back({{heading}, RowStyle::Heading});
    QStringList done;
    for (const SavedResults& source : results) {
        for (const SavedOption& option : source.options) {
            if (done.contains(option.id)) {
                continue;
            }
            done << option.id;
            TableRow row{{option.label}};
            for (const SavedResults& column : results) {
                const SavedOption* found = column.option(option.id);
                row.cells.push_back(found ? cellOf(*found, column.outcome.currency) : Cell("–"));
            }
            if (std::any_of(row.cells.begin() + 1, row.cells.end(),
                            [](const Cell& cell) { return cell.text != "–"; })) {
                table.rows.push_back(std::move(row));
            }
        }
    }
    if (table.rows.back().style == RowStyle::Heading) {
        table.rows.pop_back();
    }
}

Cell optionalCell(std::optional<double> value, const QString& text) {
    return value ? Cell(text, value) : Cell("–");
}

} // namespace

Table resultsSideBySide(const std::vector<SavedResults>& results, const QStringList& titles) {
    Table table{.title = Tr::tr("Results"), .headers = QStringList{Tr::tr("Result")} + titles};
    table.rows = {{{Tr::tr("Recommended")}, RowStyle::Total}, {{Tr::tr("Saving against the baseline")}}};
    for (const SavedResults& column : results) {
        const Outcome& outcome = column.outcome;
        table.rows[0].cells.emplace_back(recommendedLabel(column));
        table.rows[1].cells.push_back(
            outcome.recommended.isEmpty() ? Cell("–") : moneyCell(outcome.saving, outcome.currency));
    }
    addOptionRows(table, Tr::tr("Present cost"), results,
                  [](const SavedOption& option, const QString& currency) {
                      Cell cell = moneyCell(option.presentCost, currency);
                      if (option.unservedGpuHours > 0) {
                          cell.text = Tr::tr("%1 (incomplete)").arg(cell.text);
                      }
                      return cell;
                  });
    addOptionRows(table, Tr::tr("Total cost"), results,
                  [](const SavedOption& option, const QString& currency) {
                      return moneyCell(option.totalCost, currency);
                  });
    addOptionRows(table, Tr::tr("Break-even, with every workload at the same utilization"), results,
                  [](const SavedOption& option, const auto&) {
                      return optionalCell(option.breakEvenUtilization,
                                          formatPercent(option.breakEvenUtilization.value_or(0), 1));
                  });
    addOptionRows(table, Tr::tr("Payback in months"), results, [](const SavedOption& option, const auto&) {
        return optionalCell(option.paybackMonth, formatNumber(option.paybackMonth.value_or(0)));
    });
    addOptionRows(table, Tr::tr("Orders"), results, [](const SavedOption& option, const auto&) {
        QStringList orders;
        for (const SavedOrder& order : option.orders) {
            orders << (order.month.isValid()
                           ? describeOrder(order.block.nodes, order.label,
                                           QLocale().toString(order.month, "MMMM yyyy"))
                           : Tr::tr("%1 × %2 after %n month(s)", nullptr, order.block.orderMonth)
                                 .arg(formatNumber(order.block.nodes), order.label));
        }
        return Cell(orders.isEmpty() ? "–" : formatList(orders));
    });
    return table;
}

QString recommendedLabel(const SavedResults& results) {
    const SavedOption* option = results.option(results.outcome.recommended);
    return option ? option->label : Tr::tr("None");
}

} // namespace waterline
