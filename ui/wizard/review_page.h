#pragma once

#include "core/analysis/evaluation.h"
#include "ui/wizard/wizard_page.h"

class QLabel;

namespace waterline {

class TableView;

/// The scenario's name, its demand, the options that will be compared, and everything that is assumed.
class ReviewPage : public WizardPage {
public:
    explicit ReviewPage(ScenarioDraft& draft);

    /// Null while there is none for the draft.
    void setEvaluation(EvaluationPtr evaluation);

private:
    void build(QVBoxLayout& column) override;
    [[nodiscard]] QWidget* makeNameRow();
    [[nodiscard]] QWidget* makeOptionRow(int option);
    [[nodiscard]] QWidget* makeCatalogNotice();
    void showEvaluation();

    EvaluationPtr m_evaluation;
    TableView* m_demand = nullptr;
    QList<std::pair<QString, QLabel*>> m_plans; ///< by option id
};

} // namespace waterline
