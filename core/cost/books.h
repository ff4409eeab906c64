#pragma once

#include "core/base/tr.h"
#include "core/cost/pricing.h"

namespace waterline {

/// The inputs of one part of a supply, or of the scenario, as figures: `terms(&Term::upfrontShare)`. An input
/// is named by its member, so a formula always knows which it read. `->` gives plain values.
template <typename Part>
class Terms {
public:
    Terms(const Scenario& scenario, const Part& part, int index, Trace* trace)
        : m_scenario(scenario), m_part(part), m_index(index), m_trace(trace) {}

    const Part* operator->() const { return &m_part; }
    /// An empty input reads as 0.
    template <typename Base, typename Member>
    [[nodiscard]] Figure operator()(Member Base::* member) const {
        return figure(member, -1, numberIn(m_part.*member));
    }
    /// One number of a list.
    template <typename Base>
    [[nodiscard]] Figure operator()(QList<double> Base::* member, int element) const {
        return figure(member, element, (m_part.*member)[element]);
    }

    /// The amount in one row of a list.
    template <typename Base>
    [[nodiscard]] Figure operator()(QList<Tier> Base::* member, int element) const {
        return figure(member, element, (m_part.*member)[element].rate);
    }

    /// What a marginal tariff charges for a quantity.
    template <typename Base>
    [[nodiscard]] Figure tiered(QList<Tier> Base::* member, Figure quantity) const {
        const QList<Tier>& tiers = m_part.*member;
        Figure charge;
        for (int index = 0; index < tiers.size() && (quantity.formula || quantity.value > tiers[index].from);
             ++index) {
            const Figure reached =
                index + 1 < tiers.size() ? lesser(quantity, tiers[index + 1].from) : quantity;
            const Figure within = tiers[index].from > 0 ? greater(reached - tiers[index].from, 0) : reached;
            charge = charge + within * figure(member, index, tiers[index].rate);
        }
        return charge;
    }

private:
    static double numberIn(double number) { return number; }
    static double numberIn(Money money) { return money.amount; }
    static double numberIn(Share share) { return share.fraction; }
    static double numberIn(YearlyRate rate) { return rate.fraction; }
    template <typename Value>
    static double numberIn(const std::optional<Value>& value) {
        return value ? numberIn(*value) : 0;
    }

    template <typename Member>
    [[nodiscard]] Figure figure(Member member, int element, double value) const {
        return {value,
                m_trace ? m_trace->input(inputAt(m_scenario, member, m_index), element, value) : nullptr};
    }

    const Scenario& m_scenario;
    const Part& m_part;
    int m_index;
    Trace* m_trace;
};

/// Sums by month, VAT included, that credits, spend commitments and a grant are settled from.
struct Tally {
    explicit Tally(const Model& model);

    std::vector<std::vector<Figure>> bills; ///< by supply; empty but for the clouds with an account
    std::vector<Figure> capital;
    std::vector<Figure> resale; ///< of what the plan buys

    int grantedSupply = 0; ///< the last that took capital
};

/// Where the cost formulas read their inputs and post their amounts. It always keeps the present cost; a
/// ledger and a trace are kept only for those who ask, so one set of formulas serves draws and audits alike.
class Books {
public:
    explicit Books(const Model& model, PricedPlan* priced = nullptr, TracedPlan* traced = nullptr);

    [[nodiscard]] const Model& model() const { return m_model; }
    template <typename Part>
    [[nodiscard]] Terms<Part> terms(int supply) const {
        return {m_model.scenario(), m_model.part<Part>(supply), supply, m_trace};
    }
    [[nodiscard]] Terms<Scenario> general() const {
        return {m_model.scenario(), m_model.scenario(), 0, m_trace};
    }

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

    [[nodiscard]] Figure priceIndex(int supply, int month) const {
        return m_trace
                   ? tracedIndex(TR_LATER("Price index"),
                                 terms<PriceTrend>(m_model.source(supply).hardware)(&PriceTrend::priceChange),
                                 month)
                   : m_model.priceIndex(supply, month);
    }
    [[nodiscard]] Figure electricityIndex(int month) const {
        return m_trace ? tracedIndex(TR_LATER("Electricity index"), general()(&Scenario::electricityChange),
                                     month)
                       : m_model.paths().electricity(month);
    }
    [[nodiscard]] Figure wageIndex(int month) const {
        return m_trace ? tracedIndex(TR_LATER("Wage index"), general()(&Scenario::wageChange), month)
                       : m_model.paths().wage(month);
    }

    /// Whether to post a cost that this input drives. A trace has them all, since the input may be changed.
    [[nodiscard]] bool wants(double driver) const { return driver != 0 || m_trace; }
    [[nodiscard]] bool wants(Money driver) const { return wants(driver.amount); }
    /// Whether lines that move neither cash nor tax are of use.
    [[nodiscard]] bool wantsMemos() const { return m_priced || m_traced; }

    /// With the VAT that cannot be recovered.
    [[nodiscard]] Figure gross(Figure amount) const {
        return m_addsVat ? amount * (1 + general()(&Scenario::unrecoverableVat)) : amount;
    }

    /// Adds VAT where the line bears it.
    void post(Line line, int month, int supply, Figure amount) {
        postAsItIs(line, month, supply, bearsVat(line) ? gross(amount) : amount);
    }
    void postAsItIs(Line line, int month, int supply, Figure amount) {
        m_presentCost += amount.value * shareAfterTax(line) *
                         m_model.paths().discount(fallsAtMonthStart(line) ? month : month + 1);
        m_capital += isCapital(line) ? amount.value : 0;
        if (wantsMemos() || m_tally) {
            record(line, month, supply, amount);
        }
    }
    /// The same amount at the end of each of these months.
    void postMonthly(Line line, MonthRange months, int supply, Figure amount);
    /// What is still owed when the horizon ends, of which `unpaid` was not prepaid.
    void owe(Line line, int supply, Figure amount, Figure unpaid);
    /// A payment in this month that a contract fixes, on a line that is not always so.
    void commitTo(int month, Figure amount);
    void commitTo(MonthRange months, Figure amount);
    /// From now on, keeps what the terms of a whole plan are settled from.
    void keepTally(Tally& tally) { m_tally = &tally; }
    /// Posts what hardware that the plan bought is sold for.
    void resell(int month, int supply, Figure proceeds);
    /// Contractual payments posted from now on count as locked in from this month.
    void signIn(int orderMonth) { m_signedMonth = orderMonth; }

    [[nodiscard]] Money presentCost() const { return Money(m_presentCost); }
    /// What counts against the capital budget: hardware and fit-out, whether paid in cash or by a loan.
    [[nodiscard]] Money capital() const { return Money(m_capital); }

private:
    [[nodiscard]] double shareAfterTax(Line line) const {
        return (isCash(line) ? 1 : 0) - (isDeductible(line) ? m_taxRate : 0);
    }
    [[nodiscard]] Figure tracedIndex(const char* label, Figure rate, int month) const;
    void record(Line line, int month, int supply, Figure amount);
    void lockIn(int untilMonth, Figure amount);

    const Model& m_model;
    PricedPlan* m_priced;
    TracedPlan* m_traced;
    Trace* m_trace;
    Tally* m_tally = nullptr;
    double m_taxRate;
    bool m_addsVat;
    double m_presentCost = 0;
    double m_capital = 0;
    int m_signedMonth = 0;
};

} // namespace waterline
