#include "ui/workspace/workspace.h"

#include "core/base/tr.h"
#include "ui/common/focus_order.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/break_even_page.h"
#include "ui/workspace/option_cards.h"
#include "ui/workspace/option_picker.h"
#include "ui/workspace/options_tab.h"
#include "ui/workspace/result_views.h"
#include "ui/workspace/side_bar.h"
#include "ui/workspace/verdict_bar.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

#include <utility>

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

    auto* failure = new Notice(Tone::Error);
    failure->setObjectName("failure");
    QLabel* waiting = mutedLabel(Tr::tr("Finding the best plans…"));
    waiting->setAlignment(Qt::AlignCenter);
    QWidget* results = makeResults();
    m_column->setContentsMargins(spacing::page, spacing::medium, spacing::page, spacing::medium);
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
    column->addSpacing(spacing::small);
    column->addWidget(new OptionCards(m_document, [this] { showPage("decision", "summary"); }));
    column->addSpacing(spacing::small);
    column->addWidget(m_tabs, 1);
    return results;
}

void Workspace::addTab(const QString& name, const QString& label, std::function<QWidget*()> make) {
    m_tabs->addTab(named(new LazyPage(std::move(make)), "tab." + name, label), label);
}

void Workspace::showPage(const QString& tab, const QString& view) {
    auto* page = m_tabs->findChild<QWidget*>("tab." + tab);
    m_tabs->setCurrentWidget(page);
    if (auto* button = page->findChild<QAbstractButton*>("view." + view)) {
        button->click();
    }
}

void Workspace::setTabShown(const QString& name, bool isShown) {
    const int index = m_tabs->indexOf(m_tabs->findChild<QWidget*>("tab." + name));
    if (!isShown && m_tabs->currentIndex() == index) {
        m_tabs->setCurrentIndex(0);
    }
    m_tabs->setTabVisible(index, isShown);
}

void Workspace::addNotice(QWidget* notice) {
    m_column->insertWidget(0, notice);
}

void Workspace::addVerdictRemark(QWidget* remark) {
    m_verdict->addRemark(remark);
}

} // namespace waterline
