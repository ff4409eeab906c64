#include "core/io/export/ledger_csv.h"

namespace waterline {
namespace {

QString csvText(QString text) {
    // Spreadsheets run a field that starts like a formula, even in quotes.
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QString("=+-@").contains(start)) {
        text.prepend('\'');
    }
    const auto needsQuotes = [](QChar letter) { return QString("\",;\t\r\n").contains(letter); };
    return std::ranges::any_of(text, needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString csvNumber(double value) {
    QString digits = QString::number(value, 'f', 6);
    while (digits.endsWith('0')) {
        digits.chop(1);
    }
    digits.chop(digits.endsWith('.') ? 1 : 0);
    return digits == "-0" ? "0" : digits;
}

Money presentValueOfMonth(const Scenario& scenario, const Ledger& ledger, int month) {
    Money sum;
    for (const Line line : allLines()) {
        const double afterTax = (isCash(line) ? 1 : 0) - (isDeductible(line) ? scenario.taxRate.fraction : 0);
        sum += ledger.amount(line, month) * afterTax /
               scenario.discountRate.factorAfter(fallsAtMonthStart(line) ? month : month + 1);
    }
    return sum;
}

} // namespace

QByteArray ledgerCsv(const Evaluation& evaluation) {
    QStringList fields{"option",     "name",      "month",
                       "currency",   "gpu_hours", "unserved_gpu_hours",
                       "total_cost", "tax_saved", "present_cost"};
    for (const Line line : allLines()) {
        fields << lineKey(line);
    }
    QString text = fields.join(',') + "\r\n";
    for (const OptionResult& option : evaluation.options) {
        for (int month = 0; month < option.ledger.months(); ++month) {
            const MonthUse& use = option.use[month];
            fields = {csvText(option.id),
                      csvText(option.label),
                      QString::number(month),
                      csvText(evaluation.scenario.currency),
                      csvNumber(use.demandGpuHours - use.unservedGpuHours),
                      csvNumber(use.unservedGpuHours),
                      csvNumber(option.ledger.cash({month, month + 1}).amount),
                      csvNumber(option.ledger.taxSaved({month, month + 1}).amount),
                      csvNumber(presentValueOfMonth(evaluation.scenario, option.ledger, month).amount)};
            for (const Line line : allLines()) {
                fields << csvNumber(option.ledger.amount(line, month).amount);
            }
            text += fields.join(',') + "\r\n";
        }
    }
    // Excel misreads accents without the mark, and some scripts stumble on it, so it is there only if needed.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xEF\xBB\xBF" + bytes;
}

} // namespace waterline
