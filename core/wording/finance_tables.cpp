#include "core/analysis/finance.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/wording/explain.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"

#include <algorithm>

namespace waterline {
namespace {

using Picker = std::function<bool(Line)>;

Picker inActivity(Activity activity) {
    return [activity](Line line) { return activityOf(line) == activity; };
}

Picker asExpense(Expense expense) {
    return [expense](Line line) { return expenseOf(line) == expense; };
}

/// Builds the rows of a statement by year, in which every total is the sum of the figures printed.
class Statement {
public:
    Statement(EvaluationPtr evaluation, int option, Table& table)
        : m_evaluation(std::move(evaluation)), m_option(option),
          m_ledger(m_evaluation->options[option].ledger), m_table(table) {}

    void heading(const QString& label) {
        m_table.rows.push_back({{label}, RowStyle::Heading});
        m_running.assign(m_ledger.years() + 1, {});
        m_parts.clear();
    }

    /// Leaves the row out if it is all zeros.
    void lines(const QString& label, const Picker& includes) {
        part(
            label, [&](MonthRange range) { return m_ledger.sum(includes, range); },
            [&](MonthRange range) { return explainLines(m_evaluation, m_option, label, includes, range); });
    }

    void taxSaved() {
        part(
            Tr::tr("Tax saved"), [&](MonthRange range) { return -m_ledger.taxSaved(range); },
            [&](MonthRange range) { return explainTaxSaved(m_evaluation, m_option, range); });
    }

    /// Of all rows since the heading.
    void total(const QString& label) {
        TableRow row{{label}, RowStyle::Total};
        for (size_t column = 0; column < m_running.size(); ++column) {
            Explanation sum{label,
                            Tr::tr("The sum of these amounts"),
                            {},
                            formatMoney(m_running[column].exact, currency(), 2)};
            for (const size_t part : m_parts) {
                const std::vector<Cell>& cells = m_table.rows[part].cells;
                sum.terms.push_back(moneyTerm(*m_evaluation, cells[0].text, Money(*cells[column + 1].value),
                                              cells[column + 1].explain));
            }
            row.cells.emplace_back(formatMoney(m_running[column].shown, currency()),
                                   m_running[column].exact.amount, [sum] { return sum; });
        }
        m_table.rows.push_back(std::move(row));
    }

private:
    struct Running {
        Money shown;
        Money exact;
    };

    [[nodiscard]] const QString& currency() const { return m_evaluation->scenario.currency; }

    void part(const QString& label, const std::function<Money(MonthRange)>& amountIn,
              const std::function<Explainer(MonthRange)>& explainIn) {
        std::vector<Money> amounts;
        for (int year = 0; year < m_ledger.years(); ++year) {
            amounts.push_back(amountIn(m_ledger.year(year)));
        }
        if (std::ranges::all_of(amounts, [](Money amount) { return magnitude(amount) < Money(0.005); })) {
            return;
        }
        // The last column carries its rounding down the rows, so that it ends on the rounded grand total.
        const Money exactTotal = amountIn(m_ledger.horizon());
        const Money shownTotal =
            Money(std::round((m_running.back().exact + exactTotal).amount)) - m_running.back().shown;
        std::vector<Money> shown = amounts;
        *std::ranges::max_element(shown, {}, magnitude) += shownTotal - exactTotal;
        shown = roundedToAddUp(shown);
        shown.push_back(shownTotal);
        amounts.push_back(exactTotal);

        TableRow row{{label}};
        for (int column = 0; column < std::ssize(amounts); ++column) {
            row.cells.emplace_back(
                formatMoney(shown[column], currency()), amounts[column].amount,
                explainIn(column < m_ledger.years() ? m_ledger.year(column) : m_ledger.horizon()));
            m_running[column] = {m_running[column].shown + shown[column],
                                 m_running[column].exact + amounts[column]};
        }
        m_parts.push_back(m_table.rows.size());
        m_table.rows.push_back(std::move(row));
    }

    EvaluationPtr m_evaluation;
    int m_option;
    const Ledger& m_ledger;
    Table& m_table;
    std::vector<Running> m_running;
    std::vector<size_t> m_parts;
};

Explanation explainLockedIn(const EvaluationPtr& evaluation, int option, int month, const QString& label) {
    const OptionResult& result = evaluation->options[option];
    Explanation explanation{
        label,
        Tr::tr("Rent, lease payments and loans still to be paid on what has been signed by then"),
        {},
        formatMoney(result.lockedIn[month], evaluation->scenario.currency, 2)};
    Money space = result.lockedIn[month];
    for (const LiveBlock& block : result.liveBlocks) {
        const Money owed = lockedInBy(evaluation->model, block)[month];
        space -= owed;
        if (owed > Money(0.005)) {
            const QString name = holderLabel(evaluation->scenario, Owner::Supply, block.supply);
            explanation.terms.push_back(
                {Tr::tr("%1: %2").arg(name, Tr::tr("%Ln node(s)", nullptr, block.nodes)),
                 formatMoney(owed, evaluation->scenario.currency, 2),
                 evaluation->scenario.timeline().name({block.firstMonth, block.fullEndMonth})});
        }
    }
    if (space > Money(0.005)) {
        explanation.terms.push_back(moneyTerm(*evaluation, lineLabel(Line::Space), space));
    }
    return explanation;
}

TableRow lockedInRow(const EvaluationPtr& evaluation, int option) {
    const OptionResult& result = evaluation->options[option];
    const QString label = Tr::tr("Still locked in at the year's end");
    TableRow row{{label}};
    for (int year = 0; year < result.ledger.years(); ++year) {
        const int month = result.ledger.year(year).end - 1;
        row.cells.push_back(moneyCell(result.lockedIn[month], evaluation->scenario.currency,
                                      [=] { return explainLockedIn(evaluation, option, month, label); }));
    }
    row.cells.push_back(emptyCell());
    return row;
}

} // namespace

namespace {
/// A figure for each year that is no part of a total. A balance is the sum of its changes since month 0.
void addYearlyRow(Table& table, const EvaluationPtr& evaluation, int option, const QString& label, Line line,
                  bool isBalance) {
    const Ledger& ledger = evaluation->options[option].ledger;
    if (!ledger.has(line)) {
        return;
    }
    TableRow row{{label}};
    for (int year = 0; year < ledger.years(); ++year) {
        const MonthRange months{isBalance ? 0 : ledger.year(year).first, ledger.year(year).end};
        row.cells.push_back(moneyCell(ledger.sum(line, months), evaluation->scenario.currency,
                                      explainLine(evaluation, option, line, months)));
    }
    row.cells.push_back(emptyCell());
    table.rows.push_back(std::move(row));
}
} // namespace

Table yearsTable(const EvaluationPtr& evaluation, int option) {
    const Ledger& ledger = evaluation->options[option].ledger;
    Table table{
        .title = Tr::tr("%1: %2").arg(markedLabel(*evaluation, option), Tr::tr("Year by year")),
        .headers = {Tr::tr("Cost")},
        .note = Tr::tr(
            "Costs are positive and credits negative; nothing is discounted. Profit and loss writes hardware "
            "off in a straight line over its book life, whatever the tax schedule, and leaves a grant out.")};
    if (ledger.has(Line::LeaseAssetChange)) {
        table.note += ' ' + Tr::tr("Leases follow %1.")
                                .arg(evaluation->scenario.leaseStandard == LeaseStandard::Ifrs16 ? "IFRS 16"
                                                                                                 : "ASC 842");
    }
    for (int year = 0; year < ledger.years(); ++year) {
        const Timeline timeline = evaluation->scenario.timeline();
        const int months = timeline.year(year).size();
        table.headers << (months < monthsPerYear
                              ? Tr::tr("%1, %n month(s)", nullptr, months).arg(timeline.yearName(year))
                              : timeline.yearName(year));
    }
    table.headers << Tr::tr("Total");

    Statement statement(evaluation, option, table);
    statement.heading(Tr::tr("Cash flow"));
    statement.lines(Tr::tr("Capital spend"), inActivity(Activity::Capital));
    statement.lines(Tr::tr("Operating spend"), inActivity(Activity::Operating));
    statement.lines(Tr::tr("Loans and interest"), inActivity(Activity::Financing));
    statement.lines(Tr::tr("Grant"), inActivity(Activity::Grant));
    statement.lines(ledger.has(Line::ContractTail) ? Tr::tr("Resale, and unneeded rent past the horizon")
                                                   : Tr::tr("Resale"),
                    inActivity(Activity::Resale));
    statement.total(Tr::tr("Cash before tax"));
    statement.taxSaved();
    statement.total(Tr::tr("Cash after tax"));

    statement.heading(Tr::tr("Profit and loss"));
    statement.lines(Tr::tr("Operating cost, by which EBITDA falls"), asExpense(Expense::Operating));
    statement.lines(Tr::tr("Depreciation"), asExpense(Expense::Depreciation));
    statement.lines(Tr::tr("Interest"), asExpense(Expense::Interest));
    statement.lines(Tr::tr("Loss or gain on resale"), asExpense(Expense::Disposal));
    statement.total(Tr::tr("Charge before tax"));

    statement.heading(Tr::tr("Obligations"));
    table.rows.push_back(lockedInRow(evaluation, option));
    addYearlyRow(table, evaluation, option, Tr::tr("Leased assets at the year's end"), Line::LeaseAssetChange,
                 true);
    addYearlyRow(table, evaluation, option, Tr::tr("Lease liabilities at the year's end"),
                 Line::LeaseLiabilityChange, true);
    for (const Line line : {Line::LeaseInterest, Line::LeaseInterestInRent}) {
        addYearlyRow(table, evaluation, option, lineLabel(line), line, false);
    }
    return table;
}

QString describeRate(const InternalRate& rate) {
    const QStringList reasons{Tr::tr("None: it is the baseline"),
                              Tr::tr("None: demand is left unserved"),
                              Tr::tr("None: the same cash as the baseline"),
                              Tr::tr("None: it never saves"),
                              Tr::tr("None: no outlay up front"),
                              Tr::tr("None: several rates fit"),
                              Tr::tr("Over %1").arg(formatPercent(InternalRate::highest)),
                              Tr::tr("None: it loses at any rate")};
    return rate.rate ? formatPercent(rate.rate->fraction, 1) : reasons.at(static_cast<int>(rate.whyNone));
}

Table returnsTable(const EvaluationPtr& evaluation) {
    Table table{.title = Tr::tr("Returns against “%1”").arg(evaluation->options[evaluation->baseline].label),
                .headers = {Tr::tr("Option"), Tr::tr("Net present value"), Tr::tr("Internal rate of return"),
                            Tr::tr("Payback")},
                .note = Tr::tr("Net present value and the rate of return are after tax. Payback is in cash "
                               "before tax, without resale, and counts all that is paid at signing.")};
    for (int index = 0; index < std::ssize(evaluation->options); ++index) {
        if (index != evaluation->baseline) {
            const InternalRate rate = internalRate(*evaluation, index);
            table.rows.push_back(
                {{markedLabel(*evaluation, index), savingCell(evaluation, index),
                  Cell(describeRate(rate), rate.rate ? std::optional(rate.rate->fraction) : std::nullopt),
                  describePayback(*evaluation, index)}});
        }
    }
    return table;
}

Table financingTable(const EvaluationPtr& evaluation, int option) {
    const Scenario& scenario = evaluation->scenario;
    Table table{
        .title = Tr::tr("Cash, loan or lease"),
        .headers = {Tr::tr("Paid by"), Tr::tr("Present cost"), Tr::tr("Advantage over cash")},
        .note = Tr::tr(
            "All three are discounted at the scenario's rate, which favours borrowing whenever that rate is "
            "above "
            "the interest after tax. For the textbook comparison, set it to your cost of debt after tax.")};
    const auto buys = [&scenario](const LiveBlock& block) {
        return !block.isExisting && scenario.supplies[block.supply].is<Purchase>();
    };
    if (std::ranges::none_of(evaluation->options[option].liveBlocks, buys)) {
        return table;
    }
    const auto explainWith = [evaluation, option](Financing financing) -> Explainer {
        return [=] {
            const Model financed = evaluation->model.varied(financedBy(financing, evaluation->scenario));
            return explainPresentCost(evaluatePlans(financed, evaluation->plans, Detail::Quick), option)();
        };
    };
    const Money cash = presentCostWith(Financing::Cash, *evaluation, option);
    const Explanation::Term cashTerm =
        moneyTerm(*evaluation, Tr::tr("Cash"), cash, explainWith(Financing::Cash));
    for (const auto& [financing, label] : {std::pair(Financing::Cash, Tr::tr("Cash")),
                                           {Financing::Loan, Tr::tr("Loan")},
                                           {Financing::Lease, Tr::tr("Lease")}}) {
        const Money cost = presentCostWith(financing, *evaluation, option);
        const Explanation::Term term = moneyTerm(*evaluation, label, cost, explainWith(financing));
        const Explanation advantage{table.headers.last(),
                                    cashTerm.label + " − " + label,
                                    cashTerm.value + " − " + term.value,
                                    formatMoney(cash - cost, scenario.currency, 2),
                                    {cashTerm, term}};
        const Money asPrinted(std::round(cash.amount) - std::round(cost.amount));
        table.rows.push_back(
            {{label, moneyCell(cost, scenario.currency, term.explain),
              financing == Financing::Cash ? emptyCell()
                                           : Cell(formatMoney(asPrinted, scenario.currency),
                                                  (cash - cost).amount, [advantage] { return advantage; })}});
    }
    return table;
}

} // namespace waterline
