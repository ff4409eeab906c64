#include "core/cost/books.h"

namespace waterline {

Books::Books(const Scenario& scenario, const Indexes& indexes, PricedPlan* priced, TracedPlan* traced)
    : m_scenario(scenario), m_indexes(indexes), m_priced(priced), m_traced(traced),
      m_trace(traced ? traced->trace.get() : nullptr) {}

void Books::postMonthly(Line line, MonthRange months, int supplyIndex, Figure amount) {
    if (months.first >= months.end) {
        return;
    }
    m_presentCost +=
        amount.value * shareAfterTax(line) * m_indexes.discountOfMonths(months.first, months.end);
    for (int month = months.first; wantsMemos() && month < months.end; ++month) {
        record(line, month, supplyIndex, amount);
    }
}

void Books::owe(Line line, int supplyIndex, Figure amount) {
    if (m_priced) {
        m_priced->owedAfterHorizon += Money(amount.value);
        lockIn(m_scenario.horizonMonths, amount);
    }
    if (m_traced) {
        m_traced->owedAfterHorizon.push_back({line, m_signedMonth, supplyIndex, m_trace->formulaOf(amount)});
    }
}

Figure Books::tracedIndex(const char* label, const YearlyRate& rate, int month) const {
    return named(label, power(1 + input(rate.fraction), given(TR_LATER("Month"), month) / monthsPerYear));
}

void Books::record(Line line, int month, int supplyIndex, Figure amount) {
    if (m_traced) {
        m_traced->entries.push_back({line, month, supplyIndex, m_trace->formulaOf(amount)});
    }
    if (!m_priced) {
        return;
    }
    m_priced->ledger.add(line, month, supplyIndex, Money(amount.value));
    if (line == Line::Commitments || line == Line::DedicatedRent || line == Line::Lease ||
        line == Line::LoanRepaid) {
        lockIn(month, amount);
    }
}

void Books::lockIn(int untilMonth, Figure amount) {
    for (int month = m_signedMonth; month < untilMonth; ++month) {
        m_priced->lockedIn[month] += Money(amount.value);
    }
}

Figure tieredCharge(const Books& books, const QList<Tier>& tiers, Figure quantity) {
    Figure charge;
    for (qsizetype index = 0; index < tiers.size(); ++index) {
        const Tier& tier = tiers[index];
        if (!quantity.formula && quantity.value <= tier.from) {
            break;
        }
        const Figure reached = index + 1 < tiers.size() ? lesser(quantity, tiers[index + 1].from) : quantity;
        const Figure within = tier.from > 0 ? greater(reached - tier.from, 0) : reached;
        charge = charge + within * books.input(tier.rate);
    }
    return charge;
}

} // namespace waterline
