#include "core/analysis/tables.h"
#include "core/base/tr.h"
#include "ui/figures/cost_charts.h"
#include "ui/report/sections.h"

namespace waterline {

Content fitSection(const ReportSource& source) {
    Content content;
    content.table(facilityTable(source.evaluation, leadingOption(*source.evaluation)));
    content.table(energyTable(source.evaluation));
    return content;
}

} // namespace waterline
