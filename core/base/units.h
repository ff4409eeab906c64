#pragma once

#include <cmath>
#include <compare>

namespace waterline {

constexpr int hoursPerMonth = 730;
constexpr int monthsPerYear = 12;

/// An amount, or a price for one unit, in the scenario's currency. Never rounded except for display.
struct Money {
    double amount = 0;

    constexpr Money() = default;
    constexpr explicit Money(double value) : amount(value) {}

    friend constexpr auto operator<=>(Money, Money) = default;
    friend constexpr Money operator+(Money a, Money b) { return Money(a.amount + b.amount); }
    friend constexpr Money operator-(Money a, Money b) { return Money(a.amount - b.amount); }
    friend constexpr Money operator-(Money a) { return Money(-a.amount); }
    friend constexpr Money operator*(Money a, double factor) { return Money(a.amount * factor); }
    friend constexpr Money operator*(double factor, Money a) { return a * factor; }
    friend constexpr Money operator/(Money a, double divisor) { return Money(a.amount / divisor); }
    friend constexpr double operator/(Money a, Money b) { return a.amount / b.amount; }
    constexpr Money& operator+=(Money other) { return *this = *this + other; }
    constexpr Money& operator-=(Money other) { return *this = *this - other; }
};

[[nodiscard]] inline Money magnitude(Money money) {
    return Money(std::abs(money.amount));
}

/// A part of a whole: 0.1 in files, 10 % on screen.
struct Share {
    double fraction = 0;

    constexpr Share() = default;
    constexpr explicit Share(double value) : fraction(value) {}

    friend constexpr auto operator<=>(Share, Share) = default;
    friend constexpr Money operator*(Money money, Share share) { return money * share.fraction; }
};

/// A change that compounds yearly: growth, a price trend, a discount rate.
struct YearlyRate {
    double fraction = 0;

    constexpr YearlyRate() = default;
    constexpr explicit YearlyRate(double value) : fraction(value) {}

    [[nodiscard]] double factorAfter(double months) const {
        return fraction == 0 ? 1 : std::pow(1 + fraction, months / monthsPerYear);
    }

    friend constexpr auto operator<=>(YearlyRate, YearlyRate) = default;
};

} // namespace waterline
