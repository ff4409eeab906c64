#pragma once

#include "ui/performance/model_work_tab.h"

namespace waterline {

class InputSlider;
struct InferenceStudy;

/// An inference service on each supply: memory fit, replicas, latency, and cost beside a hosted API's.
class InferenceTab : public ModelWorkTab {
public:
    explicit InferenceTab(Document& document);

private:
    /// Works out the study, and shows it in the sliders and remarks.
    InferenceStudy presentStudy();

    InputSlider* m_requests;
    InputSlider* m_users;
    InputSlider* m_input;
    InputSlider* m_output;
    InputSlider* m_target;
    InputSlider* m_firstToken;
    double m_mostTraffic = 0;
};

} // namespace waterline
