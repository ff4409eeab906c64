#pragma once

#include "core/analysis/evaluation.h"
#include "core/risk/guesses.h"
#include "ui/forms/scenario_draft.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace waterline {

class ChartWidget;
class ChoiceBox;
class JobRunner;
class TableView;

/// What the draft comes to so far, and a picture of its demand. Both are worked out on workers.
class EstimatePanel : public QWidget {
    Q_OBJECT

public:
    explicit EstimatePanel(ScenarioDraft& draft);

    void setDemandShown(bool shown);

signals:
    /// Null when the draft cannot be evaluated.
    void estimated(const waterline::EvaluationPtr& evaluation);
    void problemWanted();

private:
    void start();
    void drawDemand();
    void showEstimate(const EvaluationPtr& evaluation);
    void showNoEstimate(const QString& reason);
    void replaceGuesses();

    ScenarioDraft& m_draft;
    QLabel* m_headline;
    QLabel* m_status;
    QToolButton* m_goToProblem;
    TableView* m_costs;
    QWidget* m_demandCard;
    ChartWidget* m_demandChart;
    ChoiceBox* m_span;
    JobRunner* m_estimator;
    JobRunner* m_drawer;
    QLabel* m_guessList = nullptr;
    QWidget* m_guessCard = nullptr;
    std::vector<Guess> m_guesses;
    bool m_wantsDemand = false;
    bool m_isComplete = false;
};

} // namespace waterline
