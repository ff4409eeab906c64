#include "ui/workspace/break_even_page.h"

#include "core/analysis/winners.h"
#include "core/base/tr.h"
#include "ui/common/card.h"
#include "ui/common/theme.h"
#include "ui/figures/cost_charts.h"

#include <QHBoxLayout>
#include <QSizePolicy>

namespace waterline {
namespace {

/// Whether its curves would take more than a frame, and so must trail a slider instead of holding it up.
bool isSlowToSweep(const Evaluation& evaluation) {
    return evaluation.detail == Detail::Fine || evaluation.scenario.workloads.size() > 1 ||
           evaluation.options.size() > 5;
}

EvaluationPtr ownerOfCurves(const EvaluationPtr& evaluation) {
    return evaluation->curvesOf ? evaluation->curvesOf : evaluation;
}

} // namespace

BreakEvenPage::BreakEvenPage(Document& document)
    : WorkspaceTab(document), m_chart(makeChart("breakEvenChart", 0)),
      m_payback(makeChart("paybackChart", 0)), m_sweeper(new JobRunner(this, JobRunner::Overtaking::Waits)),
      m_racer(new JobRunner(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    for (const auto& [chart, stretch] : {std::pair(m_chart, 13), std::pair(m_payback, 7)}) {
        Card* card = onCard(chart);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(card, stretch);
    }
    m_payback->setButtonsShown(false);

    connect(&document, &Document::opened, this, [this] {
        m_sweeper->cancel();
        m_racer->cancel();
        m_drawn = m_raced = nullptr;
        m_winners = {};
    });
    connect(&document, &Document::settled, this, &BreakEvenPage::findWinners);
    connect(m_chart, &ChartWidget::markerDragStarted, this, [this, &document] {
        m_dragged = overallUtilization(*document.evaluation());
        document.beginGesture(m_dragged.label);
    });
    connect(m_chart, &ChartWidget::markerMoved, this, [this, &document](QPointF position) {
        const double utilization = std::clamp(std::round(position.x() * 100) / 100, 0.01, 1.0);
        document.moveGesture([&](Scenario& scenario) { m_dragged.apply(scenario, utilization); });
    });
    connect(m_chart, &ChartWidget::markerDragFinished, &document, &Document::endGesture);
}

void BreakEvenPage::refresh() {
    const EvaluationPtr evaluation = document().evaluation();
    m_payback->setChart(paybackChart(*evaluation));
    if (m_raced != ownerOfCurves(evaluation)) {
        m_racer->cancel();
        m_raced = nullptr;
        m_winners.isStale = true;
    }
    if (evaluation->hasSweep() || !isSlowToSweep(*evaluation) || !m_drawn) {
        m_sweeper->cancel();
        m_drawn = evaluation;
    } else {
        m_sweeper->start(
            [evaluation](Progress& progress) {
                std::ignore = evaluation->sweep(&progress);
                return evaluation;
            },
            [this](const EvaluationPtr& swept) {
                m_drawn = swept;
                drawCurves();
            });
    }
    drawCurves();
    findWinners();
}

void BreakEvenPage::hideEvent(QHideEvent* event) {
    // It plans many times over, which other pages would have to wait for.
    if (m_racer->isBusy() && !isVisible()) {
        m_racer->cancel();
        m_raced = nullptr;
        invalidate();
    }
    WorkspaceTab::hideEvent(event);
}

void BreakEvenPage::drawCurves() {
    const EvaluationPtr evaluation = document().evaluation();
    const bool isCurrent = ownerOfCurves(m_drawn) == ownerOfCurves(evaluation);
    ChartDescription chart = breakEvenChart(isCurrent ? *evaluation : *m_drawn);
    if (!isCurrent) {
        chart.finding = Tr::tr("Updating…");
    }
    chart.strip = m_winners;
    chart.x.title = Tr::tr("Utilization. The strip shows who would win if you knew it before signing.");
    m_chart->setChart(std::move(chart));
}

void BreakEvenPage::findWinners() {
    if (m_raced || !m_drawn || !isVisible() || !document().isSettled()) {
        return;
    }
    m_raced = ownerOfCurves(document().evaluation());
    m_racer->startWithUpdates<ChartStrip>(
        [evaluation = m_raced](Progress& progress, const std::function<void(ChartStrip)>& publish) {
            const auto preview = [&](const std::vector<Band>& bands) {
                publish(winnersStrip(evaluation->scenario, bands, true));
            };
            publish(winnersStrip(evaluation->scenario,
                                 winnersOf(evaluation->model, Spacing::InProportion, &progress, preview),
                                 false));
        },
        [this](ChartStrip winners) {
            m_winners = std::move(winners);
            drawCurves();
        });
}

} // namespace waterline
