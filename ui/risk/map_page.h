#pragma once

#include "core/risk/decision_map.h"
#include "ui/forms/choice_box.h"
#include "ui/risk/risk_page.h"

namespace waterline {

/// The decision map, with a choice of axes. Dragging today's point changes the scenario, as one undo step.
class MapPage : public RiskPage {
public:
    explicit MapPage(Document& document);

protected:
    void refresh() override;

private:
    void chooseAxes();
    void moveMarker(const std::vector<Lever>& inputs);
    void startDrag();
    void dragTo(QPointF position);

    ChoiceBox* m_across;
    ChoiceBox* m_up;
    ChartWidget* m_chart;
    std::optional<DecisionMap> m_shown;
    std::optional<DecisionMap> m_dragged; ///< its levers are of the scenario as the drag began
};

} // namespace waterline
