#include "ui/workspace/option_editor.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/inputs/validation.h"
#include "core/wording/objection_text.h"
#include "core/wording/tables.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/number_field.h"
#include "ui/workspace/block_list.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

#include <algorithm>

namespace waterline {
namespace {

constexpr int longestOptionName = 100;

QStringList shapeOf(const Scenario& scenario, int option) {
    QStringList shape{scenario.options[option].id};
    for (const Supply& supply : scenario.supplies) {
        shape << supply.id << kindLabel(supply.kind());
    }
    for (const Workload& workload : scenario.workloads) {
        shape << workload.name;
    }
    return shape;
}

QWidget* inOneLine(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(spacing::page);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    row->addStretch();
    return holder;
}

/// The supplies of its blocks, or if it has none, all that come in blocks.
QStringList suppliesToPlanFrom(const Scenario& scenario, const Option& option) {
    QStringList names;
    for (const Supply& supply : scenario.supplies) {
        const bool isUsed = std::ranges::count(option.blocks, supply.id, &Block::supply) > 0;
        if (supply.comesInBlocks() && (isUsed || option.blocks.empty())) {
            names << supply.id;
        }
    }
    return names;
}

} // namespace

OptionEditor::OptionEditor(const Document& document, int option, Edit edit)
    : m_document(document), m_id(document.scenario().options[option].id),
      m_shape(shapeOf(document.scenario(), option)), m_edit(std::move(edit)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins(0, 0, spacing::small, 0);
    m_form->setHorizontalSpacing(spacing::page);
    m_form->setVerticalSpacing(spacing::medium);
    m_form->setLabelAlignment(Qt::AlignLeft);
    addNameRow();
    addSizingRow();
    addPlannerRows();
    addBlockRows();
    addCloudRow();
    addHostedApiRow();
    addPlacementRows();
}

bool OptionEditor::suits(const Scenario& scenario, int option) const {
    return m_shape == shapeOf(scenario, option);
}

void OptionEditor::present() {
    const Scenario& scenario = m_document.scenario();
    for (const auto& show : m_presenters) {
        show(scenario.options[scenario.optionIndex(m_id)]);
    }
}

void OptionEditor::addRow(const QString& label, QWidget* editor, std::function<void(const Option&)> show) {
    QLabel* caption = plainLabel(label);
    caption->setForegroundRole(QPalette::PlaceholderText);
    caption->setFixedWidth(fontMetrics().averageCharWidth() * 22);
    m_form->addRow(caption, editor);
    m_presenters.push_back(std::move(show));
}

void OptionEditor::change(const QString& text, const std::function<void(Option&)>& apply) {
    if (const int index = m_document.scenario().optionIndex(m_id); index >= 0) {
        m_edit(text, [&](Scenario& scenario) { apply(scenario.options[index]); });
    }
}

void OptionEditor::addNameRow() {
    auto* objections = new Notice(Tone::Warning);
    objections->setObjectName("optionObjections");
    m_form->addRow(objections);
    auto* name = named(new QLineEdit, "optionName", Tr::tr("Name"));
    name->setMaxLength(longestOptionName);
    name->setMinimumWidth(fontMetrics().averageCharWidth() * 26);
    auto* baseline = new QCheckBox(Tr::tr("Use as the baseline"));
    baseline->setObjectName("optionBaseline");
    addRow(Tr::tr("Name"), inOneLine({name, baseline}), [=, this](const Option& option) {
        const Evaluation& evaluation = *m_document.evaluation();
        const int index = evaluation.scenario.optionIndex(m_id);
        if (!name->isModified()) {
            name->setText(wholeOptionLabel(evaluation.scenario, option));
        }
        baseline->setChecked(index == evaluation.scenario.baselineIndex());
        baseline->setEnabled(index != evaluation.scenario.baselineIndex());
        objections->setText(describeObjections(evaluation, index));
    });
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        if (name->isModified()) {
            const QString typed = name->text().simplified();
            name->setModified(false);
            change(Tr::tr("Rename option"), [&typed](Option& option) { option.name = typed; });
        }
    });
    connect(baseline, &QCheckBox::clicked, this, [this] {
        m_edit(Tr::tr("Change baseline"), [this](Scenario& scenario) { scenario.baseline = m_id; });
    });
}

void OptionEditor::addSizingRow() {
    auto* planned = new QRadioButton(Tr::tr("The planner sizes them"));
    auto* own = new QRadioButton(Tr::tr("I size them"));
    planned->setObjectName("sizedByPlanner");
    own->setObjectName("sizedByUser");
    addRow(Tr::tr("Orders"), inOneLine({planned, own}),
           [=](const Option& option) { (option.planFrom ? planned : own)->setChecked(true); });
    connect(planned, &QRadioButton::clicked, this, [this] {
        change(Tr::tr("Change orders"), [this](Option& option) {
            option.planFrom = option.planFrom.value_or(suppliesToPlanFrom(m_document.scenario(), option));
            option.blocks.clear();
        });
    });
    connect(own, &QRadioButton::clicked, this, [this] {
        change(Tr::tr("Change orders"), [this](Option& option) {
            option = fixedOption(m_document.scenario(),
                                 m_document.evaluation()->plans[m_document.scenario().optionIndex(m_id)]);
        });
    });
}

void OptionEditor::addPlannerRows() {
    auto* supplies = new QWidget;
    auto* grid = new QGridLayout(supplies);
    grid->setContentsMargins({});
    for (const Supply& supply : m_document.scenario().supplies) {
        if (!supply.comesInBlocks()) {
            continue;
        }
        auto* box = new QCheckBox(withoutMnemonic(supplyLabel(supply)));
        box->setObjectName("planFrom." + supply.id);
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
        m_presenters.emplace_back([box, name = supply.id](const Option& option) {
            box->setChecked(option.planFrom && option.planFrom->contains(name));
        });
        connect(box, &QCheckBox::clicked, this, [this, name = supply.id](bool isAllowed) {
            change(Tr::tr("Change orders"), [&](Option& option) {
                QStringList names = option.planFrom.value_or(QStringList());
                names.removeAll(name);
                option.planFrom = isAllowed ? names << name : names;
            });
        });
    }
    const QString firstLabel = Tr::tr("Buy no hardware before month");
    auto* first = new NumberField("firstPurchaseMonth", firstLabel,
                                  {.kind = NumberFormat::Kind::Whole, .maximum = maxHorizonMonths});
    connect(first, &NumberField::edited, this, [this](double month) {
        change(Tr::tr("Change orders"), [month](Option& option) {
            option.firstPurchaseMonth = static_cast<int>(month);
            option.origins.remove("first_purchase_month");
        });
    });
    auto* orders = new TableView("plannedOrders");
    orders->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    orders->setTitleShown(false);
    QWidget* firstRow = inOneLine({first});
    addRow(Tr::tr("Choose from"), supplies,
           [=, this](const Option& option) { m_form->setRowVisible(supplies, option.planFrom.has_value()); });
    addRow(firstLabel, firstRow, [=, this](const Option& option) {
        const Scenario& scenario = m_document.scenario();
        const auto isOwned = [&scenario](const QString& name) {
            return scenario.supply(name).is<Purchase>();
        };
        m_form->setRowVisible(firstRow, option.planFrom && std::ranges::any_of(*option.planFrom, isOwned));
        first->setValue(option.firstPurchaseMonth);
    });
    m_form->addRow(orders);
    m_presenters.emplace_back([=, this](const Option& option) {
        orders->setTable(ordersTable(m_document.evaluation(), m_document.scenario().optionIndex(m_id)));
        m_form->setRowVisible(orders, option.planFrom && !orders->table().rows.empty());
    });
}

void OptionEditor::addBlockRows() {
    auto* blocks = new BlockList(m_document.scenario(), [this](const BlockList::Change& apply) {
        change(Tr::tr("Change orders"), [&apply](Option& option) { apply(option.blocks); });
    });
    addRow({}, blocks, [=, this](const Option& option) {
        m_form->setRowVisible(blocks, !option.planFrom);
        blocks->present(m_document.scenario(), option.blocks);
    });
}

void OptionEditor::addPlannedCloudsRow() {
    QLabel* added = plainLabel({});
    addRow(Tr::tr("The planner adds"), added, [this, added](const Option&) {
        const Evaluation& evaluation = *m_document.evaluation();
        QStringList names;
        for (const int cloud : evaluation.plans[evaluation.scenario.optionIndex(m_id)].addedClouds) {
            names << supplyLabel(evaluation.scenario.supplies[cloud]);
        }
        added->setText(formatList(names));
        m_form->setRowVisible(added, !names.isEmpty());
    });
}

void OptionEditor::addCloudRow() {
    const QString label = Tr::tr("What the orders leave");
    auto* cloud = new ChoiceBox("optionOverflow", label);
    // Each entry holds the overflow and the bridge that it stands for.
    for (const Supply& supply : m_document.scenario().supplies) {
        if (supply.kind() == SupplyKind::Cloud) {
            cloud->addItem(Tr::tr("Peaks go to %1").arg(supplyLabel(supply)), QStringList{supply.id, {}});
            cloud->addItem(
                Tr::tr("Goes to %1 only until the first order is in service").arg(supplyLabel(supply)),
                QStringList{{}, supply.id});
        }
    }
    cloud->addItem(Tr::tr("Is not served"), QStringList(2));
    addRow(label, cloud,
           [cloud](const Option& option) { cloud->select(QStringList{option.overflow, option.bridge}); });
    connect(cloud, &QComboBox::activated, this, [this, cloud] {
        change(Tr::tr("Change where peaks go"),
               [names = cloud->currentData().toStringList()](Option& option) {
                   option.overflow = names.value(0);
                   option.bridge = names.value(1);
                   for (QStringList* more : {&option.furtherOverflow, &option.overflowFrom}) {
                       more->removeIf([&option](const QString& id) {
                           return option.overflow.isEmpty() || id == option.overflow;
                       });
                   }
               });
    });
    addPlannedCloudsRow();
    for (const QString& id : m_document.scenario().supplyIds(SupplyKind::Cloud)) {
        const Supply& supply = m_document.scenario().supply(id);
        if (supply.isFromMarket || id == m_document.scenario().todaysCloud()) {
            continue;
        }
        const QString also = Tr::tr("Peaks also go to %1").arg(supplyLabel(supply));
        auto* box = named(new QCheckBox(Tr::tr("Yes")), "optionAlsoOverflow." + id, also);
        addRow(also, box, [box, id](const Option& option) {
            box->setChecked(option.furtherOverflow.contains(id));
            box->setEnabled(!option.overflow.isEmpty() && option.overflow != id);
        });
        connect(box, &QCheckBox::clicked, this, [this, id](bool isOn) {
            change(Tr::tr("Change where peaks go"), [id, isOn](Option& option) {
                option.overflowFrom.removeAll(id);
                option.furtherOverflow.removeAll(id);
                option.furtherOverflow += isOn ? QStringList(id) : QStringList();
            });
        });
    }
}

void OptionEditor::addHostedApiRow() {
    if (m_document.scenario().supplyIds(SupplyKind::Api).isEmpty()) {
        return;
    }
    const QString label = Tr::tr("Inference runs on");
    auto* api = new ChoiceBox("optionHostedApi", label);
    api->addItem(Tr::tr("This option's GPUs"), QString());
    for (const Supply& supply : m_document.scenario().supplies) {
        if (supply.kind() == SupplyKind::Api) {
            api->addItem(supplyLabel(supply), supply.id);
        }
    }
    addRow(label, api, [api](const Option& option) { api->select(option.hostedApi); });
    connect(api, &QComboBox::activated, this, [this, api] {
        change(Tr::tr("Change placement"),
               [api](Option& option) { option.hostedApi = api->currentData().toString(); });
    });
}

void OptionEditor::addPlacementRows() {
    for (const Workload& workload : m_document.scenario().workloads) {
        const QString label = Tr::tr("Where %1 runs").arg(workloadLabel(workload));
        auto* place = new ChoiceBox("placement." + workload.name, label);
        for (const Choice& choice : placements()) {
            place->addItem(choice.text());
        }
        addRow(label, place, [place, name = workload.name](const Option& option) {
            place->setCurrentIndex(static_cast<int>(option.placements.value(name, Placement::Anywhere)));
        });
        connect(place, &QComboBox::activated, this, [this, name = workload.name](int index) {
            change(Tr::tr("Change placement"), [&](Option& option) {
                option.placements.remove(name);
                if (const auto placement = static_cast<Placement>(index); placement != Placement::Anywhere) {
                    option.placements.insert(name, placement);
                }
            });
        });
    }
}

} // namespace waterline
