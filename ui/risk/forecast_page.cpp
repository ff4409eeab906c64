#include "ui/risk/forecast_page.h"

#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/wording/forecast_text.h"
#include "ui/figures/forecast_chart.h"

#include <utility>

namespace waterline {

ForecastPage::ForecastPage(Document& document)
    : RiskPage(document, Pace::EveryMove), m_picker(new ChoiceBox("forecast.workload", Tr::tr("Workload"))) {
    addWidget(m_picker);
    m_finding = addNotice("forecast.finding");
    m_chart = addChart("forecastChart");
    m_record = addTable("trackRecordTable");
    connect(m_picker, &QComboBox::activated, this, [this] { invalidate(); });
}

void ForecastPage::refresh() {
    const Evaluation& evaluation = *document().evaluation();
    if (const std::vector<int> workloads = workloadsWithHistory(evaluation);
        std::exchange(m_workloads, workloads) != workloads) {
        m_picker->clear();
        for (const int workload : workloads) {
            m_picker->addItem(workloadLabel(evaluation.scenario.workloads[workload]), workload);
        }
    }
    m_picker->setVisible(m_workloads.size() > 1);
    setStatus({});
    if (m_workloads.empty()) {
        return;
    }
    const int workload = m_picker->currentData().toInt();
    const WorkloadDemand& demand = evaluation.demand.workloads()[workload];
    const TrackRecord& record = demand.outlook()->trackRecord();
    const bool isGood = record.grade == TrackRecord::Grade::Good && demand.isForecast();
    m_finding->setTone(isGood ? Tone::Good : Tone::Warning);
    m_finding->setText((describeTrackRecord(record) + ' ' +
                        (isGood ? QString() : describeWeakHistory(*demand.outlook(), demand.isForecast())))
                           .trimmed());
    fill(m_chart, forecastChart(evaluation, workload));
    m_chart->setFixedHeight(m_chart->fontMetrics().height() * 19);
    fill(m_record, trackRecordTable(record));
}

} // namespace waterline
