#include "core/cost/books.h"

#include <algorithm>

namespace waterline {

namespace {
bool isOnCloudBill(Line line) {
    constexpr std::array lines{Line::OnDemand,     Line::Spot,      Line::Commitments,
                               Line::CpuAndMemory, Line::Support,   Line::Storage,
                               Line::Egress,       Line::CrossZone, Line::DataTransfer};
    return std::ranges::find(lines, line) != lines.end();
}
} // namespace

Tally::Tally(const Model& model)
    : bills(model.supplyCount()), capital(model.months()), resale(model.months()) {
    for (const int cloud : model.cloudsWithAccounts()) {
        bills[cloud].resize(model.months());
    }
}

Books::Books(const Model& model, PricedPlan* priced, TracedPlan* traced)
    : m_model(model), m_priced(priced), m_traced(traced), m_trace(traced ? traced->trace.get() : nullptr),
      m_taxRate(model.scenario().taxRate.fraction), m_addsVat(model.scenario().unrecoverableVat > Share()) {}

void Books::postMonthly(Line line, MonthRange months, int supply, Figure amount) {
    if (months.first >= months.end) {
        return;
    }
    amount = bearsVat(line) ? gross(amount) : amount;
    m_presentCost += amount.value * shareAfterTax(line) * m_model.paths().discountOf(months);
    const bool records = wantsMemos() || (m_tally && line == Line::Commitments);
    for (int month = months.first; records && month < months.end; ++month) {
        record(line, month, supply, amount);
    }
}

void Books::resell(int month, int supply, Figure proceeds) {
    post(Line::Resale, month, supply, -1 * proceeds);
    if (m_tally) {
        m_tally->resale[month] = m_tally->resale[month] + proceeds;
    }
}

void Books::commitTo(int month, Figure amount) {
    if (m_priced) {
        lockIn(month, gross(amount));
    }
}

void Books::commitTo(MonthRange months, Figure amount) {
    for (int month = months.first; m_priced && month < months.end; ++month) {
        commitTo(month, amount);
    }
}

void Books::owe(Line line, int supply, Figure amount, Figure unpaid) {
    amount = gross(amount);
    if (m_priced) {
        m_priced->owedAfterHorizon += Money(amount.value);
        commitTo(m_model.months(), unpaid);
    }
    if (m_traced) {
        m_traced->owedAfterHorizon.push_back({line, m_signedMonth, supply, m_trace->formulaOf(amount)});
    }
}

Figure Books::tracedIndex(const char* label, Figure rate, int month) const {
    return named(label, power(1 + rate, given(TR_LATER("Month"), month) / monthsPerYear));
}

void Books::record(Line line, int month, int supply, Figure amount) {
    if (m_tally && isCapital(line)) {
        m_tally->capital[month] = m_tally->capital[month] + amount;
        m_tally->grantedSupply = amount.value > 0 ? supply : m_tally->grantedSupply;
    } else if (m_tally && isOnCloudBill(line)) {
        if (std::vector<Figure>& bills = m_tally->bills[m_model.source(supply).hardware]; !bills.empty()) {
            bills[month] = bills[month] + amount;
        }
    }
    if (m_traced) {
        m_traced->entries.push_back({line, month, supply, m_trace->formulaOf(amount)});
    }
    if (!m_priced) {
        return;
    }
    m_priced->ledger.add(line, month, supply, Money(amount.value));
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

} // namespace waterline
