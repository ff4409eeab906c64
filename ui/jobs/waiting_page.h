#pragma once

#include "core/analysis/queue_study.h"
#include "ui/document/workspace_tab.h"

#include <QPointF>

#include <memory>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace waterline {

class ChartWidget;
class ChoiceBox;
class JobRunner;
class TableView;

/// A workload's job log on clusters of every size: what they cost, who waits, and the wait to require.
class WaitingPage : public WorkspaceTab {
public:
    explicit WaitingPage(Document& document);

protected:
    void refresh() override;

private:
    using StudyPtr = std::shared_ptr<const QueueStudy>;

    [[nodiscard]] QWidget* makeControls();
    [[nodiscard]] QWidget* makeResults();
    void listChoices(const Evaluation& evaluation);
    void setOfWorkload(const QString& text, const std::vector<std::pair<InputHandle, InputValue>>& values);
    void moveMarker(QPointF position);
    void showSize();

    ChoiceBox* m_workloads;
    ChoiceBox* m_supplies;
    ChoiceBox* m_scheduler;
    ChoiceBox* m_packing;
    ChoiceBox* m_cloudAfter;
    ChoiceBox* m_required;
    QWidget* m_controls = nullptr;
    QWidget* m_results = nullptr;
    QLabel* m_requirement;
    ChartWidget* m_chart;
    TableView* m_teams;
    TableView* m_sizes;
    TableView* m_check;
    JobRunner* m_runner;
    StudyPtr m_study;
    int m_workload = -1;
    bool m_hasChosenCloud = false; ///< until then, jobs go to the cloud as in the plan
    int m_nodes = 0;               ///< under the marker; 0 until it is placed
};

} // namespace waterline
