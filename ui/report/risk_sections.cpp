#include "core/base/tr.h"
#include "core/risk/risk_study.h"
#include "core/wording/confidence_text.h"
#include "core/wording/future_tables.h"
#include "core/wording/risk_tables.h"
#include "core/wording/walk_away_text.h"
#include "ui/figures/risk_charts.h"
#include "ui/report/sections.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr size_t reportTornadoBars = 8;

/// Room for the axis and for a bar in each category.
void addBarChart(Content& content, ChartDescription chart) {
    const double height = 50 + 24 * static_cast<double>(chart.x.categories.size());
    content.chart(std::move(chart), height);
}

} // namespace

Content riskSection(const ReportSource& source, const RiskStudy& risk, Progress& /*progress*/) {
    const Evaluation& evaluation = *source.evaluation;
    Content content;
    const ConfidenceText confidence = describeConfidence(evaluation, risk.odds);
    content.lead((confidence.sentence + ' ' + confidence.advice).trimmed());
    if (!risk.odds.inputs.empty()) {
        addBarChart(content, spreadChart(risk.evaluation, risk.odds));
        content.table(oddsTable(risk.evaluation, risk.odds));
        content.table(worthTable(evaluation, risk.odds));
    }
    addBarChart(content, tornadoChart(evaluation, risk.tornado, reportTornadoBars));
    content.table(futuresTable(source.evaluation));
    content.table(laterOrdersTable(evaluation));
    for (const Case& future : evaluation.scenario.cases) {
        content.note(Tr::tr("%1: %2").arg(future.name, describeChanges(evaluation.scenario, future)));
    }
    content.finding(describeDownsides(evaluation, risk.downsides));
    content.table(downsidesTable(risk.evaluation, risk.downsides));
    content.table(exitTable(evaluation));
    content.finding((describeSmallest(risk.ways) + ' ' + describeUsingLess(evaluation, risk.ways)).trimmed());
    content.table(waysTable(risk.ways));
    return content;
}

} // namespace waterline
