#include "ui/risk/map_page.h"

#include "core/base/tr.h"
#include "ui/common/widgets.h"
#include "ui/figures/risk_charts.h"

#include <QHBoxLayout>

#include <algorithm>

namespace waterline {
namespace {

constexpr int mapColumns = 161;
constexpr int mapRows = 57;

void addAxisChoice(QHBoxLayout& line, ChoiceBox* box) {
    QLabel* label = plainLabel(box->accessibleName());
    label->setWordWrap(false);
    label->setBuddy(box);
    line.addWidget(label);
    line.addWidget(box, 1);
}

void listInputs(ChoiceBox* box, const std::vector<Lever>& inputs, const QString& chosen) {
    box->clear();
    for (const Lever& input : inputs) {
        box->addItem(input.label, input.key);
    }
    box->select(chosen);
}

/// A slider's range follows its value, and a map that shifted after every drag would be hard to use.
void keepRange(Lever& axis, const Lever& earlier) {
    if (axis.key == earlier.key && axis.key != "horizon" && axis.value >= earlier.sliderRange.low &&
        axis.value <= earlier.sliderRange.high) {
        axis.sliderRange = earlier.sliderRange;
    }
}

/// Three significant digits of the axis, so that a drag leaves a figure that one might have typed.
double tidied(double value, Range axis) {
    const double step = std::pow(10.0, std::floor(std::log10(axis.high - axis.low)) - 2);
    return std::clamp(std::round(value / step) * step, axis.low, axis.high);
}

} // namespace

MapPage::MapPage(Document& document)
    : RiskPage(document, Pace::EveryMove), m_across(new ChoiceBox("risk.mapAcross", Tr::tr("Across"))),
      m_up(new ChoiceBox("risk.mapUp", Tr::tr("Up"))), m_chart(new ChartWidget) {
    m_chart->setObjectName("risk.map");
    auto* choices = new QHBoxLayout;
    addAxisChoice(*choices, m_across);
    addAxisChoice(*choices, m_up);
    auto* card = new Card;
    card->body()->addLayout(choices);
    card->body()->addWidget(m_chart, 1);
    addWidget(card, 1);

    connect(m_across, &QComboBox::activated, this, &MapPage::chooseAxes);
    connect(m_up, &QComboBox::activated, this, &MapPage::chooseAxes);
    connect(&document, &Document::settled, this, &MapPage::invalidate);
    connect(&document, &Document::opened, this, [this] { m_shown.reset(); });
    connect(m_chart, &ChartWidget::markerDragStarted, this, &MapPage::startDrag);
    connect(m_chart, &ChartWidget::markerMoved, this, &MapPage::dragTo);
    connect(m_chart, &ChartWidget::markerDragFinished, this, [this] {
        m_dragged.reset();
        this->document().endGesture();
    });
}

void MapPage::chooseAxes() {
    // Choosing for one axis what the other has swaps them.
    if (m_shown && m_across->currentData() == m_up->currentData()) {
        m_across->select(m_shown->up.key);
        m_up->select(m_shown->across.key);
    }
    setStatus(Tr::tr("Updating…"));
    invalidate();
}

void MapPage::refresh() {
    const EvaluationPtr evaluation = document().evaluation();
    const std::vector<Lever> inputs = mappableInputs(*evaluation);
    moveMarker(inputs);
    if (!document().isSettled()) {
        return;
    }
    auto axes = mapAxes(inputs, m_across->currentData().toString(), m_up->currentData().toString());
    listInputs(m_across, inputs, axes.first.key);
    listInputs(m_up, inputs, axes.second.key);
    if (m_shown) {
        keepRange(axes.first, m_shown->across);
        keepRange(axes.second, m_shown->up);
    }
    runner().start(
        [evaluation, axes](Progress& progress) {
            return mapDecisions(*evaluation, axes, mapColumns, mapRows, &progress);
        },
        [this, evaluation](DecisionMap map) {
            m_chart->setChart(decisionMapChart(*evaluation, map));
            m_shown = std::move(map);
            setStatus({});
        });
}

void MapPage::moveMarker(const std::vector<Lever>& inputs) {
    if (!m_shown) {
        return;
    }
    const auto [across, up] = mapAxes(inputs, m_shown->across.key, m_shown->up.key);
    if (across.key == m_shown->across.key && up.key == m_shown->up.key) {
        ChartDescription chart = m_chart->chart();
        chart.marker->position = {across.value, up.value};
        m_chart->setChart(std::move(chart));
    }
}

void MapPage::startDrag() {
    if (!m_shown || !document().hasPlans()) {
        return;
    }
    const auto [across, up] =
        mapAxes(mappableInputs(*document().evaluation()), m_shown->across.key, m_shown->up.key);
    if (across.key == m_shown->across.key && up.key == m_shown->up.key) {
        m_dragged = DecisionMap{across, up};
        document().beginGesture(Tr::tr("Move today's point"));
    }
}

void MapPage::dragTo(QPointF position) {
    if (!m_dragged) {
        return;
    }
    const double across = tidied(position.x(), m_shown->across.sliderRange);
    const double up = tidied(position.y(), m_shown->up.sliderRange);
    const QString refusal =
        document().moveGesture([&](Scenario& scenario) { m_dragged->apply(scenario, across, up); });
    if (!refusal.isEmpty()) {
        showFailure(refusal);
    }
}

} // namespace waterline
