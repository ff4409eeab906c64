#pragma once

#include <QDate>
#include <QString>

#include <optional>

namespace waterline {

/// Months from `first` up to, but not including, `end`.
struct MonthRange {
    int first = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - first; }
    [[nodiscard]] bool contains(int month) const { return month >= first && month < end; }
    friend bool operator==(MonthRange, MonthRange) = default;
};

/// Where a scenario's months fall in the calendar and in the company's financial years.
class Timeline {
public:
    Timeline() = default;
    /// Without a `start`, such as "2027-03", month 0 is the coming month and years count from it.
    Timeline(const QString& start, int fiscalYearStartMonth, int months);

    /// The first day of a month written as "2027-03" or "2027-03-01"; empty if it is neither.
    [[nodiscard]] static std::optional<QDate> parseMonth(const QString& text);

    [[nodiscard]] static QDate comingMonth();
    [[nodiscard]] QDate date(int month) const { return m_start.addMonths(month); }
    /// The first and the last may be short.
    [[nodiscard]] int years() const { return yearOf(m_months - 1) + 1; }
    [[nodiscard]] int yearOf(int month) const;
    [[nodiscard]] MonthRange year(int index) const;
    /// "March 2027"
    [[nodiscard]] QString monthName(int month) const;
    /// "Mar 2027"
    [[nodiscard]] QString shortMonthName(int month) const;
    /// Counted from month 0.
    [[nodiscard]] int monthOf(QDate day) const;
    /// "2027", or "FY28" for a financial year that ends in 2028.
    [[nodiscard]] QString yearName(int index) const;
    /// A month's or a year's name, or else the first month to the last.
    [[nodiscard]] QString name(MonthRange months) const;

private:
    QDate m_start;
    int m_monthsGone = 0; ///< of the first financial year, before month 0
    int m_months = 0;
};

} // namespace waterline
