#include "core/base/tr.h"
#include "core/risk/risk_study.h"
#include "core/wording/confidence_text.h"
#include "core/wording/risk_tables.h"
#include "core/wording/walk_away_text.h"
#include "ui/figures/risk_charts.h"
#include "ui/report/sections.h"

#include <algorithm>

namespace waterline {
namespace {

/// Timing is a side question, and these give its chances to within two or three points.
constexpr int mostReportTimingDraws = 1000;
constexpr size_t reportTornadoBars = 8;

Sampling withAtMost(int draws, const Scenario& scenario) {
    return {std::min(draws, scenario.riskDraws), scenario.riskSeed};
}

/// Room for the axis and for a bar in each category.
void addBarChart(Content& content, ChartDescription chart) {
    const double height = 50 + 24 * static_cast<double>(chart.x.categories.size());
    content.chart(std::move(chart), height);
}

} // namespace

Content riskSection(const ReportSource& source, const RiskStudy& risk, Progress& progress) {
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
    content.finding(describeDownsides(evaluation, risk.downsides));
    content.table(downsidesTable(risk.evaluation, risk.downsides));
    content.table(exitTable(evaluation));
    if (const auto timing =
            studyTiming(evaluation, withAtMost(mostReportTimingDraws, evaluation.scenario), &progress)) {
        content.finding(describeTiming(*timing->timings, timing->odds));
        content.table(timingTable(timing->timings, timing->odds));
    }
    return content;
}

} // namespace waterline
