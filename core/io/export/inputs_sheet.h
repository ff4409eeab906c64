#pragma once

#include "core/cost/pricing.h"
#include "core/io/export/spreadsheet.h"

#include <QDate>

namespace waterline {

/// The names of the input cells.
class InputNames {
public:
    void add(InputRef input, int element, const QString& name) {
        m_names[{input.spec, input.index, element}] = name;
    }
    /// Empty for an input without a cell.
    [[nodiscard]] QString of(InputRef input, int element = -1) const;

private:
    std::map<std::tuple<const InputSpec*, int, int>, QString> m_names;
};

/// Every input in use with its unit and source. Those that the plans' formulas read are marked as inputs.
[[nodiscard]] InputNames writeInputsSheet(Spreadsheet& book, Sheet& sheet, const Scenario& scenario,
                                          const std::vector<TracedPlan>& plans, QDate today);

} // namespace waterline
