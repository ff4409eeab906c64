#include "core/base/tr.h"
#include "core/wording/objection_text.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"
#include "ui/figures/cost_charts.h"
#include "ui/figures/present_cost_chart.h"
#include "ui/report/sections.h"

namespace waterline {

Content optionsSection(const ReportSource& source) {
    const Evaluation& evaluation = *source.evaluation;
    const int leading = leadingOption(evaluation);
    Content content;
    content.lead(
        Tr::tr("Present cost decides between the options. Savings are measured against the baseline: %1.")
            .arg(evaluation.options[evaluation.baseline].label));
    content.bullets(verdictOf(evaluation, source.date).cautions, Tr::tr("Check before you sign"));
    content.chart(presentCostChart(evaluation));
    content.table(optionsTable(source.evaluation));
    content.table(plansTable(source.evaluation));
    content.chart(costGroupsChart(source.evaluation));
    content.table(costLinesTable(source.evaluation));
    content.table(ordersTable(source.evaluation, leading));
    content.table(idleCapacityTable(source.evaluation));
    if (evaluation.scenario.workloads.size() > 1) {
        content.table(allocationTable(source.evaluation, leading));
    }
    return content;
}

} // namespace waterline
