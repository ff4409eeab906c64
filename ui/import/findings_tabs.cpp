#include "ui/import/findings_tabs.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/import_tables.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/import/export_help.h"
#include "ui/import/import_chart.h"

namespace waterline {
namespace {

enum FindingsPage {
    OverviewPage,
    SplitPage,
    OffersPage,
    WarningsPage,
    GapsPage,
    SkippedPage,
    FirstRowsPage,
    HelpPage
};

Table firstRowsTable(const ImportPreview& preview) {
    constexpr qsizetype mostColumns = 200;
    Table table{.title = Tr::tr("First rows"), .headers = preview.headers.mid(0, mostColumns)};
    table.textColumns = static_cast<int>(table.headers.size());
    for (const QStringList& row : preview.firstRows) {
        table.rows.push_back({{row.begin(), row.begin() + std::min(row.size(), table.headers.size())}});
    }
    return table;
}

Card* cardAround(QWidget* content) {
    auto* card = new Card;
    card->body()->addWidget(content, 1);
    return card;
}

QString withCount(const QString& title, qint64 count) {
    return title + " (" + formatNumber(static_cast<double>(count)) + ')';
}

} // namespace

FindingsTabs::FindingsTabs(QWidget* parent)
    : QTabWidget(parent), m_chart(new ChartWidget), m_totals(new TableView("importTotals")),
      m_instances(new TableView("importInstances")), m_split(new TableView("importSplit")),
      m_commitments(new TableView("importCommitments")), m_kinds(new TableView("importKinds")),
      m_teams(new TableView("importTeams")), m_warnings(plainLabel()), m_help(new ExportHelp("help")) {
    named(this, "importFindings", Tr::tr("What was found"));
    setDocumentMode(true);
    m_chart->setObjectName("importChart");
    m_chart->setMinimumHeight(fontMetrics().height() * 14);
    m_totals->setTitleShown(false);
    auto* overview = new Card;
    overview->body()->addWidget(m_chart, 1);
    for (TableView* view : {m_totals, m_kinds, m_instances, m_commitments, m_teams}) {
        overview->body()->addWidget(view);
    }
    m_split->setTitleShown(false);
    m_split->setScrolls(true);
    m_warnings->setObjectName("importWarnings");
    m_warnings->setAlignment(Qt::AlignTop);
    m_warnings->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);

    addPage(scrollable(overview), Tr::tr("Overview"));
    addPage(cardAround(m_split), Tr::tr("Where the money went"));
    m_offers = addTablePage("importOffers", Tr::tr("Offers"));
    addPage(scrollable(cardAround(m_warnings)), Tr::tr("Warnings"));
    m_gaps = addTablePage("importGaps", Tr::tr("Gaps"));
    m_skipped = addTablePage("importSkipped", Tr::tr("Skipped rows"));
    m_firstRows = addTablePage("importFirstRows", Tr::tr("First rows"));
    addPage(cardAround(m_help), Tr::tr("How to export"));
}

void FindingsTabs::addPage(QWidget* content, const QString& title) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, spacing::medium, 0, 0);
    layout->addWidget(content);
    addTab(page, title);
}

TableView* FindingsTabs::addTablePage(const QString& name, const QString& title) {
    auto* view = new TableView(name);
    view->setScrolls(true);
    view->setTitleShown(false);
    addPage(cardAround(view), title);
    return view;
}

void FindingsTabs::fillTablePage(int page, TableView* view, const Table& table, qint64 count) {
    view->setTable(table);
    setTabText(page, withCount(table.title, count));
    setTabVisible(page, count > 0);
}

void FindingsTabs::showReading(const ImportReading& reading) {
    const bool hadResult = m_result != nullptr;
    m_result = reading.result;
    const ImportResult none;
    const ImportResult& result = m_result ? *m_result : none;
    const Table gaps = importGapsTable(result);
    fillTablePage(OffersPage, m_offers, importedOffersTable(result.offers), std::ssize(result.offers));
    fillTablePage(GapsPage, m_gaps, gaps, std::ssize(gaps.rows));
    fillTablePage(SkippedPage, m_skipped, skippedRowsTable(result), result.skippedCount);
    m_warnings->setText(result.warnings.join("\n\n"));
    setTabText(WarningsPage, withCount(Tr::tr("Warnings"), result.warnings.size()));
    setTabVisible(WarningsPage, !result.warnings.isEmpty());
    m_firstRows->setTable(firstRowsTable(reading.preview));
    setTabVisible(FirstRowsPage, !reading.preview.headers.isEmpty());
    m_help->showFormat(reading.preview.format.value_or(ImportFormat::GpuCounts));
    m_instances->setTable(result.bill ? billInstancesTable(*result.bill) : Table());
    m_split->setTable(result.bill ? billSplitTable(*result.bill) : Table());
    m_commitments->setTable(result.bill ? billCommitmentsTable(*result.bill) : Table());
    m_kinds->setTable(usagePartsTable(result, &UsagePart::gpu));
    m_teams->setTable(usagePartsTable(result, &UsagePart::team));
    for (TableView* view : {m_kinds, m_instances, m_commitments, m_teams}) {
        view->setVisible(!view->table().rows.empty());
    }
    setTabVisible(SplitPage, result.bill.has_value());
    setTabVisible(OverviewPage, m_result && result.offers.empty());

    if (hadResult != (m_result != nullptr) || !isTabVisible(currentIndex())) {
        int page = OverviewPage;
        while (!isTabVisible(page)) {
            ++page;
        }
        setCurrentIndex(page);
    }
}

void FindingsTabs::showChoices(const ImportChoices& choices) {
    if (m_result && m_result->offers.empty()) {
        const bool isInTokens =
            m_result->requests && !m_result->requests->countsRequests && !choices.tokensPerRequest;
        m_chart->setVisible(m_result->hours.total() > 0 && !isInTokens);
        m_chart->setChart(importChart(*m_result, choices));
        m_totals->setTable(importTotalsTable(*m_result, choices.period));
    }
}

} // namespace waterline
