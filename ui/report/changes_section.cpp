#include "core/base/tr.h"
#include "core/history/plan_against_actual.h"
#include "core/history/walk_away_check.h"
#include "core/wording/change_tables.h"
#include "core/wording/difference_tables.h"
#include "core/wording/review_dates.h"
#include "core/wording/review_text.h"
#include "core/wording/variance_tables.h"
#include "ui/report/sections.h"
#include "ui/report/waterfall_chart.h"

#include <algorithm>

namespace waterline {
namespace {

void addChanges(Content& content, const ReportSource& source, Progress& progress) {
    const ReportHistory& history = source.history;
    if (!history.previous) {
        content.lead(Tr::tr("There is no earlier version to compare with."));
        return;
    }
    const ScenarioChange change(*history.previous, history.previousResults, source.evaluation, progress);
    const auto count = static_cast<int>(change.differences().size());
    const QString since =
        history.previousRevision > 0
            ? Tr::tr("%n input(s) changed since revision %1.", nullptr, count).arg(history.previousRevision)
            : Tr::tr("%n input(s) changed since the last version.", nullptr, count);
    content.lead((count == 0 ? Tr::tr("No input has changed since the last version.") : since) + ' ' +
                 describeRecommendationChange(change));
    // A review's first page has said why, and it adds and reprices too much to take apart input by input.
    if (history.decision && isReviewOf(source.evaluation->scenario, *history.decision)) {
        content.table(differencesTable(change.differences()));
        return;
    }
    content.paragraph(describeWhyChoiceChanged(change, progress));
    if (count == 0) {
        return;
    }
    content.table(costChangeTable(change));
    const Waterfall waterfall = change.waterfall(change.mainOptionId(), progress);
    content.append(waterfallContent(waterfall));
    if (!std::ranges::all_of(waterfall.causes, &Waterfall::Cause::hasEffect) || !waterfall.before) {
        content.table(differencesTable(change.differences()));
    }
}

void addActuals(Content& content, const ReportSource& source, Progress& progress) {
    const ReportHistory& history = source.history;
    if (!history.decision || !history.decided || history.actuals.empty()) {
        return;
    }
    const QString& currency = history.decided->scenario.currency;
    content.subheading(Tr::tr("Did the plan of revision %1 hold?").arg(history.decision->revision));
    content.paragraph(describeVariance(variancesOf(*history.decision, history.actuals), currency));
    const WalkAwayCheck check = checkWalkAways(*history.decided, *history.decision, history.actuals,
                                               source.evaluation->scenario, progress);
    content.paragraph(summarizeCheck(check));
    content.bullets(describeCrossings(*history.decided, check));
    content.table(varianceTable(*history.decision, history.actuals, currency));
}

} // namespace

Content changesSection(const ReportSource& source, Progress& progress) {
    Content content;
    addChanges(content, source, progress);
    addActuals(content, source, progress);
    content.bullets(whenToReview(*source.evaluation, source.date), Tr::tr("When to review"));
    return content;
}

} // namespace waterline
