#include "core/io/export/ledger_sheet.h"

#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/io/export/workings.h"

#include <numeric>

namespace waterline {
namespace {

constexpr int totalColumn = firstMonthColumn - 1;

constexpr int firstResultRow = monthRow + 1;
constexpr int firstLineRow = firstResultRow + 5;
constexpr int rowsFromCashToWorkings = 13;

QString treatmentHeading(Treatment treatment) {
    switch (treatment) {
    case Treatment::Running:
        return Tr::tr("Running costs and resale: paid and deducted at the month's end");
    case Treatment::OneOff:
        return Tr::tr("One-off costs: paid and deducted at the month's start");
    case Treatment::Outlay:
        return Tr::tr("Capital and prepayments: paid at the month's start, not deducted");
    case Treatment::Repayment:
        return Tr::tr("Repayments: paid at the month's end, not deducted");
    case Treatment::Deduction:
        return Tr::tr("Deductions without cash, at the month's end");
    case Treatment::Memo:
        break;
    }
    return Tr::tr("For the accounts and the payback only");
}

/// A row with a figure for each month.
struct MonthlyRow {
    int row = 0;
    std::vector<double> values;

    [[nodiscard]] Calculation at(int month) const {
        return {cellName(row, firstMonthColumn + month), values[month]};
    }

    [[nodiscard]] Calculation total() const {
        return {cellName(row, totalColumn), std::reduce(values.begin(), values.end())};
    }
};

Calculation sumAt(const std::vector<MonthlyRow>& rows, int month) {
    Calculation sum;
    for (const MonthlyRow& row : rows) {
        sum = {sum.text + (sum.text.isEmpty() ? "" : "+") + row.at(month).text,
               sum.value + row.values[month]};
    }
    return rows.empty() ? Calculation{"0"} : sum;
}

class LedgerWriter {
public:
    LedgerWriter(Spreadsheet& book, const Evaluation& evaluation, int option, const TracedPlan& traced)
        : m_book(book), m_scenario(evaluation.scenario), m_option(evaluation.options[option]),
          m_traced(traced),
          m_sheet(book.addSheet(QString("%1 %2").arg(QString::number(option + 1), m_option.label))) {
        for (const TracedEntry& entry : traced.entries) {
            auto& months = m_entries[treatmentOf(entry.line)][{entry.line, entry.supply}];
            months.resize(m_scenario.horizonMonths);
            months.at(entry.month).push_back(&entry);
        }
    }

    LedgerResults write(const InputNames& names) {
        writeHeader();
        int cashRow = firstLineRow;
        for (const auto& group : m_entries) {
            cashRow += static_cast<int>(group.second.size()) + 3;
        }
        const int workingsRow = cashRow + rowsFromCashToWorkings;
        m_sheet.text(workingsRow, 0, Tr::tr("Workings"), {Look::Heading});
        Workings workings(m_scenario, names, m_sheet, workingsRow + 1);
        for (const auto& group : m_entries) {
            writeLines(group.first, workings);
        }
        m_sheet.text(m_row++, 0, Tr::tr("From cash to present cost"), {Look::Heading});
        const MonthlyRow cash = writeRow(Tr::tr("Total cost"), Look::Total, [&](int month) {
            return sumAt(
                subtotals({Treatment::Running, Treatment::OneOff, Treatment::Outlay, Treatment::Repayment}),
                month);
        });
        const MonthlyRow present = writePresentCost();
        ++m_row;
        const MonthlyRow cumulative = writeCumulativeCash(cash);
        const MonthlyRow hours = writeRow(Tr::tr("GPU-hours served"), Look::Simulated, [&](int month) {
            return Calculation{.value =
                                   m_option.use[month].demandGpuHours - m_option.use[month].unservedGpuHours};
        });
        std::vector<const TracedEntry*> owed;
        for (const TracedEntry& entry : m_traced.owedAfterHorizon) {
            owed.push_back(&entry);
        }
        return {writeResult(0, Tr::tr("Present cost"), "present_cost", present.total()),
                writeResult(1, Tr::tr("Total cost"), "total_cost", cash.total()),
                writeResult(2, Tr::tr("Owed after the horizon"), "owed_after_horizon", workings.sumOf(owed)),
                writeResult(3, Tr::tr("GPU-hours served"), "gpu_hours", hours.total()),
                monthsOf(monthRow),
                monthsOf(cumulative.row)};
    }

private:
    [[nodiscard]] int lastColumn() const { return firstMonthColumn + m_scenario.horizonMonths - 1; }

    [[nodiscard]] CellRange monthsOf(int row) const {
        return {m_sheet.name(), row, firstMonthColumn, row, lastColumn()};
    }

    void writeHeader() {
        m_sheet.setWidths({58, 24, 19, 17}, lastColumn());
        m_sheet.text(0, 0, m_option.label, {Look::Title});
        m_sheet.text(1, 0,
                     Tr::tr("In %1. Black figures are formulas; grey ones are values from the plan and the "
                            "hourly simulation.")
                         .arg(m_scenario.currency),
                     {Look::Note});
        m_sheet.headers(monthRow, {Tr::tr("Month"), Tr::tr("Offer"), Tr::tr("Total")}, totalColumn);
        for (int month = 0; month < m_scenario.horizonMonths; ++month) {
            m_sheet.number(monthRow, firstMonthColumn + month, month, {Look::Header, Digits::Whole});
        }
        m_sheet.freeze(monthRow + 1, 1);
    }

    /// A month whose calculation has no text is left blank, or given as a value if it is simulated.
    MonthlyRow writeRow(const QString& label, Look look, const std::function<Calculation(int)>& calculate,
                        Digits digits = Digits::Cents, bool totalled = true) {
        MonthlyRow row{m_row++};
        const Look labelLook = look == Look::Total ? look : Look::Plain;
        m_sheet.text(row.row, 0, label, {labelLook});
        m_sheet.text(row.row, 1, {}, {labelLook});
        for (int month = 0; month < m_scenario.horizonMonths; ++month) {
            const Calculation calculation = calculate(month);
            row.values.push_back(calculation.value);
            if (look == Look::Simulated) {
                m_sheet.number(row.row, firstMonthColumn + month, calculation.value, {look, digits});
            } else if (!calculation.text.isEmpty()) {
                m_sheet.formula(row.row, firstMonthColumn + month, calculation, {look, digits});
            }
        }
        if (totalled) {
            const QString sum =
                QString("SUM(%1:%2)")
                    .arg(cellName(row.row, firstMonthColumn), cellName(row.row, lastColumn()));
            m_sheet.formula(row.row, totalColumn, {sum, row.total().value}, {labelLook, digits});
        }
        return row;
    }

    void writeLines(Treatment treatment, Workings& workings) {
        m_sheet.text(m_row++, 0, treatmentHeading(treatment), {Look::Heading});
        std::vector<MonthlyRow> lines;
        for (const auto& line : m_entries[treatment]) {
            lines.push_back(writeRow(lineLabel(line.first.first), Look::Plain, [&](int month) {
                return line.second[month].empty() ? Calculation() : workings.sumOf(line.second[month]);
            }));
            m_sheet.text(lines.back().row, 1, supplyLabel(m_scenario.supplies.at(line.first.second)),
                         {Look::Note});
            if (activityOf(line.first.first) == Activity::Resale) {
                m_resale.push_back(lines.back());
            } else if (line.first.first == Line::PrepaidPastHorizon) {
                m_prepaidPastHorizon.push_back(lines.back());
            }
        }
        m_subtotals[treatment] = writeRow(Tr::tr("Subtotal"), Look::Total, [&](int month) {
            return Calculation{
                QString("SUM(%1:%2)").arg(lines.front().at(month).text, lines.back().at(month).text),
                sumAt(lines, month).value};
        });
        ++m_row;
    }

    [[nodiscard]] std::vector<MonthlyRow> subtotals(std::initializer_list<Treatment> treatments) const {
        std::vector<MonthlyRow> rows;
        for (const Treatment treatment : treatments) {
            if (m_subtotals.contains(treatment)) {
                rows.push_back(m_subtotals.at(treatment));
            }
        }
        return rows;
    }

    MonthlyRow writeTaxSaved(const QString& label, const std::vector<MonthlyRow>& deducted) {
        return writeRow(label, Look::Plain, [&](int month) {
            const Calculation sum = sumAt(deducted, month);
            return Calculation{"-tax_rate*(" + sum.text + ')', -m_scenario.taxRate.fraction * sum.value};
        });
    }

    MonthlyRow writeDiscountFactors(const QString& label, int monthsLater) {
        const auto factor = [&](int month) {
            const QString time = cellName(monthRow, firstMonthColumn + month) + (monthsLater > 0 ? "+1" : "");
            return Calculation{"1/(1+discount_rate)^((" + time + ")/12)",
                               1 / m_scenario.discountRate.factorAfter(month + monthsLater)};
        };
        return writeRow(label, Look::Plain, factor, Digits::Factor, false);
    }

    MonthlyRow writePresentCost() {
        std::vector<MonthlyRow> atStart = subtotals({Treatment::OneOff, Treatment::Outlay});
        std::vector<MonthlyRow> atEnd = subtotals({Treatment::Running, Treatment::Repayment});
        atStart.push_back(
            writeTaxSaved(Tr::tr("Tax saved at the month's start"), subtotals({Treatment::OneOff})));
        atEnd.push_back(writeTaxSaved(Tr::tr("Tax saved at the month's end"),
                                      subtotals({Treatment::Running, Treatment::Deduction})));
        const MonthlyRow start = writeRow(Tr::tr("Paid after tax at the month's start"), Look::Plain,
                                          [&](int month) { return sumAt(atStart, month); });
        const MonthlyRow end = writeRow(Tr::tr("Paid after tax at the month's end"), Look::Plain,
                                        [&](int month) { return sumAt(atEnd, month); });
        const MonthlyRow startFactor =
            writeDiscountFactors(Tr::tr("Discount factor at the month's start"), 0);
        const MonthlyRow endFactor = writeDiscountFactors(Tr::tr("Discount factor at the month's end"), 1);
        return writeRow(Tr::tr("Present cost"), Look::Total, [&](int month) {
            return Calculation{QString("%1*%2+%3*%4")
                                   .arg(start.at(month).text, startFactor.at(month).text, end.at(month).text,
                                        endFactor.at(month).text),
                               start.values[month] * startFactor.values[month] +
                                   end.values[month] * endFactor.values[month]};
        });
    }

    MonthlyRow writeCumulativeCash(const MonthlyRow& cash) {
        double soFar = 0;
        const auto cumulative = [&, row = m_row](int month) {
            const Calculation resale = sumAt(m_resale, month);
            std::vector<MonthlyRow> paid = m_prepaidPastHorizon;
            paid.insert(paid.begin(), cash);
            const Calculation outgoing = sumAt(paid, month);
            soFar += outgoing.value - resale.value;
            const QString earlier = month > 0 ? cellName(row, firstMonthColumn + month - 1) + '+' : QString();
            return Calculation{
                earlier + outgoing.text + (m_resale.empty() ? QString() : "-(" + resale.text + ')'), soFar};
        };
        return writeRow(Tr::tr("Cash paid so far, before tax and resale"), Look::Plain, cumulative,
                        Digits::Cents, false);
    }

    Calculation writeResult(int place, const QString& label, const QString& key, const Calculation& result) {
        const int row = firstResultRow + place;
        const Look look = place == 0 ? Look::Total : Look::Plain;
        m_sheet.text(row, 0, label, {look});
        m_sheet.formula(row, totalColumn, result, {look, Digits::Cents});
        return {m_book.defineName(m_option.id, key, m_sheet.reference(row, totalColumn)), result.value};
    }

    using EntriesByMonth = std::vector<std::vector<const TracedEntry*>>;

    Spreadsheet& m_book;
    const Scenario& m_scenario;
    const OptionResult& m_option;
    const TracedPlan& m_traced;
    Sheet m_sheet;
    std::map<Treatment, std::map<std::pair<Line, int>, EntriesByMonth>>
        m_entries; ///< then by line and supply
    std::map<Treatment, MonthlyRow> m_subtotals;
    std::vector<MonthlyRow> m_resale;
    std::vector<MonthlyRow> m_prepaidPastHorizon;
    int m_row = firstLineRow;
};

} // namespace

LedgerResults writeLedgerSheet(Spreadsheet& book, const Evaluation& evaluation, int option,
                               const TracedPlan& traced, const InputNames& names) {
    return LedgerWriter(book, evaluation, option, traced).write(names);
}

} // namespace waterline
