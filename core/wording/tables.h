#pragma once

#include "core/analysis/evaluation.h"
#include "core/analysis/finance.h"
#include "core/base/table.h"

// Results as tables. Sums add up as printed, and amounts carry their explanation.
namespace waterline {

/// A row for each option: present cost, saving, total cost, cost for each GPU-hour, load, payback, owed
/// later.
[[nodiscard]] Table optionsTable(const EvaluationPtr& evaluation);
/// What the option orders, and when.
[[nodiscard]] Table ordersTable(const EvaluationPtr& evaluation, int option);
/// A row for each option: where it breaks even.
[[nodiscard]] Table breakEvenTable(const EvaluationPtr& evaluation);
/// A column for each option: cost lines, then the steps from total cost to present cost.
[[nodiscard]] Table costLinesTable(const EvaluationPtr& evaluation);

/// A column for each year: cash flow, capital against operating spend, depreciation, profit and loss, and
/// what is still locked in.
[[nodiscard]] Table yearsTable(const EvaluationPtr& evaluation, int option);
/// A row for each option: NPV, IRR or why there is none, and payback, against the baseline.
[[nodiscard]] Table returnsTable(const EvaluationPtr& evaluation);
/// Cash, loan and lease for the option's hardware. No rows if it buys none.
[[nodiscard]] Table financingTable(const EvaluationPtr& evaluation, int option);

/// A row for each workload: GPU-hours a month and a year, mean and peak GPUs, utilization, growth.
[[nodiscard]] Table demandTable(const Scenario& scenario, const Demand& demand);
/// The baseline's first month against the invoice. No rows if there is no invoice.
[[nodiscard]] Table invoiceTable(const EvaluationPtr& evaluation);
/// A row for each option: mean and peak load of its blocks, and what idle capacity costs.
[[nodiscard]] Table idleCapacityTable(const EvaluationPtr& evaluation);
/// The option's total cost by workload and by team; the note states the rule. Takes a few milliseconds.
[[nodiscard]] Table allocationTable(const EvaluationPtr& evaluation, int option);
/// Racks, power and cooling needed, against what the site has. No rows if the option owns nothing.
[[nodiscard]] Table facilityTable(const EvaluationPtr& evaluation, int option);
/// A row for each option: energy and carbon.
[[nodiscard]] Table energyTable(const EvaluationPtr& evaluation);

/// Every input in use: value, whether it was entered, measured or assumed, and its source and date.
[[nodiscard]] Table assumptionsTable(const Scenario& scenario, QDate today);

/// The option's label, and whether its cost is incomplete or it is ruled out.
[[nodiscard]] QString markedLabel(const Evaluation& evaluation, int option);
/// The difference of the two present costs as printed; a dash where one is incomplete.
[[nodiscard]] Cell savingCell(const EvaluationPtr& evaluation, int option);

/// The rate, or why there is none.
[[nodiscard]] QString describeRate(const InternalRate& rate);

[[nodiscard]] Cell signedAmountCell(const EvaluationPtr& evaluation, const LiveBlock& block);

/// A row for each different plan, under its whole name: what it signs, and its outlook.
[[nodiscard]] Table plansTable(const EvaluationPtr& evaluation);

} // namespace waterline
