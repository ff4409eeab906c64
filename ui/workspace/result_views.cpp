#include "ui/workspace/result_views.h"

#include "core/base/tr.h"
#include "core/wording/deal_tables.h"
#include "core/wording/tables.h"
#include "ui/charts/chart_widget.h"
#include "ui/figures/capacity_charts.h"
#include "ui/figures/cost_charts.h"
#include "ui/workspace/break_even_page.h"
#include "ui/workspace/option_picker.h"
#include "ui/workspace/view_tab.h"

#include <QGuiApplication>

#include <algorithm>

namespace waterline {
namespace {

Panel tablePanel(const QString& name, Table (*make)(const EvaluationPtr&), const QString& whenEmpty = {}) {
    return {.name = name,
            .table = [make](const EvaluationPtr& evaluation, int) { return make(evaluation); },
            .whenEmpty = whenEmpty};
}

Panel tablePanel(const QString& name, Table (*make)(const EvaluationPtr&, int),
                 const QString& whenEmpty = {}) {
    return {.name = name, .table = make, .whenEmpty = whenEmpty};
}

/// The demand chart's marker chooses the month of the duration curve beside it.
View waterlineView(ViewTab& tab) {
    const auto chosen = std::make_shared<std::optional<int>>();
    QObject::connect(&tab.document(), &Document::opened, &tab, [chosen] { chosen->reset(); });
    const auto monthShown = [chosen](const Evaluation& evaluation, int option) {
        return std::clamp(chosen->value_or(firstFullMonth(evaluation, option)), 0,
                          evaluation.demand.months() - 1);
    };
    Panel overTime{.name = "demandChart"};
    overTime.chart = [monthShown](const EvaluationPtr& evaluation, int option) {
        ChartDescription chart = demandChart(*evaluation, option);
        const int month = monthShown(*evaluation, option);
        chart.marker = ChartMarker{QPointF(month, 0), evaluation->scenario.timeline().shortMonthName(month)};
        return chart;
    };
    overTime.setUp = [&tab, chosen](ChartWidget& chart) {
        QObject::connect(&chart, &ChartWidget::markerMoved, &tab, [&tab, &chart, chosen](QPointF position) {
            // An arrow key may move the marker by less than a month.
            const double from = chart.chart().marker->position.x();
            const double step = position.x() - from;
            const bool isNudge =
                QGuiApplication::mouseButtons() == Qt::NoButton && std::abs(step) < 1 && step != 0;
            *chosen = qRound(isNudge ? from + std::copysign(1, step) : position.x());
            tab.redraw();
        });
    };
    const Panel byDuration{.name = "durationChart",
                           .chart = [monthShown](const EvaluationPtr& evaluation, int option) {
                               return durationChart(*evaluation, option, monthShown(*evaluation, option));
                           }};
    return {"waterline", Tr::tr("Demand and capacity"), {{overTime, byDuration}}, true};
}

bool anyOptionHas(const Evaluation& evaluation, const std::function<bool(const LiveBlock&)>& holds) {
    return std::ranges::any_of(evaluation.options, [&](const OptionResult& option) {
        return std::ranges::any_of(option.liveBlocks, holds);
    });
}

bool anyOptionOwns(const Evaluation& evaluation) {
    return anyOptionHas(evaluation, [&](const LiveBlock& block) {
        return evaluation.model.source(block.supply).kind == SupplyKind::Owned;
    });
}

} // namespace

View breakEvenView(Document& document) {
    return {.name = "breakEven", .label = Tr::tr("Break-even"), .make = [&document] {
                return new BreakEvenPage(document);
            }};
}

View sideBySideView() {
    return {"summary",
            Tr::tr("Side by side"),
            {{tablePanel("optionsTable", optionsTable)},
             {tablePanel("plansTable", plansTable)},
             {tablePanel("dealsTable", dealsTable)}},
            false,
            WorkspaceTab::Pace::WhenSettled};
}

QWidget* makeMoneyTab(Document& document, OptionFocus& focus) {
    const Panel cumulative{.name = "cumulativeCashChart", .chart = [](const EvaluationPtr& evaluation, int) {
                               return cumulativeCashChart(*evaluation, evaluation->signedAs.get());
                           }};
    const Panel yearly{.name = "yearlyCashChart", .chart = [](const EvaluationPtr& evaluation, int option) {
                           return yearlyCashChart(*evaluation, option);
                       }};
    const Panel groups{.name = "costGroupsChart", .chart = [](const EvaluationPtr& evaluation, int) {
                           return costGroupsChart(evaluation);
                       }};
    const Panel assumptions{.name = "assumptionsTable", .table = [](const EvaluationPtr& evaluation, int) {
                                return assumptionsTable(evaluation->scenario, QDate::currentDate());
                            }};
    const Panel financing = tablePanel("financingTable", financingTable);
    constexpr auto whenSettled = WorkspaceTab::Pace::WhenSettled;

    auto* tab = new ViewTab("money", document, focus);
    tab->addView({"cumulative", Tr::tr("Cash flow"), {{cumulative, yearly}}, true});
    tab->addView({"years", Tr::tr("Yearly accounts"), {{tablePanel("yearsTable", yearsTable)}}, true});
    tab->addView({"returns",
                  Tr::tr("NPV and IRR"),
                  {{tablePanel("returnsTable", returnsTable)}, {financing}},
                  true,
                  whenSettled});
    tab->addView(
        {"lines", Tr::tr("Kinds of cost"), {{groups}, {tablePanel("costLinesTable", costLinesTable)}}});
    tab->addView({"allocation",
                  Tr::tr("By workload"),
                  {{tablePanel("allocationTable", allocationTable)}},
                  true,
                  whenSettled,
                  [](const Evaluation& evaluation) { return evaluation.scenario.workloads.size() > 1; }});
    tab->addView({"assumptions",
                  Tr::tr("Assumptions"),
                  {{tablePanel("invoiceTable", invoiceTable)}, {assumptions}},
                  false,
                  whenSettled});
    return tab;
}

ViewTab* makeCapacityTab(Document& document, OptionFocus& focus) {
    const Panel demand{.name = "demandTable", .table = [](const EvaluationPtr& evaluation, int) {
                           return demandTable(evaluation->scenario, evaluation->demand);
                       }};
    const Panel orders = tablePanel("ordersTable", ordersTable, Tr::tr("This option orders nothing."));
    const Panel facility = tablePanel("facilityTable", facilityTable,
                                      Tr::tr("This option owns no hardware, so it needs no site."));
    constexpr auto everyMove = WorkspaceTab::Pace::EveryMove;

    auto* tab = new ViewTab("capacity", document, focus);
    tab->addView(waterlineView(*tab));
    tab->addView({"orders",
                  Tr::tr("Orders"),
                  {{orders}, {tablePanel("idleCapacityTable", idleCapacityTable)}},
                  true,
                  everyMove,
                  [](const Evaluation& evaluation) {
                      return anyOptionHas(evaluation, [](const LiveBlock&) { return true; });
                  }});
    tab->addView({"demand", Tr::tr("Workloads"), {{demand}}});
    tab->addView({"facility",
                  Tr::tr("Site and energy"),
                  {{facility}, {tablePanel("energyTable", energyTable)}},
                  true,
                  everyMove,
                  anyOptionOwns});
    return tab;
}

} // namespace waterline
