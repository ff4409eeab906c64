#pragma once

#include "ui/performance/model_work_tab.h"

namespace waterline {

class InputSlider;
class SupplyPicker;
struct TrainingStudy;

/// A training job on each supply, with sliders for its cluster and the tools to measure before deciding.
class TrainingTab : public ModelWorkTab {
public:
    explicit TrainingTab(Document& document);

private:
    void addSliders();
    void addFigures();
    void addSideBySide();
    void addTools();
    /// Works out the study, and shows it in the sliders and remarks.
    TrainingStudy presentStudy();

    SupplyPicker* m_supply = nullptr;
    InputSlider* m_nodes = nullptr;
    InputSlider* m_bandwidth = nullptr;
    InputSlider* m_latency = nullptr;
    InputSlider* m_jitter = nullptr;
    InputSlider* m_slowNode = nullptr;
    QPushButton* m_followDeadline = nullptr;
    int m_mostNodes = 0;
    int m_shownNodes = 1;
};

} // namespace waterline
