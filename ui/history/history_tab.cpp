#include "ui/history/history_tab.h"

#include "core/base/tr.h"
#include "core/history/saved_results.h"
#include "core/store/scenario_store.h"
#include "ui/common/job_runner.h"
#include "ui/common/messages.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/history/actuals_panel.h"
#include "ui/history/comparison.h"
#include "ui/history/page_parts.h"
#include "ui/history/revision_notice.h"
#include "ui/history/revision_table.h"

#include <algorithm>
#include <utility>

namespace waterline {

HistoryTab::HistoryTab(Document& document, Library& library, QWidget* parent)
    : WorkspaceTab(document, Pace::WhenSettled, parent), m_library(library),
      m_notice(named(new Notice, "historyNotice", Tr::tr("History"))),
      m_table(new TableView("revisionTable")), m_recomputed(new TableView("recomputedTable")),
      m_recomputedCard(onCard(m_recomputed)), m_costs(makeChart("costHistoryChart", 300)),
      m_breakEvens(makeChart("breakEvenHistoryChart", 300)), m_charts(sideBySide({m_costs, m_breakEvens})),
      m_actuals(new ActualsPanel(document, library)), m_recomputer(new JobRunner(this)) {
    named(this, "historyTab", Tr::tr("History"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(
        scrollingColumn({m_notice, makeRevisionsCard(), m_recomputedCard, m_actuals, m_charts}));
    m_recomputedCard->hide();
    followSelection();
    connect(m_actuals, &ActualsPanel::decisionChanged, this, &HistoryTab::invalidate);
    connect(m_recomputer, &JobRunner::failed, this, [this](const QString& message) {
        m_notice->setTone(Tone::Error);
        m_notice->setText(message);
    });
}

QWidget* HistoryTab::makeRevisionsCard() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& text, const char* name, void (HistoryTab::*action)()) {
        QPushButton* button = makeButton(text, name);
        connect(button, &QPushButton::clicked, this, [this, action] {
            runOrShowError(this, Tr::tr("That did not work."), [&] { (this->*action)(); });
        });
        row->addWidget(button);
        return button;
    };
    m_compare = add(Tr::tr("Compare…"), "compareRevisions", &HistoryTab::compareRevisions);
    m_compare->setToolTip(plainToolTip(Tr::tr("Select two to four revisions. One alone is compared with your "
                                              "unsaved changes, or else with the revision before it.")));
    m_buttonsForOne = {add(Tr::tr("Open"), "openRevision", &HistoryTab::openRevision),
                       add(Tr::tr("Restore"), "restoreRevision", &HistoryTab::restoreRevision),
                       add(Tr::tr("Branch…"), "branchRevision", &HistoryTab::branchRevision),
                       add(Tr::tr("Mark as the decision…"), "markDecision", &HistoryTab::markDecision)};
    row->addStretch();
    add(Tr::tr("Reprice with today’s catalogue…"), "reprice", &HistoryTab::reprice);

    m_table->setTitleShown(false);
    m_table->grid()->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->grid()->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_table->grid()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryTab::followSelection);
    auto* card = new Card;
    card->body()->addLayout(row);
    card->body()->addWidget(m_table);
    return card;
}

void HistoryTab::refresh() {
    m_notice->setTone(Tone::Information);
    m_notice->setText({});
    try {
        showRevisions();
        m_actuals->reload();
    } catch (const Error& error) {
        m_revisions.clear();
        m_notice->setTone(Tone::Error);
        m_notice->setText(error.message());
    }
    m_table->setVisible(!m_revisions.empty());
    m_charts->setVisible(m_revisions.size() > 1);
    m_actuals->setVisible(!m_revisions.empty());
    followSelection();
}

void HistoryTab::showRevisions() {
    const RevisionRef origin = document().origin();
    QList<int> chosen = std::exchange(m_shownOrigin, origin) == origin ? selection() : QList<int>();
    m_table->grid()->clearSelection();
    m_revisions = origin.isSaved() ? m_library.revisions(origin.scenario) : std::vector<Revision>();
    if (m_revisions.empty()) {
        m_notice->setText(
            Tr::tr("Save this scenario to start its history. Each save is a revision that you can "
                   "open, compare or mark as the decision taken."));
        return;
    }
    constexpr size_t rowsWithoutScrolling = 5;
    const bool scrolls = m_revisions.size() > rowsWithoutScrolling;
    m_table->setScrolls(scrolls);
    m_table->setMinimumHeight(scrolls ? 12 * fontMetrics().lineSpacing() : 0);
    m_table->setMaximumHeight(scrolls ? m_table->minimumHeight() : QWIDGETSIZE_MAX);
    m_table->setTable(revisionTable(m_revisions, origin.number, m_library.decision(origin.scenario)));
    m_costs->setChart(costHistoryChart(m_revisions));
    m_breakEvens->setChart(breakEvenHistoryChart(m_revisions));
    if (chosen.isEmpty()) {
        chosen << origin.number;
    }
    for (const int number : std::as_const(chosen)) {
        const QModelIndex row =
            m_table->grid()->model()->index(static_cast<int>(m_revisions.size()) - number, 0);
        m_table->grid()->selectionModel()->setCurrentIndex(row, QItemSelectionModel::Select |
                                                                    QItemSelectionModel::Rows);
    }
}

QList<int> HistoryTab::selection() const {
    QList<int> numbers;
    for (const QModelIndex& row : m_table->grid()->selectionModel()->selectedRows()) {
        if (row.row() < std::ssize(m_revisions)) {
            numbers << static_cast<int>(m_revisions.size()) - row.row();
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

RevisionRef HistoryTab::selected() const {
    return {m_shownOrigin.scenario, selection().value(0)};
}

void HistoryTab::followSelection() {
    const qsizetype count = selection().size();
    for (QPushButton* button : std::as_const(m_buttonsForOne)) {
        button->setEnabled(count == 1);
    }
    const bool hasPartner = m_revisions.size() > 1 || document().isModified();
    m_compare->setEnabled(count >= 1 && hasPartner && count <= static_cast<qsizetype>(mostCompared));
    m_recomputer->cancel();
    m_recomputedCard->hide();
    if (count == 1) {
        try {
            recompute(selected());
        } catch (const Error& error) {
            emit m_recomputer->failed(error.message());
        }
    }
}

void HistoryTab::recompute(RevisionRef revision) {
    m_recomputer->start(
        [inputs = m_library.inputs(revision), name = document().scenario().name](Progress& progress) {
            return resultsToSave(*evaluate(unpackScenario(inputs, name), &progress));
        },
        [this, saved = m_revisions.at(revision.number - 1)](const SavedResults& now) {
            if (!haveSameFigures(saved.results, now)) {
                m_recomputed->setTable(savedAndRecomputed(saved, now));
                m_recomputedCard->show();
            }
        });
}

} // namespace waterline
