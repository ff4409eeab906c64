#include "ui/workspace/view_tab.h"

#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/report/pagination.h"
#include "ui/workspace/option_picker.h"

#include <QButtonGroup>
#include <QStackedLayout>

namespace waterline {
namespace {

constexpr int leastChartHeight = 250;

class PanelCard : public Card {
public:
    explicit PanelCard(Panel panel) : m_panel(std::move(panel)) {
        if (m_panel.chart) {
            m_chart = new ChartWidget;
            m_chart->setObjectName(m_panel.name);
            m_chart->setMinimumHeight(leastChartHeight);
            body()->addWidget(m_chart);
            if (m_panel.setUp) {
                m_panel.setUp(*m_chart);
            }
        } else {
            m_table = new TableView(m_panel.name);
            body()->addWidget(m_table);
        }
    }

    void present(const EvaluationPtr& evaluation, int option) {
        if (m_chart != nullptr) {
            m_chart->setChart(m_panel.chart(evaluation, option));
            return;
        }
        Table table = m_panel.table(evaluation, option);
        if (table.rows.empty()) {
            table.headers.clear();
            table.note = m_panel.whenEmpty;
        }
        setHidden(table.rows.empty() && table.note.isEmpty());
        m_table->grid()->setHidden(table.rows.empty());
        m_table->setTable(std::move(table));
    }

private:
    Panel m_panel;
    ChartWidget* m_chart = nullptr;
    TableView* m_table = nullptr;
};

} // namespace

class ViewTab::Page : public WorkspaceTab {
public:
    Page(Document& document, const OptionFocus& focus, View view)
        : WorkspaceTab(document, view.make ? Pace::EveryMove : view.pace), m_focus(focus),
          m_view(std::move(view)) {}

    using WorkspaceTab::invalidate;

    [[nodiscard]] const View& view() const { return m_view; }

protected:
    void refresh() override {
        if (!layout()) {
            build();
        }
        for (PanelCard* card : m_cards) {
            card->present(document().evaluation(), m_focus.index());
        }
    }

private:
    void build() {
        auto* frame = new QVBoxLayout(this);
        frame->setContentsMargins({});
        QWidget* content = m_view.make ? m_view.make() : makeCards();
        frame->addWidget(content);
        content->show();
    }

    QWidget* makeCards() {
        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins({});
        column->setSpacing(spacing::medium);
        for (const std::vector<Panel>& panels : m_view.rows) {
            auto* row = new QHBoxLayout;
            column->addLayout(row, panels.front().chart ? 1 : 0);
            for (const Panel& panel : panels) {
                PanelCard* card = m_cards.emplace_back(new PanelCard(panel));
                card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
                row->addWidget(card, panel.stretch);
            }
        }
        column->addStretch();
        return scrollable(content);
    }

    const OptionFocus& m_focus;
    View m_view;
    std::vector<PanelCard*> m_cards;
};

ViewTab::ViewTab(const QString& name, Document& document, OptionFocus& focus)
    : WorkspaceTab(document), m_focus(focus), m_picker(new OptionPicker(name + ".option", focus)),
      m_buttons(new QButtonGroup(this)), m_buttonRow(new QHBoxLayout), m_stack(new QStackedLayout) {
    m_buttonRow->setSpacing(2);
    auto* header = new QHBoxLayout;
    header->addLayout(m_buttonRow);
    header->addStretch();
    header->addWidget(m_picker);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    column->addLayout(header);
    column->addLayout(m_stack, 1);

    connect(&focus, &OptionFocus::picked, this, &ViewTab::redraw);
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool isChosen) {
        if (isChosen) {
            m_stack->setCurrentIndex(index);
            m_picker->setVisible(m_pages[index]->view().showsOneOption);
        }
    });
}

void ViewTab::addView(View view) {
    QPushButton* button = makeButton(view.label, "view." + view.name);
    button->setCheckable(true);
    button->setFlat(true);
    m_buttonRow->addWidget(button);
    m_buttons->addButton(button, static_cast<int>(m_pages.size()));
    m_stack->addWidget(m_pages.emplace_back(new Page(document(), m_focus, std::move(view))));
    if (m_pages.size() == 1) {
        button->setChecked(true);
    }
}

void ViewTab::redraw() {
    invalidate();
    for (Page* page : m_pages) {
        page->invalidate();
    }
}

void ViewTab::refresh() {
    const Evaluation& evaluation = *document().evaluation();
    m_picker->present(evaluation);
    // Pages do not come and go under a slider.
    const Evaluation& entered = evaluation.signedAs ? *evaluation.signedAs : evaluation;
    for (int index = 0; index < std::ssize(m_pages); ++index) {
        const auto& isWorthShowing = m_pages[index]->view().isWorthShowing;
        QAbstractButton* button = m_buttons->button(index);
        button->setHidden(isWorthShowing && !isWorthShowing(entered));
        if (button->isHidden() && button->isChecked()) {
            m_buttons->button(0)->setChecked(true);
        }
    }
}

} // namespace waterline
