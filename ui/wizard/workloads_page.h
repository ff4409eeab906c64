#pragma once

#include "ui/wizard/wizard_page.h"

#include <map>

class QPushButton;
class QTabBar;

namespace waterline {

/// What there is to run: one workload at a time, under a tab for each.
class WorkloadsPage : public WizardPage {
    Q_OBJECT

public:
    explicit WorkloadsPage(ScenarioDraft& draft);

    void showProblem(const Problem& problem) override;
    [[nodiscard]] QJsonObject saveView() const override;
    void restoreView(const QJsonObject& view) override;

private:
    void build(QVBoxLayout& column) override;
    [[nodiscard]] QPushButton* makeAddButton();
    [[nodiscard]] QPushButton* makeTemplateButton();
    [[nodiscard]] QWidget* makeKindRow();
    [[nodiscard]] QWidget* makeNameRow();
    [[nodiscard]] QWidget* makeModelFileRow();
    void showTabs();
    void select(int workload);
    void add(const Workload& workload, bool replacesBlank);
    void changeKind(WorkloadKind kind);
    void importFile();

    QTabBar* m_tabs;
    QPushButton* m_remove;
    int m_selected = 0;
    /// What each workload was before its kind was changed, so that changing back loses nothing.
    std::map<std::pair<QString, WorkloadKind>, Workload> m_setAside;
};

} // namespace waterline
