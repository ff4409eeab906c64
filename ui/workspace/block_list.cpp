#include "ui/workspace/block_list.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/deal_checks.h"
#include "core/inputs/labels.h"
#include "core/inputs/validation.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/input_form.h"
#include "ui/forms/number_field.h"
#include "ui/forms/ramp_rows.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>
#include <span>

namespace waterline {
namespace {

constexpr int mostNodesTyped = 1'000'000;
constexpr size_t blocksOnAPage = 12;

NumberField* countField(const QString& name, const QString& label, int minimum, int maximum) {
    auto* field = new NumberField(
        name, label, {.kind = NumberFormat::Kind::Whole, .minimum = 1.0 * minimum, .maximum = 1.0 * maximum});
    field->lineEdit()->setFixedWidth(field->fontMetrics().averageCharWidth() * 13);
    return field;
}

} // namespace

std::vector<QWidget*> BlockList::Row::widgets() const {
    return {supply, nodes, gpus, month, renew, ramp, remove};
}

BlockList::BlockList(const Scenario& scenario, std::function<void(const Change&)> edit)
    : m_edit(std::move(edit)), m_grid(new QGridLayout),
      m_page(new ChoiceBox("blockPage", Tr::tr("Orders shown"))) {
    std::ranges::copy_if(scenario.supplies, std::back_inserter(m_supplies), &Supply::comesInBlocks);
    int place = 0;
    for (const QString& header :
         {Tr::tr("Offer"), Tr::tr("Nodes"), Tr::tr("GPUs"), Tr::tr("Order month"), Tr::tr("Renew")}) {
        m_grid->addWidget(mutedLabel(header), 0, place++);
    }
    m_grid->setColumnStretch(0, 1);
    QPushButton* add = makeButton(Tr::tr("Add an order"), "addBlock");
    add->setEnabled(!m_supplies.empty());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_grid);
    column->addLayout(buttonLine({add, m_page}));
    connect(m_page, &QComboBox::activated, this, &BlockList::showPage);

    connect(add, &QPushButton::clicked, this, [this] {
        const Supply& supply = m_supplies.back();
        m_edit([&supply](std::vector<Block>& blocks) {
            blocks.push_back({supply.id, supply.delivery().minimumNodes});
        });
    });
}

void BlockList::present(const Scenario& scenario, const std::vector<Block>& blocks) {
    const bool hasGrown = !m_blocks.empty() && blocks.size() > m_blocks.size();
    m_blocks = blocks;
    m_timeline = scenario.timeline();
    for (const Supply& supply : m_supplies) {
        m_gpusPerNode[supply.id] = scenario.hardwareOf(scenario.supply(supply.id)).as<Hardware>().gpusPerNode;
    }
    const int page = std::max(m_page->currentIndex(), 0);
    m_page->clear();
    for (size_t first = 0; first < blocks.size(); first += blocksOnAPage) {
        m_page->addItem(
            Tr::tr("Orders %1 to %2").arg(first + 1).arg(std::min(first + blocksOnAPage, blocks.size())));
    }
    m_page->setCurrentIndex(hasGrown ? m_page->count() - 1 : std::min(page, m_page->count() - 1));
    m_page->setVisible(m_page->count() > 1);
    showPage();
}

void BlockList::showPage() {
    const std::span blocks = std::span(m_blocks).subspan(std::max(m_page->currentIndex(), 0) * blocksOnAPage);
    while (m_rows.size() < std::min(blocks.size(), blocksOnAPage)) {
        addRow();
    }
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        for (QWidget* widget : row.widgets()) {
            widget->setVisible(index < blocks.size());
        }
        if (index < blocks.size()) {
            const Block& block = blocks[index];
            row.supply->select(block.supply);
            row.nodes->setValue(block.nodes);
            row.gpus->setText(formatNumber(1.0 * block.nodes * m_gpusPerNode.value(block.supply)));
            row.month->setFormat(
                {.kind = NumberFormat::Kind::Month, .maximum = maxHorizonMonths, .timeline = m_timeline});
            row.month->setValue(block.orderMonth);
            row.renew->setChecked(block.renew);
            const auto supply = std::ranges::find(m_supplies, block.supply, &Supply::id);
            row.ramp->setEnabled(supply != m_supplies.end() && supply->is<Term>());
            row.ramp->setText(block.ramp.isEmpty()
                                  ? Tr::tr("Ramp…")
                                  : Tr::tr("Up to %1…").arg(formatNumber(block.ramp.last().nodes)));
        }
    }
}

void BlockList::changeBlock(size_t row, const std::function<void(Block&)>& apply) {
    const size_t index = m_page->currentIndex() * blocksOnAPage + row;
    m_edit([&](std::vector<Block>& blocks) {
        if (index < blocks.size()) {
            apply(blocks[index]);
        }
    });
}

void BlockList::editRamp(size_t row) {
    Block edited = m_blocks.at(m_page->currentIndex() * blocksOnAPage + row);
    const Supply supply = *std::ranges::find(m_supplies, edited.supply, &Supply::id);
    QDialog dialog(this);
    dialog.setObjectName("rampDialog");
    dialog.setWindowTitle(Tr::tr("Ramp"));
    auto* problem = new ErrorLabel("ramp.problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    RampRows* steps = nullptr;
    steps = new RampRows("ramp", [&](const Ramp& ramp) {
        edited.ramp = ramp;
        steps->showRamp(edited.nodes, ramp);
        problem->setMessage(problemOfRamp(edited, supply));
    });
    steps->showRamp(edited.nodes, edited.ramp);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        mutedLabel(Tr::tr("Where the contract grows in steps, at one price and with one end.")));
    column->addWidget(steps, 1, Qt::AlignTop);
    column->addWidget(problem);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (!commitFields(dialog) && problem->text().isEmpty()) {
            dialog.accept();
        }
    });
    if (dialog.exec() == QDialog::Accepted) {
        changeBlock(row, [&edited](Block& block) { block.ramp = edited.ramp; });
    }
}

void BlockList::addRow() {
    const size_t index = m_rows.size();
    const QString prefix = QString("block%1.").arg(index);
    const auto nameOf = [index](const QString& part) {
        return Tr::tr("Order %1: %2").arg(QString::number(index + 1), part);
    };
    const Row& row = m_rows.emplace_back(
        Row{new ChoiceBox(prefix + "supply", nameOf(Tr::tr("Offer"))),
            countField(prefix + "nodes", nameOf(Tr::tr("Nodes")), 1, mostNodesTyped), plainLabel(),
            countField(prefix + "orderMonth", nameOf(Tr::tr("Order month")), 0, maxHorizonMonths),
            named(new QCheckBox, prefix + "renew", nameOf(Tr::tr("Renew"))),
            named(new QToolButton, prefix + "ramp", nameOf(Tr::tr("Ramp"))),
            named(new QToolButton, prefix + "remove", nameOf(Tr::tr("Remove")))});
    for (const Supply& supply : m_supplies) {
        row.supply->addItem(supplyLabel(supply), supply.id);
    }
    row.renew->setToolTip(plainToolTip(Tr::tr("Repeats the order in time for the end of its term or life.")));
    row.remove->setText(QStringLiteral("×"));
    row.remove->setToolTip(Tr::tr("Remove"));
    row.remove->setAutoRaise(true);
    int place = 0;
    for (QWidget* widget : row.widgets()) {
        m_grid->addWidget(widget, static_cast<int>(index) + 1, place++);
    }

    connect(row.supply, &QComboBox::activated, this, [this, index](int chosen) {
        changeBlock(index, [&](Block& block) {
            block.supply = m_supplies[chosen].id;
            block.ramp = m_supplies[chosen].is<Term>() ? block.ramp : Ramp();
        });
    });
    connect(row.nodes, &NumberField::edited, this, [this, index](double nodes) {
        changeBlock(index, [nodes](Block& block) { block.nodes = static_cast<int>(nodes); });
    });
    connect(row.month, &NumberField::edited, this, [this, index](double month) {
        changeBlock(index, [month](Block& block) { block.orderMonth = static_cast<int>(month); });
    });
    connect(row.renew, &QCheckBox::clicked, this, [this, index](bool renew) {
        changeBlock(index, [renew](Block& block) { block.renew = renew; });
    });
    connect(row.ramp, &QToolButton::clicked, this, [this, index] { editRamp(index); });
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        m_edit([position = m_page->currentIndex() * blocksOnAPage + index](std::vector<Block>& blocks) {
            if (position < blocks.size()) {
                blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(position));
            }
        });
    });
}

} // namespace waterline
