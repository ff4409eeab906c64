#include "ui/performance/model_work_tab.h"

#include "core/analysis/model_work_costs.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/performance/inputs_dialogs.h"
#include "ui/workspace/view_tab.h"

#include <QButtonGroup>
#include <QStackedLayout>

namespace waterline {

ModelWorkTab::ModelWorkTab(Document& document, WorkloadKind kind, const QString& name)
    : WorkspaceTab(document), m_kind(kind), m_name(name), m_buttons(new QButtonGroup(this)),
      m_buttonRow(new QHBoxLayout), m_picker(new ChoiceBox(name + ".workload", Tr::tr("Workload"))),
      m_stack(new QStackedLayout),
      m_remarks(named(new Notice(Tone::Warning), name + ".remarks", Tr::tr("Warnings"))),
      m_accuracy(mutedLabel()) {
    setObjectName(name + "Tab");
    m_accuracy->setObjectName(name + ".accuracy");
    m_buttonRow->setSpacing(2);
    auto* header = new QHBoxLayout;
    header->addLayout(m_buttonRow);
    header->addStretch();
    header->addWidget(m_picker);
    auto* figures = new QVBoxLayout;
    figures->addWidget(m_remarks);
    figures->addLayout(m_stack, 1);
    figures->addWidget(m_accuracy);
    m_stack->addWidget(makeInvitation());
    auto* body = new QHBoxLayout;
    body->addLayout(figures, 1);
    body->addWidget(makeSide());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    column->addLayout(header);
    column->addLayout(body, 1);

    const bool isTraining = kind == WorkloadKind::Training;
    addSideButton(isTraining ? Tr::tr("Edit the job…") : Tr::tr("Edit the service…"), "edit",
                  [this] { editModelWork(this, this->document(), m_workload); });
    addSideButton(Tr::tr("Calibrate…"), "calibrate",
                  [this] { editMeasuredRun(this, this->document(), m_workload); });
    connect(m_buttons, &QButtonGroup::idClicked, this, [this] { invalidate(); });
    connect(m_picker, &QComboBox::activated, this, [this] { invalidate(); });
}

QWidget* ModelWorkTab::makeInvitation() {
    const bool isTraining = m_kind == WorkloadKind::Training;
    auto* card = new Card(isTraining ? Tr::tr("This scenario has no training job")
                                     : Tr::tr("This scenario has no inference service"));
    card->body()->addWidget(
        plainLabel(isTraining ? Tr::tr("Name a model and its tokens to see the time, GPUs and cost of a run "
                                       "on each offer's own hardware and network.")
                              : Tr::tr("Name a model and its traffic to see the replicas, latency and cost "
                                       "for each token on each offer.")));
    QPushButton* add = makePrimary(makeButton(
        isTraining ? Tr::tr("Add a training job…") : Tr::tr("Add an inference service…"), m_name + ".add"));
    card->body()->addWidget(add, 0, Qt::AlignLeft);
    card->body()->addStretch();
    connect(add, &QPushButton::clicked, this, [this] { addModelWork(this, document(), m_kind); });
    return card;
}

QWidget* ModelWorkTab::makeSide() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(m_sideWidgets = new QVBoxLayout);
    column->addLayout(m_actions = new QGridLayout);
    column->addStretch();
    m_sideWidgets->setSpacing(spacing::small);
    m_actions->setSpacing(spacing::small);
    QScrollArea* area = scrollable(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(fontMetrics().averageCharWidth() * 34);
    return m_side = area;
}

void ModelWorkTab::addView(const View& view) {
    QPushButton* button = makeButton(view.label, "view." + view.name);
    button->setCheckable(true);
    button->setFlat(true);
    button->setChecked(m_views.empty());
    m_buttonRow->addWidget(button);
    m_buttons->addButton(button, static_cast<int>(m_views.size()));
    m_stack->addWidget(view.content);
    m_views.push_back(view);
}

QPushButton* ModelWorkTab::addSideButton(const QString& text, const QString& name,
                                         const std::function<void()>& action) {
    QPushButton* button = makeButton(text, m_name + '.' + name);
    m_actions->addWidget(button, m_actions->count() / 2, m_actions->count() % 2);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void ModelWorkTab::addLeading(QWidget* widget) {
    m_buttonRow->insertWidget(0, widget);
}

void ModelWorkTab::addSideWidget(QWidget* widget) {
    m_sideWidgets->addWidget(widget);
}

void ModelWorkTab::setRemarks(const QString& accuracy, const QStringList& remarks) {
    m_accuracy->setText(accuracy);
    m_remarks->setText(remarks.join('\n'));
}

void ModelWorkTab::listWorkloads() {
    const Scenario& scenario = document().scenario();
    const QVariant chosen = m_picker->currentData();
    m_picker->clear();
    for (const int index : workloadsOfKind(scenario, m_kind)) {
        m_picker->addItem(workloadLabel(scenario.workloads[index]), scenario.workloads[index].name);
    }
    m_picker->setCurrentIndex(std::max(m_picker->findData(chosen), 0));
    m_picker->setVisible(m_picker->count() > 1);
    m_workload = m_picker->count() > 0 ? scenario.workloadIndex(m_picker->currentData().toString()) : -1;
}

void ModelWorkTab::refresh() {
    listWorkloads();
    for (int index = 1; index < std::ssize(m_views); ++index) {
        QAbstractButton* button = m_buttons->button(index);
        const View& other = m_views[index];
        button->setHidden(m_workload < 0 ? other.kind != View::Kind::FreeTool
                                         : other.applies && !other.applies());
        if (button->isHidden() && button->isChecked()) {
            m_buttons->button(0)->setChecked(true);
        }
    }
    const View& view = m_views.at(m_buttons->checkedId());
    const bool canShow = m_workload >= 0 || view.kind == View::Kind::FreeTool;
    const bool showsFigures = canShow && view.kind == View::Kind::Figures;
    m_stack->setCurrentIndex(canShow ? m_buttons->checkedId() + 1 : 0);
    m_side->setVisible(showsFigures);
    m_accuracy->setVisible(showsFigures);
    if (!showsFigures) {
        m_remarks->setText({});
    }
    if (canShow) {
        view.present();
    }
}

QWidget* onStretchedCard(QWidget* widget) {
    Card* card = onCard(widget);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

QWidget* cardRow(const QWidgetList& widgets) {
    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    for (QWidget* widget : widgets) {
        // A chart then takes the height that there is, and scrolls only below its minimum.
        widget->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        row->addWidget(onStretchedCard(widget), 1);
    }
    return scrollable(content);
}

QWidget* cardColumn(const QWidgetList& widgets) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    for (QWidget* widget : widgets) {
        column->addWidget(onStretchedCard(widget));
    }
    column->addStretch();
    return scrollable(content);
}

} // namespace waterline
