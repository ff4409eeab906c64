#include "ui/jobs/waiting_page.h"

#include "core/analysis/model_work_costs.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/labels.h"
#include "core/inputs/queue_inputs.h"
#include "core/wording/queue_tables.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/job_runner.h"
#include "ui/common/messages.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/figures/queue_chart.h"
#include "ui/forms/choice_box.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSizePolicy>
#include <QVBoxLayout>
#include <QWidgetList>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace waterline {

namespace {

/// Its first entry is for none, with the data -1.
void listHours(ChoiceBox& box, const QString& none, const QString& some, std::optional<double> chosen) {
    box.clear();
    box.addItem(none, -1.0);
    for (const double hours : std::set<double>{0, 0.5, 1, 2, 4, 8, 12, 24, 48, chosen.value_or(0)}) {
        box.addItem(some.arg(formatSignificant(hours)), hours);
    }
    box.select(chosen.value_or(-1.0));
}

std::optional<double> hoursIn(const ChoiceBox& box) {
    return box.currentIndex() > 0 ? std::optional(box.currentData().toDouble()) : std::nullopt;
}

} // namespace

WaitingPage::WaitingPage(Document& document)
    : WorkspaceTab(document, Pace::WhenSettled),
      m_workloads(new ChoiceBox("waiting.workload", Tr::tr("Workload"))),
      m_supplies(new ChoiceBox("waiting.supply", Tr::tr("Offer"))),
      m_scheduler(new ChoiceBox("waiting.scheduler", Tr::tr("Scheduler"))),
      m_packing(new ChoiceBox("waiting.packing", Tr::tr("Nodes"))),
      m_cloudAfter(new ChoiceBox("waiting.cloudAfter", Tr::tr("Jobs in the cloud"))),
      m_required(new ChoiceBox("waiting.required", Tr::tr("Jobs must start within"))),
      m_requirement(mutedLabel()), m_chart(makeChart("waitingChart", 250)),
      m_teams(new TableView("teamWaitsTable")), m_sizes(new TableView("jobSizesTable")),
      m_check(new TableView("replayCheckTable")), m_runner(new JobRunner(this)) {

    m_requirement->setObjectName("waiting.requirement");
    auto* side = new QWidget;
    side->setFixedWidth(240);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_workloads);
    column->addWidget(m_controls = makeControls());
    column->addWidget(m_requirement);

    column->addStretch();
    QScrollArea* sideArea = scrollable(side);
    sideArea->setFixedWidth(256);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(sideArea);
    row->addWidget(scrollable(m_results = makeResults()), 1);

    connect(m_chart, &ChartWidget::markerMoved, this, &WaitingPage::moveMarker);
    connect(m_runner, &JobRunner::busyChanged, this, &WaitingPage::setWorking);
    connect(m_runner, &JobRunner::failed, &document, &Document::failed);
    connect(&document, &Document::opened, this, [this] {
        m_runner->cancel();
        m_study = nullptr;
        m_nodes = 0;
        m_hasChosenCloud = false;
        m_supplies->clear();
    });
    for (ChoiceBox* box : {m_workloads, m_supplies, m_cloudAfter}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            m_hasChosenCloud = m_hasChosenCloud || box == m_cloudAfter;
            m_nodes = box == m_cloudAfter ? m_nodes : 0;
            invalidate();
        });
    }
}

QWidget* WaitingPage::makeControls() {
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    for (ChoiceBox* box : {m_supplies, m_scheduler, m_packing, m_cloudAfter, m_required}) {
        column->addWidget(box);
    }
    for (const Choice& choice : anySpec(&MeasuredUse::scheduler).choices) {
        m_scheduler->addItem(choice.text(), choice.key);
    }
    connect(m_scheduler, &QComboBox::activated, this, [this] {
        setOfWorkload(Tr::tr("Scheduler"),
                      {{&MeasuredUse::scheduler, m_scheduler->currentData().toString()}});
    });
    connect(m_packing, &QComboBox::activated, this, [this] {
        const int gpus = m_packing->currentData().toInt();
        setOfWorkload(Tr::tr("Scheduler"), {{&MeasuredUse::jobNodeGpus, 1.0 * std::abs(gpus)},
                                            {&MeasuredUse::jobsTakeWholeNodes, gpus < 0}});
    });
    connect(m_required, &QComboBox::activated, this, [this] {
        std::vector<std::pair<InputHandle, InputValue>> values(1);
        values.front().first = &MeasuredUse::startWithinHours;
        if (const std::optional<double> hours = hoursIn(*m_required)) {
            values.front().second.emplace<double>(*hours);
        }
        m_nodes = 0;
        setOfWorkload(Tr::tr("Jobs must start within"), values);
    });
    return controls;
}

QWidget* WaitingPage::makeResults() {
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    for (QWidget* part : QWidgetList{m_chart, m_teams, m_sizes, m_check}) {
        Card* card = onCard(part);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->addWidget(card, part == m_chart ? 1 : 0);
    }
    return results;
}

void WaitingPage::setOfWorkload(const QString& text,
                                const std::vector<std::pair<InputHandle, InputValue>>& values) {
    runOrShowError(this, Tr::tr("The change was not made."), [&] {
        document().edit(text, [&](Scenario& scenario) {
            for (const auto& [member, value] : values) {
                changeInput(scenario, inputAt(scenario, member, m_workload), value);
            }
        });
    });
}

void WaitingPage::listChoices(const Evaluation& evaluation) {
    const Scenario& scenario = evaluation.scenario;
    const QVariant chosen = m_supplies->currentData();
    m_supplies->clear();
    for (const int supply : clusterSupplies(evaluation.model, m_workload)) {
        m_supplies->addItem(supplyLabel(scenario.supplies[supply]), scenario.supplies[supply].id);
    }
    for (const QVariant& wanted :
         {QVariant(scenario.supplies[std::max(mainHardwareSupply(evaluation), 0)].id), chosen}) {
        if (m_supplies->findData(wanted) >= 0) {
            m_supplies->select(wanted);
        }
    }
    const auto& use = scenario.workloads[m_workload].as<MeasuredUse>();
    m_scheduler->setCurrentIndex(static_cast<int>(use.scheduler));
    // The data is the size of a node, negative where no jobs share one.
    m_packing->clear();
    m_packing->addItem(Tr::tr("All GPUs are one pool"), 1);
    for (const int gpus : std::set<int>{4, 8, use.jobNodeGpus > 1 ? use.jobNodeGpus : 8}) {
        m_packing->addItem(Tr::tr("Shared nodes of %1 GPUs").arg(gpus), gpus);
        m_packing->addItem(Tr::tr("Whole nodes of %1 GPUs").arg(gpus), -gpus);
    }
    m_packing->select(use.jobsTakeWholeNodes && use.jobNodeGpus > 1 ? -use.jobNodeGpus : use.jobNodeGpus);
    listHours(*m_cloudAfter, Tr::tr("No job goes to the cloud"), Tr::tr("To the cloud after %1 h"),
              m_hasChosenCloud
                  ? hoursIn(*m_cloudAfter)
                  : plannedCloudWait(evaluation, m_workload,
                                     scenario.supplyIndex(m_supplies->currentData().toString())));
    m_cloudAfter->setEnabled(cloudTakesJobs(evaluation.model, m_workload));
    listHours(*m_required, Tr::tr("No wait is required"), Tr::tr("Require a start within %1 h"),
              use.startWithinHours);
}

void WaitingPage::refresh() {
    const EvaluationPtr evaluation = document().evaluation();
    const Scenario& scenario = evaluation->scenario;
    const QVariant chosen = m_workloads->currentData();

    m_workloads->clear();
    for (const int index : workloadsOfKind(scenario, WorkloadKind::Measured)) {
        if (hasJobLog(scenario.workloads[index])) {
            m_workloads->addItem(workloadLabel(scenario.workloads[index]), scenario.workloads[index].name);
        }
    }
    if (m_workloads->findData(chosen) >= 0) {
        m_workloads->select(chosen);
    }
    m_workloads->setVisible(m_workloads->count() > 1);
    m_workload = scenario.workloadIndex(m_workloads->currentData().toString());

    const bool canReplay = m_workload >= 0 && !clusterSupplies(evaluation->model, m_workload).empty();
    m_controls->setVisible(canReplay);
    m_results->setVisible(canReplay);
    if (!canReplay) {
        m_runner->cancel();
        m_study = nullptr;
        m_requirement->setText(Tr::tr("No offer can run this job as it stands."));
        return;
    }
    listChoices(*evaluation);
    m_runner->start(
        [evaluation, workload = m_workload,
         supply = scenario.supplyIndex(m_supplies->currentData().toString()),
         hours = hoursIn(*m_cloudAfter)](Progress& progress) {
            return std::make_shared<const QueueStudy>(
                studyQueue(evaluation, workload, supply, hours, &progress));
        },
        [this](StudyPtr study) {
            m_study = std::move(study);
            m_requirement->setText(waitRequirementText(*m_study));
            const Table check = replayCheckTable(m_study->check);
            m_check->setTable(check);
            m_check->grid()->setHidden(check.rows.empty());
            showSize();
        });
}

void WaitingPage::moveMarker(QPointF position) {
    if (!m_study) {
        return;
    }
    const std::vector<QueuePoint>& curve = m_study->curve;
    const auto placeOf = [this](const QueuePoint& point) { return queueChartPlace(*m_study, point).x(); };
    const auto above = std::clamp(std::ranges::lower_bound(curve, position.x(), {}, placeOf),
                                  curve.begin() + 1, curve.end() - 1);
    const QueuePoint& below = *std::prev(above);
    const double width = placeOf(*above) - placeOf(below);
    const auto nodes = static_cast<int>(std::lround(
        std::lerp(below.nodes, above->nodes, width > 0 ? (position.x() - placeOf(below)) / width : 0)));
    // An arrow key may move the marker by less than a node.
    const double step = position.x() - m_chart->chart().marker.value_or(ChartMarker()).position.x();
    const bool isNudge = nodes == m_nodes && step != 0 && QGuiApplication::mouseButtons() == Qt::NoButton;
    if (const int wanted = std::max(isNudge ? nodes + (step > 0 ? 1 : -1) : nodes, 1);
        std::exchange(m_nodes, wanted) != wanted) {
        showSize();
    }
}

void WaitingPage::showSize() {
    const QueueStudy& study = *m_study;
    m_nodes = std::clamp(m_nodes > 0 ? m_nodes : study.typicalPoint().nodes, study.curve.front().nodes,
                         study.curve.back().nodes);
    const QueueDetail detail = queueDetail(study, m_nodes);
    m_chart->setChart(queueChart(study, detail.point));
    m_teams->setTable(teamCostsTable(study, detail));
    m_teams->parentWidget()->setHidden(m_teams->table().rows.empty());
    m_sizes->setTable(jobSizesTable(detail.sizes));
}

} // namespace waterline
