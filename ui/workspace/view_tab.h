#pragma once

#include "ui/charts/chart_description.h"
#include "ui/document/workspace_tab.h"

class QButtonGroup;
class QHBoxLayout;
class QStackedLayout;

namespace waterline {

class ChartWidget;
class OptionFocus;
class OptionPicker;

/// A card with a chart or a table of the evaluation and the option in focus.
struct Panel {
    QString name;
    std::function<ChartDescription(const EvaluationPtr&, int option)> chart;
    std::function<Table(const EvaluationPtr&, int option)> table;
    QString whenEmpty; ///< said in place of a table without rows; if empty, the card is hidden
    std::function<void(ChartWidget&)> setUp;
    int stretch = 1;
};

/// Panels that are shown together.
struct View {
    QString name;
    QString label;
    std::vector<std::vector<Panel>> rows;
    bool showsOneOption = false;
    WorkspaceTab::Pace pace = WorkspaceTab::Pace::EveryMove;
    /// Whether it has something to say. Without this, it always has.
    std::function<bool(const Evaluation&)> isWorthShowing;
    std::function<QWidget*()> make; ///< a page of its own, in place of the rows
};

/// A tab with a row of buttons that choose between views. Each is built when it is first chosen.
class ViewTab : public WorkspaceTab {
public:
    ViewTab(const QString& name, Document& document, OptionFocus& focus);

    void addView(View view);
    /// For views that depend on something other than the document and the option in focus.
    void redraw();

protected:
    void refresh() override;

private:
    class Page;

    OptionFocus& m_focus;
    OptionPicker* m_picker;
    QButtonGroup* m_buttons;
    QHBoxLayout* m_buttonRow;
    QStackedLayout* m_stack;
    std::vector<Page*> m_pages;
};

} // namespace waterline
