#include "app/commands/command.h"
#include "app/commands/output.h"
#include "core/base/tr.h"
#include "core/history/scenario_change.h"
#include "core/io/scenario/scenario_file.h"
#include "core/wording/change_tables.h"
#include "core/wording/difference_tables.h"
#include "core/wording/review_text.h"

#include <algorithm>

namespace waterline {
namespace {

QJsonObject waterfallJson(const Waterfall& waterfall) {
    QJsonArray causes;
    for (const Waterfall::Cause& cause : waterfall.causes) {
        causes.append(QJsonObject{{"input", cause.path}, {"amount", cause.amount.amount}});
    }
    const auto costJson = [](std::optional<Money> cost) {
        return cost ? QJsonValue(cost->amount) : QJsonValue();
    };
    return {{"id", waterfall.id},
            {"before", costJson(waterfall.before)},
            {"after", costJson(waterfall.after)},
            {"change", waterfall.change().amount},
            {"more_unserved_gpu_hours", waterfall.moreUnservedGpuHours},
            {"exact", waterfall.isExact},
            {"causes", causes}};
}

QJsonObject changeJson(const ScenarioChange& change, Progress& progress) {
    QJsonArray options;
    for (const QString& id : change.optionIds()) {
        options.append(waterfallJson(change.waterfall(id, progress)));
    }
    return {{"currency", change.after()->scenario.currency}, {"options", options}};
}

void printChange(const ScenarioChange& change, Progress& progress) {
    printLine(
        (describeRecommendationChange(change) + ' ' + describeWhyChoiceChanged(change, progress)).trimmed());
    printLine();
    printTable(costChangeTable(change));
    printLine();
    if (change.differences().empty()) {
        printLine(Tr::tr("No input differs."));
    } else {
        printTable(differencesTable(change.differences()));
    }
    for (const QString& id : change.optionIds()) {
        const Waterfall waterfall = change.waterfall(id, progress);
        if (std::ranges::any_of(waterfall.causes, &Waterfall::Cause::hasEffect)) {
            printLine();
            printTable(waterfallTable(waterfall));
        }
    }
}

} // namespace

Command diffCommand() {
    return {.name = "diff",
            .summary = Tr::tr("Show how much of each option’s change in cost each changed input caused."),
            .arguments = {"OLD", "NEW"},
            .run = [](const QCommandLineParser& parser) {
                const Scenario before = readScenarioFile(parser.positionalArguments().at(0));
                const Scenario after = readScenarioFile(parser.positionalArguments().at(1));
                Progress progress;
                const ScenarioChange change(before, after, progress);
                if (wantsJson(parser)) {
                    printJson(changeJson(change, progress));
                } else {
                    printChange(change, progress);
                }
            }};
}

} // namespace waterline
