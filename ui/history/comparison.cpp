#include "ui/history/comparison.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/saved_results.h"
#include "core/io/table/table_limits.h"
#include "core/store/scenario_store.h"
#include "core/wording/change_tables.h"
#include "core/wording/difference_tables.h"
#include "core/wording/results_tables.h"
#include "core/wording/review_text.h"
#include "ui/figures/cost_charts.h"
#include "ui/report/waterfall_chart.h"

#include <algorithm>

namespace waterline {
namespace {

/// A revision whose saved results today's program does not repeat gets a column for each.
Table comparedResults(const std::vector<ComparedScenario>& scenarios,
                      const std::vector<EvaluationPtr>& evaluations) {
    std::vector<SavedResults> columns;
    QStringList titles;
    QStringList notes;
    for (size_t index = 0; index < scenarios.size(); ++index) {
        const ComparedScenario& compared = scenarios[index];
        const SavedResults now = resultsToSave(*evaluations[index]);
        if (compared.scenario.currency != now.outcome.currency) {
            notes << Tr::tr("The amounts of %1 are converted from %2 to %3.")
                         .arg(compared.title, compared.scenario.currency, now.outcome.currency);
        }
        if (compared.revision && !haveSameFigures(compared.revision->results, now)) {
            columns.push_back(compared.revision->results);
            titles << Tr::tr("%1, as saved by version %2")
                          .arg(compared.title, compared.revision->programVersion);
        }
        columns.push_back(now);
        titles << compared.title;
    }
    Table table = resultsSideBySide(columns, titles);
    table.note = notes.join(' ');
    return table;
}

void listOptions(Comparison& comparison) {
    const auto add = [&comparison](const OptionResult& option) {
        if (!comparison.optionIds.contains(option.id)) {
            comparison.optionIds << option.id;
            comparison.optionLabels << option.label;
        }
    };
    const Evaluation& last = *comparison.evaluations.back();
    add(last.options[leadingOption(last)]);
    for (const EvaluationPtr& evaluation : comparison.evaluations) {
        std::ranges::for_each(evaluation->options, add);
    }
}

/// The option's line from each scenario's own chart.
ChartDescription overlaid(const Comparison& comparison, const QString& optionId,
                          ChartDescription (*chartOf)(const Evaluation&)) {
    const ChartDescription last = chartOf(*comparison.evaluations.back());
    ChartDescription chart{.title = last.title, .currency = last.currency, .x = last.x, .y = last.y};
    chart.x.maximum.reset();
    for (int place = 0; const EvaluationPtr& evaluation : comparison.evaluations) {
        if (const int option = evaluation->scenario.optionIndex(optionId); option >= 0) {
            const Ink ink = Ink::option(evaluation->options[option].sameAs.value_or(option));
            for (const ChartSeries& line : chartOf(*evaluation).series) {
                if (line.ink == ink) {
                    chart.series.push_back({.name = comparison.titles[place],
                                            .ink = Ink::category(place),
                                            .points = line.points});
                }
            }
        }
        ++place;
    }
    return chart;
}

QString labelOfOption(const Comparison& comparison, const QString& optionId) {
    return comparison.optionLabels.value(comparison.optionIds.indexOf(optionId));
}

} // namespace

ComparedScenario comparedRevision(Library& library, RevisionRef revision, const QString& title) {
    return {title, loadScenario(library, revision), library.revision(revision)};
}

Comparison compareScenarios(const std::vector<ComparedScenario>& scenarios, Progress& progress) {
    Comparison comparison;
    const Scenario& last = scenarios.back().scenario;
    if (scenarios.size() == 2) {
        comparison.change = std::make_shared<ScenarioChange>(scenarios.front().scenario, last, progress);
        comparison.evaluations = {comparison.change->before(), comparison.change->after()};
        comparison.choice = (describeRecommendationChange(*comparison.change) + ' ' +
                             describeWhyChoiceChanged(*comparison.change, progress))
                                .trimmed();
    } else {
        for (const ComparedScenario& compared : scenarios) {
            comparison.evaluations.push_back(evaluate(alignedWith(compared.scenario, last), &progress));
        }
    }
    std::vector<const Scenario*> aligned;
    for (size_t index = 0; index < scenarios.size(); ++index) {
        comparison.titles << scenarios[index].title;
        aligned.push_back(&comparison.evaluations[index]->scenario);
    }
    listOptions(comparison);
    comparison.results = comparedResults(scenarios, comparison.evaluations);
    comparison.results.note = (comparison.choice + ' ' + comparison.results.note).trimmed();
    comparison.inputs = inputsSideBySide(aligned, comparison.titles);
    return comparison;
}

ChartDescription Comparison::costChart() const {
    ChartDescription chart{
        .title = Tr::tr("Present cost of each option"),
        .currency = evaluations.back()->scenario.currency,
        .x = {.title = Tr::tr("Option"), .format = AxisFormat::Category, .categories = optionLabels},
        .y = {.title = Tr::tr("Present cost"), .format = AxisFormat::Money}};
    QStringList winners;
    for (int place = 0; const EvaluationPtr& evaluation : evaluations) {
        ChartSeries bars{.name = titles[place], .kind = SeriesKind::Bars, .ink = Ink::category(place)};
        for (const QString& id : optionIds) {
            const int option = evaluation->scenario.optionIndex(id);
            const bool isComplete = option >= 0 && evaluation->options[option].isComplete();
            bars.points.emplace_back(static_cast<double>(bars.points.size()),
                                     isComplete ? evaluation->options[option].presentCost.amount : qQNaN());
        }
        chart.series.push_back(bars);
        winners << (evaluation->recommended ? evaluation->options[*evaluation->recommended].label
                                            : Tr::tr("None"));
        ++place;
    }
    chart.finding = winners.count(winners.first()) == winners.size()
                        ? Tr::tr("Recommended in each: %1.").arg(winners.first())
                        : Tr::tr("Recommended, in turn: %1.").arg(formatList(winners));
    return chart;
}

ChartDescription Comparison::cashChart(const QString& optionId) const {
    ChartDescription chart = overlaid(
        *this, optionId, [](const Evaluation& evaluation) { return cumulativeCashChart(evaluation); });
    chart.finding = Tr::tr("What %1 has paid by each month").arg(labelOfOption(*this, optionId));
    return chart;
}

ChartDescription Comparison::utilizationChart(const QString& optionId) const {
    ChartDescription chart = overlaid(*this, optionId, breakEvenChart);
    chart.finding = Tr::tr("What %1 costs with its orders held").arg(labelOfOption(*this, optionId));
    return chart;
}

Report Comparison::report(const QString& optionId, const std::optional<Waterfall>& waterfall,
                          QDate today) const {
    QStringList names;
    for (const EvaluationPtr& evaluation : evaluations) {
        names << evaluation->scenario.name;
    }
    const bool isOfOneScenario = names.count(names.last()) == names.size() && !names.last().isEmpty() &&
                                 !titles.last().contains(names.last());
    Report paper{.kind = Tr::tr("Comparison"),
                 .title = isOfOneScenario ? Tr::tr("%1: %2").arg(names.last(), formatList(titles))
                                          : formatList(titles),
                 .date = today};
    const auto section = [&paper](const char* key, const QString& title) -> Content& {
        paper.sections.push_back({key, title, {}});
        return paper.sections.back().content;
    };
    Content& outcome = section("results", Tr::tr("Results"));
    outcome.chart(costChart());
    outcome.table(results);
    if (waterfall) {
        Content& why = section("causes", Tr::tr("Why it changed"));
        why.lead(choice);
        why.append(waterfallContent(*waterfall));
    }
    Content& differing = section("inputs", Tr::tr("Inputs"));
    differing.table(inputs);
    differing.paragraph(inputs.rows.empty() ? inputs.note : QString());
    Content& charts = section("charts", Tr::tr("Charts"));
    charts.chart(cashChart(optionId));
    charts.chart(utilizationChart(optionId));
    return paper;
}

} // namespace waterline
