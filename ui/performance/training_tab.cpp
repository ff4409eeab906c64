#include "ui/performance/training_tab.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/wording/run_tables.h"
#include "core/wording/training_tables.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/messages.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/figures/performance_charts.h"
#include "ui/performance/all_reduce_view.h"
#include "ui/performance/diagnosis_view.h"
#include "ui/performance/input_slider.h"
#include "ui/performance/inputs_dialogs.h"
#include "ui/performance/kit_view.h"
#include "ui/performance/step_log_dialog.h"
#include "ui/performance/supply_picker.h"
#include "ui/workspace/view_tab.h"

#include <QLabel>
#include <bit>

namespace waterline {

TrainingTab::TrainingTab(Document& document) : ModelWorkTab(document, WorkloadKind::Training, "training") {
    addSliders();
    addSideBySide();
    addFigures();
    addTools();
}

void TrainingTab::addSliders() {
    addSideWidget(m_nodes = new InputSlider(document(), Owner::Workload, "nodes", Tr::tr("Nodes")));
    addSideWidget(m_followDeadline = makeButton(Tr::tr("Size by the deadline"), "training.followDeadline"));
    addSideWidget(m_supply = new SupplyPicker("training.supply"));
    addSideWidget(m_bandwidth = new InputSlider(document(), Owner::Supply, "network_gbps_per_node",
                                                Tr::tr("Bandwidth (Gb/s)")));
    addSideWidget(
        m_latency = new InputSlider(document(), Owner::Supply, "network_latency_us", Tr::tr("Latency (µs)")));
    addSideWidget(m_jitter =
                      new InputSlider(document(), Owner::Supply, "step_jitter", Tr::tr("Step jitter")));
    addSideWidget(m_slowNode = new InputSlider(document(), Owner::Supply, "slow_node", Tr::tr("Slow node")));
    addSideButton(Tr::tr("Fabric…"), "fabric", [this] {
        if (const int supply = m_supply->chosenIn(document().scenario()); supply >= 0) {
            editFabric(this, document(), supply);
        }
    });
    addSideButton(Tr::tr("Step times…"), "stepTimes", [this] {
        if (const int supply = m_supply->chosenIn(document().scenario()); supply >= 0) {
            loadStepTimes(this, document(), supply, m_shownNodes);
        }
    });
    connect(m_supply, &QComboBox::activated, this, [this] { invalidate(); });
    connect(m_followDeadline, &QPushButton::clicked, this, [this] {
        runOrShowError(this, Tr::tr("The change was not made."), [this] {
            document().edit(m_followDeadline->text(), [this](Scenario& scenario) {
                resetToDefault(scenario, findInput(scenario, Owner::Workload, workload(), "nodes").value());
            });
        });
    });
}

TrainingStudy TrainingTab::presentStudy() {
    TrainingStudy study = studyTraining(document().evaluation(), workload());
    setRemarks(trainingAccuracy(study), trainingRemarks(study));
    const int supply = m_supply->present(study);
    const auto site = std::ranges::find(study.sites, supply, &TrainingSite::supply);
    const Cluster& cluster = (site != study.sites.end() && site->run ? *site->run : study.reference).cluster;
    m_shownNodes = cluster.nodes();
    const int nodes = study.job().nodes.value_or(std::max(cluster.gpus / Cluster().gpusPerNode, 1));
    // The span stays while it holds the value, or the handle would jump after every drag.
    if (!study.job().nodes || nodes > m_mostNodes) {
        m_mostNodes = std::clamp(4 * static_cast<int>(std::bit_ceil(static_cast<unsigned>(nodes))), 16,
                                 mostTrainingNodes);
    }
    const double stride = std::max(m_mostNodes / 64, 1);
    m_nodes->present(workload(), {stride, 1.0 * m_mostNodes}, stride, nodes);
    m_followDeadline->setEnabled(study.job().nodes.has_value());
    if (supply >= 0) {
        m_bandwidth->present(supply, {25, 6400}, 25);
        m_latency->present(supply, {0, 500}, 1);
        m_jitter->present(supply, {0, 0.1}, 0.001);
        m_slowNode->present(supply, {0, 0.5}, 0.005);
    }
    for (QWidget* slider : {m_bandwidth, m_latency, m_jitter, m_slowNode}) {
        slider->setEnabled(supply >= 0);
    }
    return study;
}

void TrainingTab::addSideBySide() {
    QLabel* finding = headingLabel();
    finding->setObjectName("fabricFinding");
    auto* places = new TableView("runSideBySideTable");
    auto* fabrics = new TableView("fabricWorthTable");
    auto* options = new TableView("trainingOptionsTable");
    auto* run = new TableView("trainingRunTable");
    addView(
        {"places", Tr::tr("Side by side"), cardColumn({finding, places, fabrics, options, run}), [=, this] {
             const TrainingStudy study = presentStudy();
             const int supply = m_supply->present(study);
             finding->setText(fabricFinding(study, supply));
             places->setTable(runSideBySideTable(study, supply));
             fabrics->setTable(fabricWorthTable(study, supply));
             fabrics->parentWidget()->setHidden(fabrics->table().rows.empty());
             options->setTable(trainingOptionsTable(study));
             run->setTable(trainingRunTable(study));
         }});
}

void TrainingTab::addFigures() {
    ChartWidget* parts = makeChart("stepPartsChart");
    auto* summary = new TableView("trainingSummaryTable");
    auto* memory = new TableView("trainingMemoryTable");
    auto* layout = new TableView("trainingLayoutTable");
    addView({"step", Tr::tr("A step"), cardColumn({parts, summary, memory, layout}), [=, this] {
                 const TrainingStudy study = presentStudy();
                 parts->setChart(stepPartsChart(study));
                 summary->setTable(trainingSummaryTable(study));
                 memory->setTable(trainingMemoryTable(study));
                 layout->setTable(trainingLayoutTable(study));
             }});

    ChartWidget* mfu = makeChart("mfuChart");
    ChartWidget* cost = makeChart("runCostChart");
    addView({"scaling", Tr::tr("Cluster size"), cardRow({mfu, cost}), [=, this] {
                 const ScalingCharts charts = scalingCharts(presentStudy());
                 mfu->setChart(charts.mfu);
                 cost->setChart(charts.cost);
             }});
}

void TrainingTab::addTools() {
    auto* kit = new KitView;
    addView({"kit", Tr::tr("Validation kit"), scrollable(kit),
             [=, this] { kit->present(studyTraining(document().evaluation(), workload())); },
             View::Kind::Tool});
    auto* diagnosis = new DiagnosisView(document());
    addView({"diagnosis", Tr::tr("Diagnosis"), scrollable(diagnosis), [diagnosis] { diagnosis->present(); },
             View::Kind::FreeTool});
    addView(
        {"allReduce", Tr::tr("All-reduce"), scrollable(makeAllReduceView()), [] {}, View::Kind::FreeTool});
}

} // namespace waterline
