#include "ui/wizard/workloads_page.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/workload_templates.h"
#include "core/io/measurements/model_config.h"
#include "ui/common/card.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/form_row.h"
#include "ui/forms/input_editor.h"
#include "ui/forms/input_form.h"
#include "ui/import/import_actions.h"
#include "ui/wizard/api_bill_row.h"
#include "ui/wizard/currency_row.h"
#include "ui/wizard/sellers_card.h"
#include "ui/wizard/speeds_fold.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>

#include <algorithm>

namespace waterline {
namespace {

constexpr std::array kindsAsOffered{WorkloadKind::Spend,    WorkloadKind::Steady,   WorkloadKind::Hours,
                                    WorkloadKind::Profile,  WorkloadKind::Measured, WorkloadKind::Training,
                                    WorkloadKind::Inference};

/// Whether its only workload is one that nothing was entered for.
bool holdsOnlyBlankWorkload(const Scenario& scenario) {
    const auto isGiven = [&](InputRef input) { return scenario.workloads[0].isGiven(input.spec->key); };
    return scenario.workloads.size() == 1 &&
           std::ranges::none_of(inputsOf(scenario, Owner::Workload), isGiven);
}

bool isMainWorkloadInput(const InputSpec& spec, WorkloadKind kind) {
    return !spec.isExpert && (spec.section == Section::Demand || spec.section == Section::Model ||
                              (spec.section == Section::Pattern && kind == WorkloadKind::Profile));
}

} // namespace

WorkloadsPage::WorkloadsPage(ScenarioDraft& draft)
    : WizardPage(draft, Owner::Workload, Tr::tr("Workloads"),
                 Tr::tr("What do you run on GPUs? This page is enough for a first answer: the others start "
                        "from typical values.")),
      m_tabs(named(new QTabBar, "workloads", Tr::tr("Workloads"))),
      m_remove(makeButton(Tr::tr("Remove"), "workloads.remove")) {
    QPushButton* importButton = makeButton(Tr::tr("Import a bill or log…"), "workloads.import");
    m_remove->setAccessibleName(Tr::tr("Remove this workload"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    addToolLine(buttonLine({makeAddButton(), makeTemplateButton(), importButton, m_remove}));
    addToolLine(buttonLine({m_tabs}));
    draft.watch(this, [this] { showTabs(); });

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int chosen) {
        if (commit()) {
            select(chosen);
        }
        showTabs();
    });
    connect(importButton, &QPushButton::clicked, this, &WorkloadsPage::importFile);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { tryEdit([this](Scenario& scenario) { removeWorkload(scenario, m_selected); }); });
}

QPushButton* WorkloadsPage::makeAddButton() {
    QPushButton* button = makeButton(Tr::tr("Add a workload"), "workloads.add");
    auto* menu = new QMenu(button);
    for (const WorkloadKind kind : kindsAsOffered) {
        menu->addAction(kindLabel(kind), this,
                        [this, kind] { add(blankWorkload(kind, Tr::tr("Workload")), false); })
            ->setObjectName("workloads.add." + workloadKinds().at(static_cast<size_t>(kind)).key);
    }
    button->setMenu(menu);
    return button;
}

QPushButton* WorkloadsPage::makeTemplateButton() {
    QPushButton* button = makeButton(Tr::tr("Use a template"), "workloads.template");
    auto* menu = new QMenu(button);
    for (const WorkloadTemplate& entry : workloadTemplates()) {
        menu->addAction(Tr::tr("%1: %2").arg(entry.workload.name, entry.description), this,
                        [this, workload = entry.workload] { add(workload, true); })
            ->setObjectName("workloads.template." + entry.key);
    }
    button->setMenu(menu);
    return button;
}

void WorkloadsPage::build(QVBoxLayout& column) {
    if (scenario().workloads.empty()) {
        return;
    }
    m_selected = std::min(m_selected, static_cast<int>(scenario().workloads.size()) - 1);
    const WorkloadKind kind = scenario().workloads[m_selected].kind();
    auto* card = new Card;
    column.addWidget(card);
    if (scenario().workloads.size() > 1) {
        card->body()->addWidget(makeNameRow());
    }
    card->body()->addWidget(makeKindRow());
    if (kind == WorkloadKind::Inference) {
        card->body()->addWidget(makeApiBillRow(draft(), m_selected));
    }

    auto* form = new InputForm(draft(), "workload", inputsOf(scenario(), Owner::Workload, m_selected),
                               [kind](const InputSpec& spec) { return isMainWorkloadInput(spec, kind); });
    card->body()->addWidget(form);
    if (scenario().workloads[m_selected].is<ModelWork>()) {
        form->addMainRow(makeModelFileRow());
    }
    card->body()->addWidget(makeSpeedsFold(draft(), m_selected));
    column.addWidget(makeSellersCard(draft()));
}

QWidget* WorkloadsPage::makeKindRow() {
    auto* box = new ChoiceBox("workload.kind", Tr::tr("Start from"));
    for (const WorkloadKind kind : kindsAsOffered) {
        box->addItem(kindLabel(kind), static_cast<int>(kind));
    }
    box->select(static_cast<int>(scenario().workloads[m_selected].kind()));
    connect(box, &QComboBox::activated, this, [this](int index) { changeKind(kindsAsOffered.at(index)); });
    return new FormRow(Tr::tr("Start from"), box);
}

QWidget* WorkloadsPage::makeNameRow() {
    auto* edit = named(new QLineEdit, "workload.name", Tr::tr("Name"));
    edit->setText(scenario().workloads[m_selected].name);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
        const QString wanted = edit->text().simplified();
        if (!wanted.isEmpty() && wanted != scenario().workloads[m_selected].name) {
            tryEdit(
                [&](Scenario& draft) { renameWorkload(draft, m_selected, freeWorkloadName(draft, wanted)); });
        }
        edit->setText(scenario().workloads[m_selected].name);
    });
    return new FormRow(Tr::tr("Name"), edit);
}

QWidget* WorkloadsPage::makeModelFileRow() {
    QPushButton* button = makeButton(Tr::tr("Load config.json…"), "workload.modelFile");
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, Tr::tr("Load a model's config.json"), {}, "JSON (*.json)");
        if (!path.isEmpty()) {
            tryEdit([&](Scenario& draft) {
                const auto config = readModelConfig(path);
                adoptModel(draft, m_selected, config.name, config.shape, config.precision);
                draft.workloads[m_selected].warnings = config.warnings;
            });
        }
    });
    auto* line = new QWidget;
    formColumn(line)->addLayout(buttonLine({button}));
    return new FormRow(Tr::tr("Another model"), line,
                       Tr::tr("Takes the model's shape from its Hugging Face config.json."));
}

void WorkloadsPage::showTabs() {
    const QSignalBlocker blocker(m_tabs);
    const int count = static_cast<int>(scenario().workloads.size());
    while (m_tabs->count() > count) {
        m_tabs->removeTab(m_tabs->count() - 1);
    }
    while (m_tabs->count() < count) {
        m_tabs->addTab({});
    }
    for (int index = 0; index < count; ++index) {
        m_tabs->setTabText(index, withoutMnemonic(workloadLabel(scenario().workloads[index])));
    }
    m_tabs->setCurrentIndex(m_selected);
    m_tabs->setVisible(count > 1);
    m_remove->setVisible(count > 1);
}

void WorkloadsPage::select(int workload) {
    if (workload != m_selected && workload >= 0 && workload < std::ssize(scenario().workloads)) {
        m_selected = workload;
        rebuild();
        showTabs();
    }
}

void WorkloadsPage::add(const Workload& workload, bool replacesBlank) {
    if (!commit()) {
        return;
    }
    tryEdit([&](Scenario& draft) {
        if (replacesBlank && holdsOnlyBlankWorkload(draft)) {
            removeWorkload(draft, 0);
        }
        Workload added = workload;
        added.name = freeWorkloadName(draft, workload.name);
        draft.workloads.push_back(std::move(added));
    });
    select(static_cast<int>(scenario().workloads.size()) - 1);
}

void WorkloadsPage::changeKind(WorkloadKind kind) {
    const Workload present = scenario().workloads[m_selected];
    m_setAside[{present.name, present.kind()}] = present;
    const auto earlier = m_setAside.find({present.name, kind});
    const Workload target = earlier == m_setAside.end() ? blankWorkload(kind, present.name) : earlier->second;
    tryEdit([&](Scenario& draft) { draft.workloads[m_selected] = withAnswersOf(present, target); });
}

void WorkloadsPage::importFile() {
    Scenario base = scenario();
    if (holdsOnlyBlankWorkload(base)) {
        removeWorkload(base, 0);
    }
    std::optional<Scenario> imported = importUsage(this, base);
    if (!imported) {
        return;
    }
    if (imported->workloads.empty()) {
        imported->workloads = scenario().workloads;
    }
    tryEdit([&](Scenario& draft) { draft = *imported; });
    select(static_cast<int>(scenario().workloads.size()) - 1);
}

void WorkloadsPage::showProblem(const Problem& problem) {
    if (problem.owner == Owner::Workload) {
        select(problem.index);
    }
    WizardPage::showProblem(problem);
}

QJsonObject WorkloadsPage::saveView() const {
    QJsonObject view = WizardPage::saveView();
    view["workload"] = m_selected;
    return view;
}

void WorkloadsPage::restoreView(const QJsonObject& view) {
    select(view["workload"].toInt());
    WizardPage::restoreView(view);
}

} // namespace waterline
