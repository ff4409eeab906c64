#pragma once

#include "core/risk/risk_study.h"
#include "ui/report/content.h"
#include "ui/report/report_source.h"

// The body of each section, without its title. They run off the GUI thread, side by side. A section with
// nothing to say returns empty content and is left out.
namespace waterline {

[[nodiscard]] Content decisionSection(const ReportSource& source, const RiskStudy& risk, Progress& progress);
[[nodiscard]] Content boardOptionsPage(const ReportSource& source);
[[nodiscard]] Content boardMoneyPage(const ReportSource& source);
[[nodiscard]] Content boardRiskPage(const ReportSource& source, const RiskStudy& risk, Progress& progress);
[[nodiscard]] Content riskSection(const ReportSource& source, const RiskStudy& risk, Progress& progress);
[[nodiscard]] Content demandSection(const ReportSource& source);
[[nodiscard]] Content optionsSection(const ReportSource& source);
[[nodiscard]] Content cashSection(const ReportSource& source);
[[nodiscard]] Content breakEvenSection(const ReportSource& source, const RiskStudy& risk, Progress& progress);
[[nodiscard]] Content performanceSection(const ReportSource& source, Progress& progress);
[[nodiscard]] Content fitSection(const ReportSource& source);
[[nodiscard]] Content changesSection(const ReportSource& source, Progress& progress);
[[nodiscard]] Content assumptionsSection(const ReportSource& source);

} // namespace waterline
