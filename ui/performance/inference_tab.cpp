#include "ui/performance/inference_tab.h"

#include "core/base/tr.h"
#include "core/wording/inference_tables.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/table_view.h"
#include "ui/figures/performance_charts.h"
#include "ui/performance/input_slider.h"
#include "ui/performance/inputs_dialogs.h"
#include "ui/workspace/view_tab.h"

namespace waterline {

InferenceTab::InferenceTab(Document& document)
    : ModelWorkTab(document, WorkloadKind::Inference, "inference"),
      m_requests(
          new InputSlider(document, Owner::Workload, "requests_per_second", Tr::tr("Requests a second"))),
      m_users(new InputSlider(document, Owner::Workload, "concurrent_users", Tr::tr("Concurrent users"))),
      m_input(new InputSlider(document, Owner::Workload, "input_tokens", Tr::tr("Input tokens"))),
      m_output(new InputSlider(document, Owner::Workload, "output_tokens", Tr::tr("Output tokens"))),
      m_target(
          new InputSlider(document, Owner::Workload, "target_ms_per_token", Tr::tr("Target (ms a token)"))),
      m_firstToken(new InputSlider(document, Owner::Workload, "target_first_token_seconds",
                                   Tr::tr("Target wait (s)"))) {
    for (QWidget* slider : {m_requests, m_users, m_input, m_output, m_target, m_firstToken}) {
        addSideWidget(slider);
    }
    addSideButton(Tr::tr("Hosted API price…"), "hostedApi",
                  [this] { editHostedApi(this, this->document()); });

    addSideButton(Tr::tr("Change later…"), "changeLater",
                  [this] { changeServiceLater(this, this->document(), workload()); });
    const auto countsTokens = [this] {
        return !this->document().scenario().workloads[workload()].as<InferenceService>().gpuSecondsPerRequest;
    };

    auto* summary = new TableView("inferenceSummaryTable");
    addView({"service", Tr::tr("On each offer"), cardColumn({summary}),
             [=, this] { summary->setTable(inferenceSummaryTable(presentStudy())); }});

    ChartWidget* replicas = makeChart("replicasChart");
    addView({"replicas", Tr::tr("Replicas"), cardRow({replicas}),
             [=, this] { replicas->setChart(replicasChart(presentStudy())); }});

    ChartWidget* latency = makeChart("latencyChart");
    addView({"latency", Tr::tr("Latency"), cardRow({latency}),
             [=, this] { latency->setChart(latencyChart(presentStudy())); }, View::Kind::Figures,
             countsTokens});
    ChartWidget* bySpeed = makeChart("costBySpeedChart");
    auto* gpus = new TableView("tokenCostTable");
    addView({"costBySpeed", Tr::tr("Cost by speed"), cardColumn({bySpeed, gpus}),
             [=, this] {
                 const ChartDescription chart = costBySpeedChart(presentStudy());
                 gpus->setTable(*chart.table);
                 bySpeed->setChart(chart);
             },
             View::Kind::Figures, countsTokens});

    ChartWidget* cost = makeChart("tokenCostChart");
    auto* options = new TableView("inferenceOptionsTable");
    addView({"tokenCost", Tr::tr("Cost by option"), cardColumn({cost, options}), [=, this] {
                 const ChartDescription chart = tokenCostChart(presentStudy());
                 options->setTable(*chart.table);
                 cost->setChart(chart);
             }});
}

InferenceStudy InferenceTab::presentStudy() {
    InferenceStudy study = studyInference(document().evaluation(), workload());
    setRemarks(inferenceAccuracy(study), inferenceRemarks(study));
    const bool countsUsers = study.service().concurrentUsers.has_value();
    const double traffic = study.service().concurrentUsers.value_or(study.service().requestsPerSecond);
    // The span stays while it suits the value, or the handle would jump after every drag.
    if (traffic > m_mostTraffic || traffic < m_mostTraffic / 200) {
        m_mostTraffic = std::pow(10, std::ceil(std::log10(2 * traffic)));
    }
    m_requests->setVisible(!countsUsers);
    m_users->setVisible(countsUsers);
    (countsUsers ? m_users : m_requests)
        ->present(workload(), {m_mostTraffic / 200, m_mostTraffic}, m_mostTraffic / 200);
    m_input->present(workload(), {50, 16'000}, 50);
    m_output->present(workload(), {25, 4000}, 25);
    m_target->present(workload(), {5, 200}, 1);
    for (QWidget* slider : {m_input, m_output, m_target}) {
        slider->setVisible(study.countsTokens());
    }
    m_firstToken->setVisible(study.service().targetFirstTokenSeconds.has_value());
    if (study.service().targetFirstTokenSeconds) {
        m_firstToken->present(workload(), {0.25, 30}, 0.25);
    }
    return study;
}

} // namespace waterline
