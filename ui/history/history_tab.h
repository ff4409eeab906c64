#pragma once

#include "ui/document/workspace_tab.h"

class QPushButton;

namespace waterline {

class ActualsPanel;
class ChartWidget;
class JobRunner;
class Notice;
class TableView;

/// The open scenario's revisions, how its results moved over them, and plan against actual.
class HistoryTab : public WorkspaceTab {
    Q_OBJECT

public:
    HistoryTab(Document& document, Library& library, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* makeRevisionsCard();
    void showRevisions();
    /// The numbers of the selected revisions, rising.
    [[nodiscard]] QList<int> selection() const;
    [[nodiscard]] RevisionRef selected() const;
    void followSelection();
    void recompute(RevisionRef revision);
    [[nodiscard]] bool mayLeave();

    void openRevision();
    void restoreRevision();
    void branchRevision();
    void compareRevisions();
    void markDecision();
    void reprice();

    Library& m_library;
    std::vector<Revision> m_revisions;
    RevisionRef m_shownOrigin;
    Notice* m_notice;
    TableView* m_table;
    QList<QPushButton*> m_buttonsForOne;
    QPushButton* m_compare = nullptr;
    TableView* m_recomputed;
    QWidget* m_recomputedCard;
    ChartWidget* m_costs;
    ChartWidget* m_breakEvens;
    QWidget* m_charts;
    ActualsPanel* m_actuals;
    JobRunner* m_recomputer;
};

} // namespace waterline
