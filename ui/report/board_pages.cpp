#include "core/base/tr.h"
#include "core/risk/risk_study.h"
#include "core/wording/advice_text.h"
#include "core/wording/future_tables.h"
#include "core/wording/risk_tables.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"
#include "core/wording/walk_away_text.h"
#include "ui/figures/cost_charts.h"
#include "ui/figures/present_cost_chart.h"
#include "ui/report/content.h"
#include "ui/report/report_source.h"

namespace waterline {
namespace {

Table firstRows(Table table, size_t count) {
    if (table.rows.size() > count) {
        table.note = Tr::tr("The full report has %n more row(s).", nullptr,
                            static_cast<int>(table.rows.size() - count));
        table.rows.resize(count);
    }
    return table;
}

} // namespace

Content boardOptionsPage(const ReportSource& source) {
    constexpr size_t mostOptions = 9;
    Content content;
    const Table quotes = firstRows(ownQuotesTable(*source.evaluation), mostOptions / 2);
    if (source.evaluation->options.size() <= mostOptions && quotes.rows.empty()) {
        content.chart(presentCostChart(*source.evaluation));
    }
    content.table(quotes);
    content.table(firstRows(optionsTable(source.evaluation), 2 * mostOptions - quotes.rows.size()));
    content.table(firstRows(plansTable(source.evaluation), mostOptions + 2));
    return content;
}

Content boardMoneyPage(const ReportSource& source) {
    const Evaluation& evaluation = *source.evaluation;
    Content content;
    content.chart(paybackChart(evaluation), 150);
    content.table(yearsTable(source.evaluation, leadingOption(evaluation)));
    content.table(invoiceTable(source.evaluation));
    return content;
}

Content boardRiskPage(const ReportSource& source, const RiskStudy& risk, Progress& /*progress*/) {
    constexpr size_t mostFlips = 6;
    constexpr qsizetype mostCautions = 8;
    const Evaluation& evaluation = *source.evaluation;
    Content content;
    content.chart(breakEvenChart(evaluation), 170);
    content.table(firstRows(walkAwayTable(evaluation, risk.walkAways), mostFlips));
    content.table(futuresTable(source.evaluation));
    content.paragraph(
        (describeDownsides(evaluation, risk.downsides) + ' ' + describeUsingLess(evaluation, risk.ways))
            .trimmed());
    content.bullets(verdictOf(evaluation, source.date).cautions.mid(0, mostCautions),
                    Tr::tr("Check before you sign"));
    return content;
}

} // namespace waterline
