#pragma once

#include "core/base/tr.h"
#include "core/cost/indexes.h"
#include "core/cost/pricing.h"

namespace waterline {

/// Where the cost formulas read their inputs and post their amounts. It always keeps the present cost; a
/// ledger and a trace are kept only for those who ask, so one set of formulas serves draws and audits alike.
class Books {
public:
    Books(const Scenario& scenario, const Indexes& indexes, PricedPlan* priced = nullptr,
          TracedPlan* traced = nullptr);

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const Indexes& indexes() const { return m_indexes; }
    [[nodiscard]] const Supply& supply(int index) const { return m_scenario.supplies[index]; }
    [[nodiscard]] const Supply& hardware(int index) const { return supply(m_indexes.hardware(index)); }

    /// A member of the scenario. It is recognised by its address, so pass the member and not a copy.
    [[nodiscard]] Figure input(const double& member) const {
        return {member, m_trace ? m_trace->input(&member, member) : nullptr};
    }
    [[nodiscard]] Figure input(const Money& member) const { return input(member.amount); }
    [[nodiscard]] Figure input(const Share& member) const { return input(member.fraction); }
    /// A value that the plan or the hourly simulation settles, so that a workbook cannot change it.
    [[nodiscard]] Figure given(const char* label, double value) const {
        return {value, m_trace ? m_trace->simulated(label, value) : nullptr};
    }
    [[nodiscard]] Figure named(const char* label, Figure figure) const {
        return {figure.value, m_trace ? m_trace->named(label, false, figure) : nullptr};
    }
    [[nodiscard]] Figure namedMoney(const char* label, Figure figure) const {
        return {figure.value, m_trace ? m_trace->named(label, true, figure) : nullptr};
    }

    [[nodiscard]] Figure priceIndex(int supplyIndex, int month) const {
        return index(TR_LATER("Price index"), hardware(supplyIndex).priceChange, month,
                     m_indexes.price(supplyIndex, month));
    }
    [[nodiscard]] Figure electricityIndex(int month) const {
        return index(TR_LATER("Electricity index"), m_scenario.electricityChange, month,
                     m_indexes.electricity(month));
    }
    [[nodiscard]] Figure wageIndex(int month) const {
        return index(TR_LATER("Wage index"), m_scenario.wageChange, month, m_indexes.wage(month));
    }

    /// Whether to post a cost that this input drives. A trace has them all, since the input may be changed.
    [[nodiscard]] bool wants(double driver) const { return driver != 0 || m_trace; }
    [[nodiscard]] bool wants(Money driver) const { return wants(driver.amount); }
    /// Whether lines that move neither cash nor tax are of use.
    [[nodiscard]] bool wantsMemos() const { return m_priced || m_traced; }

    void post(Line line, int month, int supplyIndex, Figure amount) {
        const double discount = m_indexes.discount(fallsAtMonthStart(line) ? month : month + 1);
        m_presentCost += amount.value * shareAfterTax(line) * discount;
        if (wantsMemos()) {
            record(line, month, supplyIndex, amount);
        }
    }
    /// The same amount at the end of each of these months.
    void postMonthly(Line line, MonthRange months, int supplyIndex, Figure amount);
    /// What a block still owes when the horizon ends.
    void owe(Line line, int supplyIndex, Figure amount);
    /// Contractual payments posted from now on count as locked in from this month.
    void signIn(int orderMonth) { m_signedMonth = orderMonth; }

    [[nodiscard]] Money presentCost() const { return Money(m_presentCost); }

private:
    [[nodiscard]] double shareAfterTax(Line line) const {
        return (isCash(line) ? 1 : 0) - (isDeductible(line) ? m_scenario.taxRate.fraction : 0);
    }
    [[nodiscard]] Figure index(const char* label, const YearlyRate& rate, int month, double factor) const {
        return m_trace ? tracedIndex(label, rate, month) : factor;
    }
    [[nodiscard]] Figure tracedIndex(const char* label, const YearlyRate& rate, int month) const;
    void record(Line line, int month, int supplyIndex, Figure amount);
    void lockIn(int untilMonth, Figure amount);

    const Scenario& m_scenario;
    const Indexes& m_indexes;
    PricedPlan* m_priced;
    TracedPlan* m_traced;
    Trace* m_trace;
    double m_presentCost = 0;
    int m_signedMonth = 0;
};

/// What a marginal tariff charges for a quantity.
[[nodiscard]] Figure tieredCharge(const Books& books, const QList<Tier>& tiers, Figure quantity);

} // namespace waterline
