#pragma once

#include "core/analysis/levers.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/job_runner.h"
#include "ui/document/workspace_tab.h"

#include <QHideEvent>

#include <optional>
#include <vector>

namespace waterline {

/// Present cost against utilization with today's signatures held, who would win if that were known before
/// signing, and the month in which the recommended signature pays back.
class BreakEvenPage : public WorkspaceTab {
public:
    explicit BreakEvenPage(Document& document);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void drawCurves();
    void findWinners();

    ChartWidget* m_chart;
    ChartWidget* m_payback;
    JobRunner* m_sweeper;
    JobRunner* m_racer;
    EvaluationPtr m_drawn; ///< the latest whose curves are known
    EvaluationPtr m_raced; ///< that the winners are for, or are being found for
    ChartStrip m_winners;
    Lever m_dragged;
};

} // namespace waterline
