#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/demand/demand_summary.h"
#include "core/wording/forecast_text.h"
#include "core/wording/run_tables.h"
#include "core/wording/tables.h"
#include "ui/figures/capacity_charts.h"
#include "ui/figures/cost_charts.h"
#include "ui/figures/forecast_chart.h"
#include "ui/report/queue_section.h"
#include "ui/report/sections.h"

namespace waterline {

Content demandSection(const ReportSource& source) {
    const Evaluation& evaluation = *source.evaluation;
    const auto [gpuHours, meanGpus, peakGpus] = demandOverHorizon(evaluation.demand);
    Content content;
    content.lead(
        Tr::tr("Every option is priced for the same demand: %1 GPU-hours in all, with a mean of %2 GPUs in "
               "use and a peak of %3.")
            .arg(formatCompact(gpuHours), formatSignificant(meanGpus, 3), formatSignificant(peakGpus, 3)));
    content.table(demandTable(evaluation.scenario, evaluation.demand));
    for (const int workload : workloadsWithHistory(evaluation)) {
        const TrackRecord& record = evaluation.demand.workloads()[workload].outlook()->trackRecord();
        content.chart(forecastChart(evaluation, workload), 150);
        content.finding(describeTrackRecord(record));
        content.table(trackRecordTable(record));
    }
    const int option = leadingOption(evaluation);
    content.chart(demandChart(evaluation, option), 150);
    content.chart(durationChart(evaluation, option, firstFullMonth(evaluation, option)), 150);
    content.table(placedRunsTable(source.evaluation, option));
    describeQueues(content, source.evaluation);
    const Table invoice = invoiceTable(source.evaluation);
    content.table(invoice);
    if (invoice.rows.empty()) {
        content.note(
            Tr::tr("No invoice was given, so the baseline has not been checked against today's bill."));
    }
    return content;
}

} // namespace waterline
