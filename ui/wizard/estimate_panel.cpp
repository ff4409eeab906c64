#include "ui/wizard/estimate_panel.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/risk/held_plans.h"
#include "core/wording/explain.h"
#include "core/wording/future_tables.h"
#include "core/wording/verdict.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/job_runner.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/guesses_dialog.h"
#include "ui/forms/input_editor.h"
#include "ui/wizard/demand_picture.h"
#include "ui/wizard/wizard_page.h"

namespace waterline {
namespace {

Table estimateTable(const EvaluationPtr& evaluation) {
    Table table{.title = Tr::tr("Estimate so far"),
                .headers = {Tr::tr("Option"),
                            evaluation->weighsCases() ? Tr::tr("Expected cost") : Tr::tr("Present cost")}};
    for (const int option : distinctOptions(*evaluation)) {
        const OptionResult& result = evaluation->options[option];
        const Cell cost = result.isEligible()
                              ? Cell(formatCompactMoney(result.expectedCost, evaluation->scenario.currency),
                                     result.expectedCost.amount, explainExpectedCost(evaluation, option))
                              : Cell(Tr::tr("ruled out"));
        table.rows.push_back(
            {{result.label, cost}, evaluation->recommended == option ? RowStyle::Total : RowStyle::Plain});
    }
    return table;
}

QString whatTheEstimateNeeds(const Scenario& scenario, const std::vector<Problem>& problems) {
    QStringList unanswered;
    for (const InputRef& input : allInputs(scenario)) {
        if (isUnanswered(scenario, input)) {
            unanswered << (scenario.workloads.size() == 1 && input.spec->owner == Owner::Workload
                               ? input.spec->label()
                               : inputLabel(scenario, input));
        }
    }
    return unanswered.isEmpty()
               ? describeDraftProblem(scenario, problems.front())
               : Tr::tr("An estimate appears here once you have entered: %1.").arg(formatList(unanswered));
}

} // namespace

EstimatePanel::EstimatePanel(ScenarioDraft& draft)
    : m_draft(draft), m_headline(plainLabel()), m_status(mutedLabel()),
      m_goToProblem(quietButton(Tr::tr("Show me where"), "estimate.problem")),
      m_costs(new TableView("estimate.costs")), m_demandChart(new ChartWidget),
      m_span(new ChoiceBox("estimate.span", Tr::tr("Period of the demand chart"))),
      m_estimator(new JobRunner(this)), m_drawer(new JobRunner(this)) {
    m_headline->setObjectName("estimate.headline");
    m_status->setObjectName("estimate.status");
    m_costs->setTitleShown(false);
    m_demandChart->setObjectName("estimate.demand");
    m_span->addItems({Tr::tr("Month by month"), Tr::tr("The first month, hour by hour")});

    auto* estimate = new Card(Tr::tr("Estimate so far"));
    for (QWidget* part : QWidgetList{m_headline, m_costs, m_status}) {
        estimate->body()->addWidget(part);
    }
    estimate->body()->addLayout(buttonLine({m_goToProblem}));
    auto* demand = new Card;
    demand->body()->addWidget(m_demandChart, 1);
    demand->body()->addWidget(m_span);
    m_demandCard = demand;
    auto* guesses = new Card(Tr::tr("Most worth replacing with your own"));
    m_guessList = named(plainLabel(), "estimate.guesses", Tr::tr("Most worth replacing with your own"));
    QPushButton* replace = makeButton(Tr::tr("Enter these…"), "estimate.replaceGuesses");
    guesses->body()->addWidget(m_guessList);
    guesses->body()->addLayout(buttonLine({replace}));
    m_guessCard = guesses;
    connect(replace, &QPushButton::clicked, this, &EstimatePanel::replaceGuesses);

    QVBoxLayout* column = formColumn(this);
    column->addWidget(estimate);
    column->addWidget(guesses);
    column->addWidget(demand, 100);
    column->addStretch(1);

    connect(m_goToProblem, &QToolButton::clicked, this, &EstimatePanel::problemWanted);
    connect(m_span, &QComboBox::activated, this, &EstimatePanel::drawDemand);
    connect(m_estimator, &JobRunner::failed, this, &EstimatePanel::showNoEstimate);
    draft.watch(this, [this] { start(); });
}

void EstimatePanel::setDemandShown(bool shown) {
    m_wantsDemand = shown;
    drawDemand();
    m_costs->setVisible(!shown && !m_costs->table().rows.empty());
}

void EstimatePanel::start() {
    const std::vector<Problem> problems = draftProblems(m_draft.scenario());
    m_isComplete = problems.empty();
    m_goToProblem->setVisible(!m_isComplete);
    m_guessCard->setEnabled(false);
    drawDemand();
    if (!m_isComplete) {
        m_estimator->cancel();
        showNoEstimate(whatTheEstimateNeeds(m_draft.scenario(), problems));
        return;
    }
    m_status->setText(Tr::tr("Working it out…"));
    m_estimator->start(
        [scenario = m_draft.scenario()](Progress& progress) {
            const EvaluationPtr evaluation = evaluate(scenario, &progress, Thoroughness::Quick);
            return std::pair(evaluation, guessesWorthReplacing(*evaluation, &progress));
        },
        [this](const std::pair<EvaluationPtr, std::vector<Guess>>& estimate) {
            m_guesses = estimate.second;
            showEstimate(estimate.first);
        });
}

void EstimatePanel::drawDemand() {
    if (!m_wantsDemand || !m_isComplete) {
        m_drawer->cancel();
        m_demandCard->hide();
        return;
    }
    m_drawer->start([scenario = m_draft.scenario(), span = static_cast<DemandSpan>(m_span->currentIndex())](
                        Progress&) { return demandPicture(scenario, Demand(scenario), span); },
                    [this](ChartDescription chart) {
                        m_demandChart->setChart(std::move(chart));
                        m_demandCard->show();
                    });
}

void EstimatePanel::showEstimate(const EvaluationPtr& evaluation) {
    const Verdict verdict = verdictOf(*evaluation, QDate::currentDate());
    m_headline->setText((QStringList{verdict.headline} + verdict.reasons.mid(0, 1)).join(' '));
    QStringList guesses;
    for (const Guess& guess : m_guesses) {
        const bool isOnlyWorkload =
            guess.input.spec->owner == Owner::Workload && evaluation->scenario.workloads.size() == 1;
        guesses << QString("%1. %2").arg(formatNumber(static_cast<double>(guesses.size() + 1)),
                                         isOnlyWorkload ? guess.input.spec->label()
                                                        : inputLabel(evaluation->scenario, guess.input));
    }
    m_guessList->setText(guesses.join('\n'));
    m_guessCard->setEnabled(true);
    m_guessCard->setHidden(guesses.isEmpty());
    m_costs->setTable(estimateTable(evaluation));
    m_costs->setVisible(!m_wantsDemand);
    m_status->setText(
        Tr::tr("Present cost is all that is paid over %n month(s), after tax and in today's money.", nullptr,
               evaluation->scenario.horizonMonths));
    emit estimated(evaluation);
}

void EstimatePanel::showNoEstimate(const QString& reason) {
    m_headline->setText(reason);
    m_costs->setTable({});
    m_costs->hide();
    m_status->clear();
    m_guessCard->hide();
    m_demandCard->hide();
    emit estimated(nullptr);
}

void EstimatePanel::replaceGuesses() {
    if (const std::optional<Scenario> changed = askToReplaceGuesses(this, m_draft.scenario(), m_guesses)) {
        m_draft.replace(*changed);
    }
}

} // namespace waterline
