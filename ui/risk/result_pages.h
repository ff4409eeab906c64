#pragma once

#include "ui/risk/live_odds.h"
#include "ui/risk/risk_page.h"

// The pages of the Risk tab that only show results.
namespace waterline {

class OddsPage : public RiskPage {
public:
    explicit OddsPage(Document& document);

protected:
    void refresh() override;

private:
    LiveOdds& m_odds;
    Notice* m_confidence;
    TableView* m_table;
    ChartWidget* m_chart;
    TableView* m_worth;
};

class WalkAwayPage : public RiskPage {
public:
    explicit WalkAwayPage(Document& document);

protected:
    void refresh() override;

private:
    Notice* m_whyEmpty;
    TableView* m_table;
};

class TornadoPage : public RiskPage {
public:
    explicit TornadoPage(Document& document);

protected:
    void refresh() override;

private:
    Notice* m_whyEmpty;
    ChartWidget* m_chart;
};

/// The smallest safe signature, waiting, signing all at once, and using less.
class WaysPage : public RiskPage {
public:
    explicit WaysPage(Document& document);

protected:
    void refresh() override;

private:
    Notice* m_finding;
    TableView* m_table;
};

} // namespace waterline
