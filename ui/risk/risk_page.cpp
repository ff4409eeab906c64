#include "ui/risk/risk_page.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace waterline {

RiskPage::RiskPage(Document& document, Pace pace)
    : WorkspaceTab(document, pace), m_column(new QVBoxLayout), m_failure(new Notice(Tone::Error)) {
    auto* content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(spacing::large);
    m_column->addWidget(m_failure);
    m_column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrollable(content));

    connect(&m_runner, &JobRunner::failed, this, &RiskPage::showFailure);
    // WorkspaceTab's own connection comes first and may start a job, so the old one stops on this earlier
    // signal.
    connect(&document, &Document::scenarioChanged, this, &RiskPage::markOutOfDate);
    connect(&document, &Document::opened, this, &RiskPage::markOutOfDate);
    markOutOfDate();
}

void RiskPage::markOutOfDate() {
    m_runner.cancel();
    m_failure->setText({});
    setStatus(Tr::tr("Updating…"));
}

void RiskPage::setStatus(const QString& status) {
    m_status = status;
    setWorking(status == Tr::tr("Updating…"));
    emit statusChanged();
}

void RiskPage::setDrawsDone(int done, int wanted) {
    setStatus(done < wanted ? Tr::tr("%1 of %2 draws…").arg(formatNumber(done), formatNumber(wanted))
                            : QString());
}

void RiskPage::showFailure(const QString& message) {
    m_failure->setText(message);
    setStatus({});
}

void RiskPage::addWidget(QWidget* widget, int stretch) {
    m_column->insertWidget(m_column->count() - 1, widget, stretch);
}

Notice* RiskPage::addNotice(const QString& name) {
    auto* notice = new Notice;
    notice->setObjectName(name);
    addWidget(notice);
    return notice;
}

TableView* RiskPage::addTable(const QString& name) {
    auto* card = new Card;
    auto* view = new TableView(name);
    card->body()->addWidget(view);
    addWidget(card);
    card->hide();
    return view;
}

ChartWidget* RiskPage::addChart(const QString& name) {
    auto* card = new Card;
    auto* view = new ChartWidget;
    view->setObjectName(name);
    card->body()->addWidget(view);
    addWidget(card);
    card->hide();
    return view;
}

void RiskPage::fill(TableView* view, Table table) {
    view->parentWidget()->setVisible(!table.rows.empty());
    view->setTable(std::move(table));
}

void RiskPage::fill(ChartWidget* view, ChartDescription chart) {
    const int line = view->fontMetrics().height();
    view->parentWidget()->setVisible(!chart.series.empty());
    view->setFixedHeight(line * 8 +
                         line * 8 / 5 * static_cast<int>(std::max<qsizetype>(chart.x.categories.size(), 3)));
    view->setChart(std::move(chart));
}

} // namespace waterline
