#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/held_plans.h"
#include "core/wording/deal_tables.h"
#include "core/wording/tables.h"
#include "ui/figures/cost_charts.h"
#include "ui/report/sections.h"

namespace waterline {

Content cashSection(const ReportSource& source) {
    const Evaluation& evaluation = *source.evaluation;
    const int leading = leadingOption(evaluation);
    const OptionResult& option = evaluation.options[leading];
    const auto compact = [&](Money amount) {
        return formatCompactMoney(amount, evaluation.scenario.currency);
    };
    Content content;
    content.lead(
        Tr::tr("Before tax, “%1” takes %2 of cash in the first 12 months and %3 in all.")
            .arg(option.label, compact(option.ledger.cash({0, monthsPerYear})), compact(option.totalCost)));
    content.chart(cumulativeCashChart(evaluation));
    content.table(returnsTable(source.evaluation));
    content.table(dealsTable(source.evaluation));
    content.chart(yearlyCashChart(evaluation, leading), 140);
    content.table(yearsTable(source.evaluation, leading));
    for (const int other : distinctOptions(evaluation)) {
        if (!evaluation.haveSamePlan(other, leading)) {
            content.table(yearsTable(source.evaluation, other));
        }
    }
    content.table(financingTable(source.evaluation, leading));
    return content;
}

} // namespace waterline
