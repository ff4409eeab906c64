#include "ui/wizard/existing_blocks_form.h"

#include "core/base/tr.h"
#include "core/scenario/labels.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/number_field.h"

#include <QLineEdit>

#include <algorithm>

namespace waterline {

ExistingBlocksForm::ExistingBlocksForm(ScenarioDraft& draft) : m_draft(draft), m_column(formColumn(this)) {
    m_column->addWidget(
        mutedLabel(Tr::tr("Servers that you own and contracts that still run serve in every option. "
                          "What you have already paid for them is left out.")));
    QPushButton* add = makeButton(Tr::tr("Add servers or a contract"), "existing.add");
    add->setEnabled(std::ranges::any_of(draft.scenario().supplies, &Supply::comesInBlocks));
    m_column->addLayout(buttonLine({add}));
    draft.watch(this, [this] { matchRowCount(); });
    connect(add, &QPushButton::clicked, this, [this] {
        m_draft.edit([](Scenario& scenario) {
            const Supply* owned = scenario.firstSupply(SupplyKind::Owned);
            const Supply& supply =
                owned ? *owned : *std::ranges::find_if(scenario.supplies, &Supply::comesInBlocks);
            scenario.existing.push_back({supply.name, 1, std::min(monthsPerYear, supply.blockMonths())});
        });
    });
}

void ExistingBlocksForm::matchRowCount() {
    const qsizetype count = std::ssize(m_draft.scenario().existing);
    while (m_rows.size() > count) {
        retire(m_rows.takeLast());
    }
    while (m_rows.size() < count) {
        m_rows << makeRow(static_cast<int>(m_rows.size()));
        m_column->insertWidget(m_column->count() - 1, m_rows.last());
        tabInLayoutOrder(*window());
    }
}

QWidget* ExistingBlocksForm::makeRow(int index) {
    const QString name = "existing." + QString::number(index);
    auto* row = new QWidget;
    auto* supply = new ChoiceBox(name + ".supply", Tr::tr("What you have"));
    for (const Supply& candidate : m_draft.scenario().supplies) {
        if (candidate.comesInBlocks()) {
            supply->addItem(supplyLabel(candidate), candidate.name);
        }
    }
    QToolButton* remove = quietButton(Tr::tr("Remove"), name + ".remove");
    remove->setAccessibleName(Tr::tr("Remove row %1").arg(index + 1));
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(supply, 1, Qt::AlignTop);
    line->addWidget(makeCount(row, index, "nodes", Tr::tr("nodes"), &ExistingBlock::nodes), 0, Qt::AlignTop);
    line->addWidget(makeCount(row, index, "months_left", Tr::tr("months left"), &ExistingBlock::monthsLeft),
                    0, Qt::AlignTop);
    line->addWidget(remove, 0, Qt::AlignTop);

    m_draft.watch(row,
                  [this, supply, index] { supply->select(m_draft.scenario().existing.at(index).supply); });
    connect(supply, &QComboBox::activated, this, [this, supply, index] {
        m_draft.edit([&](Scenario& scenario) {
            scenario.existing.at(index).supply = supply->currentData().toString();
        });
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        m_draft.edit(
            [index](Scenario& scenario) { scenario.existing.erase(scenario.existing.begin() + index); });
    });
    return row;
}

QWidget* ExistingBlocksForm::makeCount(QWidget* row, int index, const QString& key, const QString& unit,
                                       int ExistingBlock::* member) {
    auto* field =
        new NumberField("existing." + QString::number(index) + '.' + key, unit,
                        {.kind = NumberFormat::Kind::Whole, .minimum = 1, .maximum = 1e6, .unit = unit});
    field->lineEdit()->setFixedWidth(fontMetrics().horizontalAdvance("0") * 7);
    m_draft.watch(row, [this, field, index, member] {
        field->setValue(m_draft.scenario().existing.at(index).*member);
    });
    connect(field, &NumberField::edited, this, [this, index, member](double count) {
        m_draft.edit(
            [&](Scenario& scenario) { scenario.existing.at(index).*member = static_cast<int>(count); });
    });
    return field;
}

} // namespace waterline
