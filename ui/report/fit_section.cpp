#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/wording/fit_tables.h"
#include "core/wording/tables.h"
#include "ui/figures/cost_charts.h"
#include "ui/report/sections.h"

#include <algorithm>

namespace waterline {
namespace {

Table staffAndTimelineTable(const Evaluation& evaluation) {
    Table table{.title = Tr::tr("Staff and timeline"),
                .headers = {Tr::tr("Option"), Tr::tr("Staff cost in all"), Tr::tr("First order"),
                            Tr::tr("In service from"), Tr::tr("Last term or life ends")}};
    for (const OptionResult& option : evaluation.options) {
        TableRow row{{option.label, moneyCell(option.ledger.sum(Line::Staff, option.ledger.horizon()),
                                              evaluation.scenario.currency)}};
        std::vector<LiveBlock> ordered = option.liveBlocks;
        std::erase_if(ordered, [](const LiveBlock& block) { return block.isExisting; });
        if (!ordered.empty()) {
            for (const int month :
                 {std::ranges::min(ordered, {}, &LiveBlock::orderMonth).orderMonth,
                  std::ranges::min(ordered, {}, &LiveBlock::firstMonth).firstMonth,
                  std::ranges::max(ordered, {}, &LiveBlock::fullEndMonth).fullEndMonth - 1}) {
                row.cells.emplace_back(evaluation.scenario.timeline().shortMonthName(month));
            }
        }
        row.cells.resize(table.headers.size(), Cell("–"));
        table.rows.push_back(row);
    }
    return table;
}

} // namespace

Content fitSection(const ReportSource& source) {
    const Evaluation& evaluation = *source.evaluation;
    const auto ruledOut = std::ranges::count(evaluation.options, false, &OptionResult::isEligible);
    Content content;
    content.lead(ruledOut == 0 ? Tr::tr("Every option serves all demand and meets the hard requirements.")
                               : Tr::tr("Unserved demand or a hard requirement rules out %n option(s).",
                                        nullptr, static_cast<int>(ruledOut)));
    content.table(fitSummaryTable(source.evaluation));
    content.table(staffAndTimelineTable(evaluation));
    content.table(facilityTable(source.evaluation, leadingOption(evaluation)));
    content.table(energyTable(source.evaluation));
    content.table(fitScoresTable(source.evaluation));
    content.table(responsibilitiesTable(source.evaluation));
    content.table(checklistTable(evaluation.scenario));
    return content;
}

} // namespace waterline
