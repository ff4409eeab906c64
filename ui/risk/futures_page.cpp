#include "ui/risk/futures_page.h"

#include "core/base/tr.h"
#include "core/inputs/cases.h"
#include "core/wording/future_tables.h"
#include "core/wording/risk_tables.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"
#include "ui/risk/future_dialog.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace waterline {
namespace {

constexpr int editFutureColumn = 3;
constexpr int removeFutureColumn = 4;

} // namespace

FuturesPage::FuturesPage(Document& document) : RiskPage(document) {
    addWidget(makeAddButton());
    m_list = addTable("futures.list");
    m_costs = addTable("futures.costs");
    m_orders = addTable("futures.orders");
    m_finding = addNotice("risk.downsidesFinding");
    m_downsides = addTable("risk.downsides");
    m_exits = addTable("risk.exits");
    m_list->grid()->setActionColumns({editFutureColumn, removeFutureColumn});
    connect(m_list->grid(), &TableGrid::cellChosen, this, [this, &document](int row, int column) {
        if (row >= std::ssize(document.entered().cases)) {
            return;
        }
        if (column == editFutureColumn) {
            edit(row, Case(document.entered().cases[row]));
        } else if (column == removeFutureColumn) {
            runOrShowError(this, Tr::tr("The change was not made."), [&] {
                document.edit(Tr::tr("Remove a future"), [row](Scenario& scenario) {
                    scenario.cases.erase(scenario.cases.begin() + row);
                });
            });
        }
    });
    connect(&document, &Document::scenarioChanged, this, &FuturesPage::showList);
}

QWidget* FuturesPage::makeAddButton() {
    QPushButton* button = makeButton(Tr::tr("Add a future"), "futures.add");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [this](Case future) {
        constexpr Share usualChance{0.2};
        future.probability = std::min(usualChance, chanceOfForecast(document().entered()));
        edit(document().entered().cases.size(), future);
    };
    menu->addAction(Tr::tr("One of my own…"), this, [add] { add({}); })->setObjectName("futures.add.own");
    menu->addSeparator();
    for (size_t index = 0; const ReadyCase& ready : readyCasesOf(document().entered())) {
        menu->addAction(ready.future.name, this,
                        [this, add, index] { add(readyCasesOf(document().entered())[index].future); })
            ->setObjectName("futures.add." + ready.key);
        ++index;
    }
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(button);
    row->addWidget(mutedLabel(Tr::tr("Give the futures that you think possible a probability, and the first "
                                     "order is chosen to be best over all of them.")),
                   1);
    return line;
}

void FuturesPage::showList() {
    const Scenario& scenario = document().entered();
    Table table{.title = Tr::tr("Your futures"),
                .headers = {Tr::tr("Future"), Tr::tr("What changes"), Tr::tr("Probability"), {}, {}},
                .textColumns = 2};
    for (const Case& future : scenario.cases) {
        table.rows.push_back({{future.name, describeChanges(scenario, future), shareCell(future.probability),
                               Cell(Tr::tr("Edit")), Cell(Tr::tr("Remove"))}});
    }
    fill(m_list, std::move(table));
}

void FuturesPage::edit(size_t index, const Case& future) {
    askForFuture(this, document().entered(), future, [this, index](const Case& changed) {
        document().edit(Tr::tr("Change a future"), [&](Scenario& scenario) {
            (index < scenario.cases.size() ? scenario.cases[index] : scenario.cases.emplace_back()) = changed;
        });
    });
}

void FuturesPage::refresh() {
    showList();
    const EvaluationPtr evaluation = document().evaluation();
    fill(m_costs, futuresTable(evaluation));
    fill(m_orders, laterOrdersTable(*evaluation));

    struct Shown {
        QString finding;
        Table downsides;
        Table exits;
    };

    runner().start(
        [evaluation](Progress&) {
            const std::vector<Downside> downsides = downsidesOf(*evaluation);
            return Shown{describeDownsides(*evaluation, downsides), downsidesTable(evaluation, downsides),
                         exitTable(*evaluation)};
        },
        [this](Shown shown) {
            m_finding->setText(shown.finding);
            fill(m_downsides, std::move(shown.downsides));
            fill(m_exits, std::move(shown.exits));
            setStatus({});
        });
}

} // namespace waterline
