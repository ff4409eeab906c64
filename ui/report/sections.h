#pragma once

#include "ui/report/content.h"
#include "ui/report/report_source.h"

// The body of each section, without its title. They run off the GUI thread, side by side. A section with
// nothing to say returns empty content and is left out.
namespace waterline {

/// Made together, since they share one analysis.
struct RiskContent {
    QString confidence; ///< for page one: one or two sentences
    bool isTooClose = false;
    std::optional<KeyFigure> chance; ///< for page one: the chance that the recommended option is cheapest
    QStringList conditions;          ///< for page one: up to three sentences on what would flip the answer
    Content walkAway;                ///< follows the break-even chart and table
    Content downsides;
};

[[nodiscard]] RiskContent riskContent(const ReportSource& source, Progress& progress);

[[nodiscard]] Content decisionSection(const ReportSource& source, const RiskContent& risk);
[[nodiscard]] Content demandSection(const ReportSource& source);
[[nodiscard]] Content optionsSection(const ReportSource& source);
[[nodiscard]] Content cashSection(const ReportSource& source);
[[nodiscard]] Content breakEvenSection(const ReportSource& source);
[[nodiscard]] Content performanceSection(const ReportSource& source, Progress& progress);
[[nodiscard]] Content fitSection(const ReportSource& source);
[[nodiscard]] Content changesSection(const ReportSource& source, Progress& progress);
[[nodiscard]] Content assumptionsSection(const ReportSource& source);

} // namespace waterline
