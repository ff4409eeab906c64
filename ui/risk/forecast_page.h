#pragma once

#include "ui/forms/choice_box.h"
#include "ui/risk/risk_page.h"

#include <vector>

namespace waterline {

/// For each measured workload: its history, the forecast with its range, and the track record.
class ForecastPage : public RiskPage {
public:
    explicit ForecastPage(Document& document);

protected:
    void refresh() override;

private:
    ChoiceBox* m_picker;
    Notice* m_finding = nullptr;
    ChartWidget* m_chart = nullptr;
    TableView* m_record = nullptr;
    std::vector<int> m_workloads;
};

} // namespace waterline
