#include "ui/workspace/options_tab.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/standard.h"
#include "ui/common/card.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/option_editor.h"
#include "ui/workspace/option_picker.h"

#include <QListWidget>
#include <QMenu>

namespace waterline {
namespace {

QString addOwnPlan(Scenario& scenario) {
    Option option = blankOption(freeOptionId(scenario, "plan"));
    option.name = Tr::tr("My plan");
    option.overflow = mainCloud(scenario);
    scenario.options.push_back(option);
    return option.id;
}

QString addCopy(Scenario& scenario, int original) {
    Option option = scenario.options[original];
    option.name = Tr::tr("%1 (copy)").arg(optionLabel(scenario, option));
    option.id = freeOptionId(scenario, option.id);
    scenario.options.push_back(option);
    return option.id;
}

} // namespace

OptionsTab::OptionsTab(Document& document, OptionFocus& focus)
    : WorkspaceTab(document, Pace::WhenSettled), m_focus(focus),
      m_list(named(new QListWidget, "optionList", Tr::tr("Options"))),
      m_remove(makeButton(Tr::tr("Remove"), "removeOption")), m_refusal(new Notice(Tone::Error)),
      m_editorArea(scrollable(new QWidget)) {
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_refusal->setObjectName("optionRefusal");
    QPushButton* add = makeButton(Tr::tr("Add"), "addOption");
    add->setMenu(makeAddMenu());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(m_remove);
    auto* listCard = new Card;
    listCard->setFixedWidth(fontMetrics().averageCharWidth() * 28);
    listCard->body()->addWidget(m_list, 1);
    listCard->body()->addLayout(buttons);
    auto* editorCard = new Card;
    editorCard->body()->addWidget(m_refusal);
    editorCard->body()->addWidget(m_editorArea, 1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    row->addWidget(listCard);
    row->addWidget(editorCard, 1);

    connect(&focus, &OptionFocus::picked, this, &OptionsTab::invalidate);
    connect(&document, &Document::scenarioChanged, m_refusal, [this] { m_refusal->setText({}); });
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_refusal->setText({});
        m_focus.pick(item == nullptr ? QString() : item->data(Qt::UserRole).toString());
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        tryEdit(Tr::tr("Remove option"),
                [this](Scenario& scenario) { removeOption(scenario, m_focus.index()); });
    });
}

QMenu* OptionsTab::makeAddMenu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    menu->addAction(Tr::tr("A plan of my own"), this, [this] { addOption(addOwnPlan); })
        ->setObjectName("addOwnPlan");
    menu->addAction(
            Tr::tr("A copy of this option"), this,
            [this] { addOption([this](Scenario& scenario) { return addCopy(scenario, m_focus.index()); }); })
        ->setObjectName("copyOption");
    menu->addSeparator();
    for (const Hybrid hybrid : readyMadeHybrids()) {
        QAction* action = menu->addAction(hybridLabel(hybrid), this, [this, hybrid] {
            addOption([hybrid](Scenario& scenario) { return addHybrid(scenario, hybrid); });
        });
        action->setObjectName(QString("addHybrid%1").arg(static_cast<int>(hybrid)));
        action->setToolTip(plainToolTip(hybridDescription(hybrid)));
    }
    return menu;
}

void OptionsTab::addOption(const std::function<QString(Scenario&)>& add) {
    QString id;
    const auto change = [&](Scenario& scenario) {
        id = add(scenario);
        fillDefaults(scenario);
    };
    if (tryEdit(Tr::tr("Add option"), change)) {
        m_focus.pick(id);
    }
}

bool OptionsTab::tryEdit(const QString& text, const Document::Change& change) {
    try {
        document().edit(text, change);
        m_refusal->setText({});
        return true;
    } catch (const Error& error) {
        m_refusal->setText(error.message());
        invalidate();
        return false;
    }
}

void OptionsTab::listOptions() {
    const Evaluation& evaluation = *document().evaluation();
    const QSignalBlocker blocker(m_list);
    while (m_list->count() > std::ssize(evaluation.options)) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    for (int index = 0; index < std::ssize(evaluation.options); ++index) {
        const OptionResult& option = evaluation.options[index];
        QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
        item->setText(index == evaluation.baseline ? Tr::tr("%1 (baseline)").arg(option.label)
                                                   : option.label);
        item->setData(Qt::UserRole, option.id);
    }
    m_list->setCurrentRow(m_focus.index());
}

void OptionsTab::refresh() {
    listOptions();
    const Scenario& scenario = document().scenario();
    const int option = m_focus.index();
    m_remove->setEnabled(scenario.options.size() > 1);
    if (m_editor == nullptr || !m_editor->suits(scenario, option)) {
        const QString id = scenario.options[option].id;
        m_editor = new OptionEditor(
            document(), option, [this, id](const QString& text, const Document::Change& change) {
                m_focus.pick(id); // Stay on it, even if the edit changes which option is recommended.
                tryEdit(text, change);
            });
        QWidget* former = m_editorArea->takeWidget();
        former->deleteLater();
        m_editorArea->setWidget(m_editor);
        m_editor->setAutoFillBackground(false);
    }
    m_editor->present();
}

} // namespace waterline
