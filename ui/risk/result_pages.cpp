#include "ui/risk/result_pages.h"

#include "core/base/tr.h"
#include "core/risk/risk_study.h"
#include "core/wording/confidence_text.h"
#include "core/wording/future_tables.h"
#include "core/wording/risk_tables.h"
#include "core/wording/walk_away_text.h"
#include "ui/figures/risk_charts.h"
#include "ui/risk/confidence_label.h"

namespace waterline {
namespace {

constexpr size_t tornadoBarsShown = 10;

} // namespace

OddsPage::OddsPage(Document& document)
    : RiskPage(document), m_odds(LiveOdds::of(document)), m_confidence(addNotice("risk.confidence")),
      m_table(addTable("risk.odds")), m_chart(addChart("risk.spread")), m_worth(addTable("risk.worth")) {
    connect(&m_odds, &LiveOdds::changed, this, &OddsPage::invalidate);
}

void OddsPage::refresh() {
    const Odds* odds = m_odds.odds();
    if (!odds) {
        if (!m_odds.failure().isEmpty()) {
            showFailure(m_odds.failure());
        }
        return;
    }
    const EvaluationPtr evaluation = document().evaluation();
    const ConfidenceText confidence = describeConfidence(*evaluation, *odds);
    m_confidence->setTone(toneOf(confidence.level));
    m_confidence->setText((confidence.sentence + ' ' + confidence.advice).trimmed());
    fill(m_table, oddsTable(evaluation, *odds));
    fill(m_chart, spreadChart(evaluation, *odds));
    fill(m_worth, worthTable(*evaluation, *odds));
    setDrawsDone(odds->draws, evaluation->scenario.riskDraws);
}

WalkAwayPage::WalkAwayPage(Document& document)
    : RiskPage(document), m_whyEmpty(addNotice("risk.noWalkAway")), m_table(addTable("risk.walkAway")) {}

void WalkAwayPage::refresh() {
    runner().start(
        [evaluation = document().evaluation()](Progress& progress) {
            return walkAwayTable(*evaluation, walkAwayValues(*evaluation, &progress));
        },
        [this](Table table) {
            m_whyEmpty->setText(
                !table.rows.empty() ? QString()
                : document().evaluation()->recommended
                    ? table.note
                    : Tr::tr("No option can be recommended, so there is nothing to walk away from."));
            fill(m_table, std::move(table));
            setStatus({});
        });
}

TornadoPage::TornadoPage(Document& document)
    : RiskPage(document), m_whyEmpty(addNotice("risk.noTornado")), m_chart(addChart("risk.tornado")) {}

void TornadoPage::refresh() {
    runner().start(
        [evaluation = document().evaluation()](Progress& progress) {
            return tornadoChart(*evaluation, tornadoOf(*evaluation, &progress), tornadoBarsShown);
        },
        [this](ChartDescription chart) {
            m_whyEmpty->setText(chart.series.empty()
                                    ? Tr::tr("This needs two different plans that serve all demand, "
                                             "and an input with a range that tells them apart.")
                                    : QString());
            fill(m_chart, std::move(chart));
            setStatus({});
        });
}

WaysPage::WaysPage(Document& document)
    : RiskPage(document), m_finding(addNotice("risk.waysFinding")), m_table(addTable("risk.ways")) {}

void WaysPage::refresh() {
    const EvaluationPtr evaluation = document().evaluation();
    runner().start([evaluation](Progress& progress) { return waysToSign(*evaluation, &progress); },
                   [this, evaluation](const WaysToSign& ways) {
                       m_finding->setText(
                           (describeSmallest(ways) + ' ' + describeUsingLess(*evaluation, ways)).trimmed());
                       fill(m_table, waysTable(ways));
                       setStatus({});
                   });
}

} // namespace waterline
