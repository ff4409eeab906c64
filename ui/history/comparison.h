#pragma once

#include "core/history/scenario_change.h"
#include "core/store/library.h"
#include "ui/report/report.h"

namespace waterline {

constexpr size_t mostCompared = 4;

struct ComparedScenario {
    QString title;
    Scenario scenario;
    std::optional<Revision> revision; ///< if it is a saved one
};

[[nodiscard]] ComparedScenario comparedRevision(Library& library, RevisionRef revision, const QString& title);

/// Two to four scenarios side by side, all in the currency of the last.
struct Comparison {
    QStringList titles;
    std::vector<EvaluationPtr> evaluations;
    QStringList optionIds; ///< the one that the last scenario recommends comes first
    QStringList optionLabels;
    Table results;
    Table inputs;
    std::shared_ptr<const ScenarioChange> change; ///< only for two
    QString choice;                               ///< the same: whether the recommendation held, and why not

    [[nodiscard]] ChartDescription costChart() const;
    /// A line for each scenario that has the option.
    [[nodiscard]] ChartDescription cashChart(const QString& optionId) const;
    [[nodiscard]] ChartDescription utilizationChart(const QString& optionId) const;

    [[nodiscard]] Report report(const QString& optionId, const std::optional<Waterfall>& waterfall,
                                QDate today) const;
};

[[nodiscard]] Comparison compareScenarios(const std::vector<ComparedScenario>& scenarios, Progress& progress);

} // namespace waterline
