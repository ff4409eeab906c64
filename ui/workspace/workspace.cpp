#include "ui/workspace/workspace.h"

#include "core/base/tr.h"
#include "ui/common/focus_order.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/break_even_tab.h"
#include "ui/workspace/option_cards.h"
#include "ui/workspace/option_picker.h"
#include "ui/workspace/options_tab.h"
#include "ui/workspace/result_tabs.h"
#include "ui/workspace/side_bar.h"
#include "ui/workspace/verdict_bar.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace waterline {
namespace {

class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> make) : m_make(std::move(make)) {
        (new QVBoxLayout(this))->setContentsMargins(0, spacing::medium, 0, 0);
        // No tab may force the window to grow.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (m_make) {
            QWidget* content = std::exchange(m_make, {})();
            layout()->addWidget(content);
            content->show();
        }
    }

private:
    std::function<QWidget*()> m_make;
};

} // namespace

Workspace::Workspace(Document& document, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_document(document), m_verdict(new VerdictBar(document)),
      m_tabs(named(new QTabWidget, "tabs", Tr::tr("Results"))), m_column(new QVBoxLayout) {
    setObjectName("workspace");
    named(m_tabs->tabBar(), "tabBar", Tr::tr("Results"))->setExpanding(false);
    m_tabs->setDocumentMode(true);
    addOwnTabs();

    auto* failure = new Notice(Tone::Error);
    failure->setObjectName("failure");
    QLabel* waiting = mutedLabel(Tr::tr("Finding the best plans…"));
    waiting->setAlignment(Qt::AlignCenter);
    QWidget* results = makeResults();
    m_column->setContentsMargins(spacing::page, spacing::medium, spacing::page, spacing::large);
    m_column->addWidget(failure);
    m_column->addWidget(waiting, 1);
    m_column->addWidget(results, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new SideBar(document, actions));
    row->addLayout(m_column, 1);

    const auto showResultsOncePlanned = [=, &document] {
        waiting->setHidden(document.hasPlans());
        results->setHidden(!document.hasPlans());
    };
    showResultsOncePlanned();
    connect(&document, &Document::evaluationChanged, this, showResultsOncePlanned);
    connect(&document, &Document::failed, failure, &Notice::setText);
    connect(&document, &Document::scenarioChanged, failure, [failure] { failure->setText({}); });
}

bool Workspace::focusNextPrevChild(bool next) {
    return focusInReadingOrder(*this, next);
}

QWidget* Workspace::makeResults() {
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_verdict);
    column->addSpacing(spacing::medium);
    column->addWidget(new OptionCards(m_document));
    column->addSpacing(spacing::small);
    column->addWidget(m_tabs, 1);
    return results;
}

void Workspace::addOwnTabs() {
    auto* focus = new OptionFocus(m_document, this);
    addTab("breakEven", Tr::tr("Break-even"), [this] { return new BreakEvenTab(m_document); });
    addTab("cashFlow", Tr::tr("Cash flow"), [this, focus] { return makeCashFlowTab(m_document, *focus); });
    addTab("costs", Tr::tr("Costs"), [this, focus] { return makeCostsTab(m_document, *focus); });
    addTab("capacity", Tr::tr("Capacity"), [this, focus] { return makeCapacityTab(m_document, *focus); });
    addTab("options", Tr::tr("Options"), [this, focus] { return new OptionsTab(m_document, *focus); });
}

void Workspace::addTab(const QString& name, const QString& label, std::function<QWidget*()> make) {
    m_tabs->addTab(named(new LazyPage(std::move(make)), "tab." + name, label), label);
}

void Workspace::addNotice(QWidget* notice) {
    m_column->insertWidget(0, notice);
}

void Workspace::addVerdictRemark(QWidget* remark) {
    m_verdict->addRemark(remark);
}

} // namespace waterline
