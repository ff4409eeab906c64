#include "core/io/export/workings.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"

#include <QLocale>

#include <algorithm>

namespace waterline {
namespace {

QString exactNumber(double value) {
    return QString::number(value, std::abs(value) < 1e-6 || std::abs(value) > 1e15 ? 'G' : 'f',
                           QLocale::FloatingPointShortest);
}

QString stepLabel(const Formula& formula) {
    QString label = Tr::tr(formula.label);
    return label.replace(0, 1, label.left(1).toUpper());
}

bool isConstant(const Formula* formula, double value) {
    return formula->kind == Formula::Kind::Constant && formula->value == value;
}

} // namespace

Calculation Workings::sumOf(const std::vector<const TracedEntry*>& entries) {
    Text sum;
    double value = 0;
    for (const TracedEntry* entry : entries) {
        const Text term = textOf(*entry->formula, *entry);
        value += entry->formula->value;
        sum =
            sum.text.isEmpty() ? term : shortened({sum.text + '+' + term.text, Binding::Sum}, value, *entry);
    }
    return {sum.text.isEmpty() ? "0" : sum.text, value};
}

Workings::Text Workings::textOf(const Formula& formula, const TracedEntry& entry) {
    if (const auto known = m_texts.find(&formula); known != m_texts.end()) {
        return known->second;
    }
    const QString number = exactNumber(formula.value);
    Text text{formula.value < 0 ? '(' + number + ')' : number};
    if (formula.kind == Formula::Kind::Input) {
        const QString name = m_names.of(formula.input, formula.element);
        text.text = name.isEmpty() ? text.text : name;
    } else if (formula.kind == Formula::Kind::Simulated && formula.value == entry.month &&
               qstrcmp(formula.label, "Month") == 0) {
        text.text = cellName(monthRow, firstMonthColumn + entry.month);
    } else if (formula.kind == Formula::Kind::Simulated) {
        text = place(stepLabel(formula), {number, formula.value}, {Look::Simulated, Digits::Fine}, entry);
    } else if (formula.kind == Formula::Kind::Named) {
        text = place(stepLabel(formula), {textOf(*formula.left, entry).text, formula.value},
                     {Look::Plain, Digits::Fine}, entry);
    } else if (formula.kind != Formula::Kind::Constant) {
        text = shortened(operationText(formula, entry), formula.value, entry);
    }
    return m_texts[&formula] = text;
}

Workings::Text Workings::operationText(const Formula& formula, const TracedEntry& entry) {
    const Text left = textOf(*formula.left, entry);
    const Text right = textOf(*formula.right, entry);
    switch (formula.kind) {
    case Formula::Kind::Add:
        return isConstant(formula.left, 0) ? right : Text{left.text + '+' + right.text, Binding::Sum};
    case Formula::Kind::Subtract:
        return {left.text + '-' + right.boundAtLeast(Binding::Product), Binding::Sum};
    case Formula::Kind::Multiply:
        return {left.boundAtLeast(Binding::Product) + '*' + right.boundAtLeast(Binding::Product),
                Binding::Product};
    case Formula::Kind::Divide:
        return {left.boundAtLeast(Binding::Product) + '/' + right.boundAtLeast(Binding::Power),
                Binding::Product};
    case Formula::Kind::Power:
        return {left.boundAtLeast(Binding::Atom) + '^' + right.boundAtLeast(Binding::Atom), Binding::Power};
    default:
        return {(formula.kind == Formula::Kind::Minimum ? "MIN(" : "MAX(") + left.text + ',' + right.text +
                ')'};
    }
}

/// Excel refuses a formula of more than 8,192 characters, and people give up long before that.
Workings::Text Workings::shortened(const Text& text, double value, const TracedEntry& entry) {
    constexpr qsizetype longestFormula = 600;
    if (text.text.size() <= longestFormula) {
        return text;
    }
    return place(Tr::tr("Part of %1").arg(lineLabel(entry.line)), {text.text, value},
                 {Look::Plain, Digits::Fine}, entry);
}

Workings::Text Workings::place(const QString& label, const Calculation& content, CellStyle style,
                               const TracedEntry& entry) {
    std::vector<WorkingRow>& rows = m_rows[{label, entry.supply, style.look}];
    auto row = std::ranges::find_if(rows, [&](const WorkingRow& candidate) {
        const auto held = candidate.contentByMonth.find(entry.month);
        return held == candidate.contentByMonth.end() || held->second == content.text;
    });
    if (row == rows.end()) {
        row = rows.insert(rows.end(), {m_nextRow++});
        m_sheet.text(row->row, 0,
                     rows.size() == 1 ? label : QString("%1 (%2)").arg(label, QString::number(rows.size())));
        m_sheet.text(row->row, 1, supplyLabel(m_scenario.supplies.at(entry.supply)), {Look::Note});
        if (style.look == Look::Simulated) {
            m_sheet.text(row->row, 2, Tr::tr("fixed values"), {Look::Note, Digits::General});
        }
    }
    const int column = firstMonthColumn + entry.month;
    row->contentByMonth[entry.month] = content.text;
    if (style.look == Look::Simulated) {
        m_sheet.number(row->row, column, content.value, style);
    } else {
        m_sheet.formula(row->row, column, content, style);
    }
    return {cellName(row->row, column)};
}

} // namespace waterline
