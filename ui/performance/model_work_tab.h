#pragma once

#include "ui/document/workspace_tab.h"

class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QStackedLayout;
class QGridLayout;
class QVBoxLayout;

namespace waterline {

class ChartWidget;
class ChoiceBox;
class Notice;

/// What the Training and Inference tabs share: views of one chosen workload, of which only the visible one
/// is worked out.
class ModelWorkTab : public WorkspaceTab {
public:
    /// Puts a widget before the buttons of the views.
    void addLeading(QWidget* widget);

protected:
    struct View {
        QString name;
        QString label;
        QWidget* content = nullptr;
        std::function<void()> present;
        enum class Kind {
            Figures, ///< of the workload, beside the sliders and above the error range
            Tool,    ///< for the workload, across the whole tab
            FreeTool ///< needs no workload
        } kind = Kind::Figures;
        std::function<bool()> applies; ///< to the chosen workload; empty for always
    };

    ModelWorkTab(Document& document, WorkloadKind kind, const QString& name);

    void addView(const View& view);
    /// Adds a button under the sliders.
    QPushButton* addSideButton(const QString& text, const QString& name, const std::function<void()>& action);
    /// Puts sliders or the like above the buttons.
    void addSideWidget(QWidget* widget);
    void setRemarks(const QString& accuracy, const QStringList& remarks);
    /// The chosen workload's index in the scenario; -1 if there is none of this kind.
    [[nodiscard]] int workload() const { return m_workload; }

    void refresh() override;

private:
    [[nodiscard]] QWidget* makeInvitation();
    [[nodiscard]] QWidget* makeSide();
    void listWorkloads();

    WorkloadKind m_kind;
    QString m_name;
    int m_workload = -1;
    std::vector<View> m_views;
    QButtonGroup* m_buttons;
    QHBoxLayout* m_buttonRow;
    ChoiceBox* m_picker;
    QStackedLayout* m_stack;
    QWidget* m_side = nullptr;
    QVBoxLayout* m_sideWidgets = nullptr;
    QGridLayout* m_actions = nullptr;
    Notice* m_remarks;
    QLabel* m_accuracy;
};

/// On a card that takes the width that it is given.
[[nodiscard]] QWidget* onStretchedCard(QWidget* widget);
/// Cards of equal width, side by side.
[[nodiscard]] QWidget* cardRow(const QWidgetList& widgets);
/// Cards one under another, scrolling.
[[nodiscard]] QWidget* cardColumn(const QWidgetList& widgets);

} // namespace waterline
