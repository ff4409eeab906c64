#include "core/wording/review_dates.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"

namespace waterline {

QStringList whenToReview(const Evaluation& evaluation, QDate today) {
    QStringList occasions{
        Tr::tr("By %1, since prices and demand move every quarter: reprice with the catalogue "
               "of the day, and compare actual usage with the plan.")
            .arg(formatDate(today.addMonths(3)))};
    if (!evaluation.recommended) {
        return occasions;
    }
    const Scenario& scenario = evaluation.scenario;
    const LiveBlock* nextOrder = nullptr;
    const LiveBlock* firstToEnd = nullptr;
    for (const LiveBlock& block : evaluation.options[*evaluation.recommended].liveBlocks) {
        if (block.orderMonth > 0 && (!nextOrder || block.orderMonth < nextOrder->orderMonth)) {
            nextOrder = &block;
        }
        if (block.fullEndMonth < (firstToEnd ? firstToEnd->fullEndMonth : scenario.horizonMonths)) {
            firstToEnd = &block;
        }
    }
    if (nextOrder) {
        occasions << Tr::tr("Before the next order, which the plan has in %1 (%2). Today’s decision does not "
                            "commit you to it.")
                         .arg(scenario.timeline().monthName(nextOrder->orderMonth),
                              supplyLabel(scenario.supplies[nextOrder->supply]));
    }
    if (firstToEnd) {
        occasions << Tr::tr("Before the first term or life ends, in %1 (%2).")
                         .arg(scenario.timeline().monthName(firstToEnd->fullEndMonth - 1),
                              supplyLabel(scenario.supplies[firstToEnd->supply]));
    }
    return occasions << Tr::tr("At once, if demand or a price crosses its walk-away value.");
}

} // namespace waterline
