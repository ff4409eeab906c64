#include "core/base/timeline.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QLocale>

namespace waterline {

Timeline::Timeline(const QString& start, int fiscalYearStartMonth, int months) : m_months(months) {
    const std::optional<QDate> given = parseMonth(start);
    m_start = given ? *given : comingMonth();
    m_monthsGone = given ? (m_start.month() - fiscalYearStartMonth + monthsPerYear) % monthsPerYear : 0;
}

QDate Timeline::comingMonth() {
    const QDate today = QDate::currentDate();
    return today.addDays(1 - today.day()).addMonths(1);
}

std::optional<QDate> Timeline::parseMonth(const QString& text) {
    // Without QDate::fromString, which is slow, since every ledger has a timeline.
    const bool isIso = (text.size() == 7 || (text.size() == 10 && text[7] == '-')) && text[4] == '-';
    const auto number = [&text](int from, int digits) { return QStringView(text).mid(from, digits).toInt(); };
    if (!isIso || !QDate::isValid(number(0, 4), number(5, 2), text.size() == 10 ? number(8, 2) : 1)) {
        return {};
    }
    return QDate(number(0, 4), number(5, 2), 1);
}

int Timeline::yearOf(int month) const {
    return (month + m_monthsGone) / monthsPerYear;
}

MonthRange Timeline::year(int index) const {
    const int first = index * monthsPerYear - m_monthsGone;
    return {std::max(first, 0), std::min(first + monthsPerYear, m_months)};
}

QString Timeline::monthName(int month) const {
    return QLocale().toString(date(month), "MMMM yyyy");
}

QString Timeline::shortMonthName(int month) const {
    return QLocale().toString(date(month), "MMM yyyy");
}

int Timeline::monthOf(QDate day) const {
    return (day.year() - m_start.year()) * monthsPerYear + day.month() - m_start.month();
}

QString Timeline::yearName(int index) const {

    const QDate last = date((index + 1) * monthsPerYear - m_monthsGone - 1);
    return last.month() == monthsPerYear ? QString::number(last.year())
                                         : Tr::tr("FY%1").arg(last.toString("yy"));
}

QString Timeline::name(MonthRange months) const {
    if (months.size() == 1) {
        return monthName(months.first);
    }
    if (months.size() == monthsPerYear && months == year(yearOf(months.first))) {
        return yearName(yearOf(months.first));
    }
    return Tr::tr("%1 to %2").arg(shortMonthName(months.first), shortMonthName(months.end - 1));
}

} // namespace waterline
