#pragma once

#include "core/analysis/evaluation.h"
#include "core/base/table.h"

namespace waterline {

// What the tables of training and of inference have in common.

/// `gpuHours` at that cost, with its explanation.
[[nodiscard]] Cell busyCostCell(const QString& title, double gpuHours, Money rate, const QString& currency);

/// A measure of output, such as a run or a million tokens.
struct OutputUnit {
    QString header;
    double count = 0; ///< over the horizon
};

/// A row for each option: the workload's share of its total cost, and that over each unit.
[[nodiscard]] Table unitCostsTable(const Evaluation& evaluation, int workload,
                                   const std::vector<OutputUnit>& units);

/// A row with a cell for each site that has a result, and a dash for the others.
template <typename Site, typename CellOf>
void addSiteRow(Table& table, const std::vector<Site>& sites, const QString& label, const CellOf& cellOf,
                RowStyle style = RowStyle::Plain) {
    TableRow row{{label}, style};
    for (const Site& site : sites) {
        row.cells.push_back(site.hasResult() ? Cell(cellOf(site)) : Cell("–"));
    }
    table.rows.push_back(std::move(row));
}

template <typename Site>
[[nodiscard]] Table siteTable(const QString& title, const std::vector<Site>& sites) {
    Table table{.title = title, .headers = {QString()}};
    for (const Site& site : sites) {
        table.headers << site.label;
    }
    return table;
}

[[nodiscard]] Cell numberCell(double value, int decimals = 0);

[[nodiscard]] Cell durationCell(double seconds);

[[nodiscard]] Cell gibibytesCell(double bytes);

/// False for an offer of the catalogue that the verdict does not rest on.
[[nodiscard]] bool isWorthRemarks(const Evaluation& evaluation, int supply);
/// Whether the model does not decide this supply's speed, or has no measurement for its GPU. Often empty.
[[nodiscard]] QStringList hardwareRemarks(const Supply& supply, const Accelerator& gpu);

} // namespace waterline
