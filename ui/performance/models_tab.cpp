#include "ui/performance/models_tab.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/forms/choice_box.h"
#include "ui/performance/inference_tab.h"
#include "ui/performance/training_tab.h"

#include <QStackedLayout>

#include <algorithm>

namespace waterline {

ModelsTab::ModelsTab(Document& document) {
    auto* stack = new QStackedLayout(this);
    for (ModelWorkTab* page :
         std::initializer_list<ModelWorkTab*>{new TrainingTab(document), new InferenceTab(document)}) {
        const int index = stack->addWidget(page);
        auto* kind = new ChoiceBox("models.kind", Tr::tr("Kind of work"));
        kind->addItems({Tr::tr("Training"), Tr::tr("Inference")});
        kind->setCurrentIndex(index);
        kind->setFixedWidth(fontMetrics().averageCharWidth() * 18);
        page->addLeading(kind);
        connect(kind, &QComboBox::activated, this, [=](int chosen) {
            kind->setCurrentIndex(index);
            stack->setCurrentIndex(chosen);
        });
    }
    const auto chooseKind = [stack, &document] {
        const auto& workloads = document.scenario().workloads;
        stack->setCurrentIndex(std::ranges::any_of(workloads, &Workload::is<InferenceService>) &&
                                       std::ranges::none_of(workloads, &Workload::is<TrainingJob>)
                                   ? 1
                                   : 0);
    };
    chooseKind();
    connect(&document, &Document::opened, this, chooseKind);
}

} // namespace waterline
