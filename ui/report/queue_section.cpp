#include "ui/report/queue_section.h"

#include "core/analysis/model_work_costs.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/inputs/queue_inputs.h"
#include "core/wording/queue_tables.h"
#include "ui/figures/queue_chart.h"

#include <algorithm>

namespace waterline {

void describeQueues(Content& content, const EvaluationPtr& evaluation) {
    const Scenario& scenario = evaluation->scenario;
    for (int workload = 0; workload < std::ssize(scenario.workloads); ++workload) {
        const std::vector<int> supplies = clusterSupplies(evaluation->model, workload);
        if (!hasJobLog(scenario.workloads[workload]) || supplies.empty()) {
            continue;
        }
        const int main = mainHardwareSupply(*evaluation);
        const int supply = std::ranges::count(supplies, main) > 0 ? main : supplies.front();
        const QueueStudy study =
            studyQueue(evaluation, workload, supply, plannedCloudWait(*evaluation, workload, supply));
        const QueueDetail detail = queueDetail(study, study.typicalPoint().nodes);
        content.subheading(Tr::tr("%1: %2").arg(workloadLabel(scenario.workloads[workload]),
                                                supplyLabel(scenario.supplies[study.supply])));
        content.paragraph(waitRequirementText(study));
        content.chart(queueChart(study, detail.point), 150);
        content.table(teamCostsTable(study, detail));
        content.table(replayCheckTable(study.check));
    }
}

} // namespace waterline
