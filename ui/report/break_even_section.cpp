#include "core/base/tr.h"
#include "core/risk/risk_study.h"
#include "core/wording/tables.h"
#include "core/wording/walk_away_text.h"
#include "ui/figures/cost_charts.h"
#include "ui/figures/risk_charts.h"
#include "ui/report/content.h"
#include "ui/report/report_source.h"

namespace waterline {

Content breakEvenSection(const ReportSource& source, const RiskStudy& risk, Progress& progress) {
    constexpr int mapColumns = 48;
    constexpr int mapRows = 24;
    const Evaluation& evaluation = *source.evaluation;
    Content content;
    content.lead(Tr::tr("Each option signs what it would today, and then the world turns out otherwise. "
                        "Later orders follow demand."));
    content.chart(breakEvenChart(evaluation), 220);
    content.table(breakEvenTable(source.evaluation));
    const Table flips = walkAwayTable(evaluation, risk.walkAways);
    content.table(flips);
    content.note(flips.rows.empty() && !risk.walkAways.empty() ? flips.note : QString());
    if (evaluation.recommended && distinctOptions(evaluation).size() > 1) {
        content.chart(decisionMapChart(evaluation, mapDecisions(evaluation, mapAxes(mainInputs(evaluation)),
                                                                mapColumns, mapRows, &progress)),
                      220);
    }
    return content;
}

} // namespace waterline
