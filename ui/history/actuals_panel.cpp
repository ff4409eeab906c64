#include "ui/history/actuals_panel.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/plan_against_actual.h"
#include "core/history/saved_results.h"
#include "core/history/walk_away_check.h"
#include "core/store/scenario_store.h"
#include "core/wording/review_text.h"
#include "core/wording/variance_tables.h"
#include "ui/common/job_runner.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/history/actuals_dialogs.h"
#include "ui/history/page_parts.h"
#include "ui/history/review_dialog.h"

namespace waterline {
namespace {

ChartDescription varianceChart(const std::vector<Variance>& variances, const QString& currency) {
    ChartDescription chart{.title = Tr::tr("Spend by month"),
                           .finding = describeVariance(variances, currency),
                           .currency = currency,
                           .x = {.title = Tr::tr("Month"), .format = AxisFormat::Category},
                           .y = {.title = Tr::tr("Spend"), .format = AxisFormat::Money},
                           .series = {{Tr::tr("Planned spend"), SeriesKind::Bars, Ink::neutral()},
                                      {Tr::tr("Actual spend"), SeriesKind::Bars, Ink::category(0)}}};
    for (const Variance& variance : variances) {
        const auto place = static_cast<double>(chart.x.categories.size());
        chart.x.categories << formatMonth(variance.plan.month);
        chart.series[0].points.emplace_back(place, variance.plan.spend.amount);
        chart.series[1].points.emplace_back(place, variance.actual.spend.amount);
    }
    return chart;
}

} // namespace

ActualsPanel::ActualsPanel(Document& document, Library& library, QWidget* parent)
    : Card(Tr::tr("Plan against actual"), parent), m_document(document), m_library(library),
      m_summary(named(plainLabel(), "decisionSummary", {})), m_details(new QWidget),
      m_walkAways(named(new Notice, "walkAwayNotice", Tr::tr("Walk-away values"))),
      m_chart(makeChart("varianceChart", 240)), m_table(new TableView("varianceTable")),
      m_checker(new JobRunner(this)) {
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->addLayout(makeButtons());
    details->addWidget(m_walkAways);
    details->addWidget(m_chart);
    details->addWidget(m_table);
    body()->addWidget(m_summary);
    body()->addWidget(m_details);

    m_table->setTitleShown(false);
    m_table->grid()->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->grid()->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(m_table->grid()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_remove->setEnabled(selectedMonth().has_value()); });
    connect(m_checker, &JobRunner::failed, this, [this](const QString& message) {
        m_walkAways->setTone(Tone::Error);
        m_walkAways->setText(message);
    });
}

QLayout* ActualsPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& text, const char* name, const std::function<void()>& action) {
        QPushButton* button = makeButton(text, name);
        connect(button, &QPushButton::clicked, this, [this, action] {
            runOrShowError(this, Tr::tr("That did not work."), [&] {
                action();
                reload();
            });
        });
        row->addWidget(button);
        return button;
    };
    makePrimary(add(Tr::tr("Quarterly review…"), "quarterlyReview",
                    [this] { runReview(window(), m_library, m_document); }));
    add(Tr::tr("Enter a month…"), "enterMonth", [this] {
        const QDate next =
            m_actuals.empty() ? m_decision->plan.front().month : m_actuals.back().month.addMonths(1);
        askForMonth(this, m_library, scenario(), selectedMonth().value_or(next), m_currency);
    });
    add(Tr::tr("Import months…"), "importMonths",
        [this] { importMonths(this, m_library, scenario(), m_currency); });
    m_remove = add(Tr::tr("Remove the month"), "removeMonth", [this] {
        const QDate month = selectedMonth().value_or(QDate());
        if (confirm(this, Tr::tr("Remove the figures of %1?").arg(formatMonth(month)), {},
                    Tr::tr("Remove"))) {
            m_library.removeActual(scenario(), month);
        }
    });
    row->addStretch();
    add(Tr::tr("Remove the decision mark"), "unmarkDecision", [this] {
        m_library.setDecision(scenario(), {});
        emit decisionChanged();
    });
    return row;
}

std::optional<QDate> ActualsPanel::selectedMonth() const {
    const QModelIndexList rows = m_table->grid()->selectionModel()->selectedRows();
    if (rows.isEmpty() || rows.first().row() >= std::ssize(m_actuals)) {
        return {};
    }
    return m_actuals[rows.first().row()].month;
}

void ActualsPanel::reload() {
    m_checker->cancel();
    m_decision = m_library.decision(scenario());
    m_actuals = m_library.actuals(scenario());
    m_details->setVisible(m_decision.has_value());
    if (!m_decision) {
        m_summary->setText(
            Tr::tr("Once the company has decided, mark that revision as the decision. You can then "
                   "follow each month’s usage and spend against its plan."));
        return;
    }
    const SavedResults results = m_library.revision({scenario(), m_decision->revision}).results;
    const SavedOption* option = results.option(m_decision->option);
    m_currency = results.outcome.currency;
    m_summary->setText(
        Tr::tr("The decision is %1, as in revision %2. Its plan runs from %3 to %4.")
            .arg(option ? option->label : m_decision->option, formatNumber(m_decision->revision),
                 formatMonth(m_decision->plan.front().month), formatMonth(m_decision->plan.back().month)));
    const std::vector<Variance> variances = variancesOf(*m_decision, m_actuals);
    m_chart->setChart(varianceChart(variances, m_currency));
    m_chart->setVisible(!variances.empty());
    m_table->setTable(varianceTable(*m_decision, m_actuals, m_currency));
    m_table->setVisible(!m_actuals.empty());
    m_table->grid()->clearSelection();
    m_remove->setEnabled(false);
    startCheck();
}

void ActualsPanel::startCheck() {
    m_walkAways->setTone(Tone::Information);
    m_walkAways->setText(Tr::tr("Checking the walk-away values…"));
    const RevisionRef revision{scenario(), m_decision->revision};
    const EvaluationPtr decided =
        evaluateAsSaved(loadScenario(m_library, revision), m_library.revision(revision).results);
    m_checker->start(
        [decided, decision = *m_decision, actuals = m_actuals,
         today = loadScenario(m_library, m_library.latest(scenario()))](Progress& progress) {
            return checkWalkAways(*decided, decision, actuals, today, progress);
        },
        [this, decided](const WalkAwayCheck& check) {
            const std::optional<TriggerCheck> trigger = checkTrigger(*decided, *m_decision, m_actuals);
            const bool isOrderDue = trigger && trigger->trigger.needsGrowth && trigger->hasFired();
            m_walkAways->setTone(!check.crossed.empty() || isOrderDue ? Tone::Warning
                                 : check.wasMade                      ? Tone::Good
                                                                      : Tone::Information);
            m_walkAways->setText((QStringList{summarizeCheck(check)} + describeCrossings(*decided, check)
                                  << describeTriggerCheck(*decided, *m_decision, m_actuals))
                                     .join('\n')
                                     .trimmed());
        });
}

} // namespace waterline
