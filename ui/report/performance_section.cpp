#include "core/base/progress.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/wording/inference_tables.h"
#include "core/wording/run_tables.h"
#include "core/wording/training_tables.h"
#include "ui/figures/performance_charts.h"
#include "ui/report/sections.h"

namespace waterline {
namespace {

void describeTraining(Content& content, const TrainingStudy& study) {
    content.paragraph(trainingAccuracy(study));
    content.bullets(trainingRemarks(study));
    const int supply = study.advisedPlace.value_or(mainHardwareSupply(*study.evaluation));
    content.paragraph(fabricFinding(study, supply));
    content.table(runSideBySideTable(study, supply));
    content.chart(stepPartsChart(study), 130);
    content.table(trainingSummaryTable(study));
    content.table(trainingOptionsTable(study));
    content.chart(scalingCharts(study).cost, 170);
    content.table(trainingLayoutTable(study));
    content.table(trainingMemoryTable(study));
    content.table(trainingRunTable(study));
}

void describeInference(Content& content, const InferenceStudy& study) {
    content.paragraph(inferenceAccuracy(study));
    content.bullets(inferenceRemarks(study));
    content.table(inferenceSummaryTable(study));
    content.table(inferenceOptionsTable(study));
    content.chart(replicasChart(study), 150);
    if (study.countsTokens()) {
        content.chart(costBySpeedChart(study), 150);
    }
}

} // namespace

Content performanceSection(const ReportSource& source, Progress& progress) {
    const Scenario& scenario = source.evaluation->scenario;
    Content content;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        progress.throwIfCancelled();
        const Workload& workload = scenario.workloads[index];
        if (workload.kind() == WorkloadKind::Training) {
            content.subheading(Tr::tr("%1: %2").arg(workloadLabel(workload), workload.as<ModelWork>().model));
            describeTraining(content, studyTraining(source.evaluation, index));
        } else if (workload.kind() == WorkloadKind::Inference) {
            const QString& model = workload.as<ModelWork>().model;
            content.subheading(model.isEmpty() ? workloadLabel(workload)
                                               : Tr::tr("%1: %2").arg(workloadLabel(workload), model));
            describeInference(content, studyInference(source.evaluation, index));
        }
    }
    return content;
}

} // namespace waterline
