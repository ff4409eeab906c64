#pragma once

#include "core/io/export/inputs_sheet.h"

#include <unordered_map>

namespace waterline {

/// Where a ledger sheet numbers its months.
constexpr int monthRow = 2;
constexpr int firstMonthColumn = 3;

/// Turns the engine's formulas into a spreadsheet's. A simulated value or a named step gets a cell of its
/// own below the ledger, in the month that first needs it, so that each formula stays short enough to read.
class Workings {
public:
    Workings(const Scenario& scenario, const InputNames& names, Sheet& sheet, int firstRow)
        : m_scenario(scenario), m_names(names), m_sheet(sheet), m_nextRow(firstRow) {}

    /// The sum of the entries, which share a month.
    [[nodiscard]] Calculation sumOf(const std::vector<const TracedEntry*>& entries);

private:
    enum class Binding { Sum, Product, Power, Atom };

    struct Text {
        QString text;
        Binding binding = Binding::Atom;

        [[nodiscard]] QString boundAtLeast(Binding least) const {
            return binding < least ? '(' + text + ')' : text;
        }
    };

    struct WorkingRow {
        int row = 0;
        std::map<int, QString> contentByMonth;
    };

    [[nodiscard]] Text textOf(const Formula& formula, const TracedEntry& entry);
    [[nodiscard]] Text operationText(const Formula& formula, const TracedEntry& entry);
    [[nodiscard]] Text place(const QString& label, const Calculation& content, CellStyle style,
                             const TracedEntry& entry);
    [[nodiscard]] Text shortened(const Text& text, double value, const TracedEntry& entry);

    const Scenario& m_scenario;
    const InputNames& m_names;
    Sheet& m_sheet;
    int m_nextRow;
    std::unordered_map<const Formula*, Text> m_texts;
    std::map<std::tuple<QString, int, Look>, std::vector<WorkingRow>> m_rows; ///< by label and supply
};

} // namespace waterline
