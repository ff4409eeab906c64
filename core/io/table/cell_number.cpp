#include "core/io/table/cell_number.h"

#include "core/io/table/cell_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace waterline {
namespace {

constexpr std::size_t longestNumber = 400;
/// Far above any count, cost or time in nanoseconds, and low enough that no sum overflows.
constexpr double largestNumber = 1e30;

/// Digits and at most one point, as nearly every cell of a bill is. Exact, since both the digits and
/// the power of ten fit a double.
std::optional<WrittenNumber> parseShortDecimal(std::string_view cell) {
    const bool isNegative = cell.starts_with('-');
    cell.remove_prefix(isNegative ? 1 : 0);
    const std::size_t point = cell.find('.');
    const bool hasPoint = point != std::string_view::npos;
    const bool isAmbiguous =
        hasPoint && point >= 1 && point <= 3 && cell.size() == point + 4 && cell[0] != '0';
    while (hasPoint && cell.size() > point + 2 && cell.back() == '0') {
        cell.remove_suffix(1);
    }
    if (cell.empty() || cell.size() > 15 || cell == ".") {
        return std::nullopt;
    }
    qint64 digits = 0;
    double scale = 1;
    for (std::size_t index = 0; index < cell.size(); ++index) {
        if (isDigit(cell[index])) {
            digits = digits * 10 + (cell[index] - '0');
            scale *= hasPoint && index > point ? 10 : 1;
        } else if (index != point) {
            return std::nullopt;
        }
    }
    return WrittenNumber{.value = static_cast<double>(isNegative ? -digits : digits) / scale,
                         .mark = hasPoint ? std::optional(DecimalMark::Point) : std::nullopt,
                         .isAmbiguous = isAmbiguous};
}

/// Thousands, or the lakhs and crores of India.
bool isGroupedBy(std::string_view whole, char mark) {
    const QList<QByteArray> groups = QByteArray(whole.data(), std::ssize(whole)).split(mark);
    const auto isGroup = [&](const QByteArray& group) {
        const bool isLakh = mark == ',' && group.size() == 2 && &group != &groups.back();
        const bool fits = &group == &groups.front() ? !group.isEmpty() && group.size() <= 3 && group[0] != '0'
                                                    : group.size() == 3 || isLakh;
        return fits && std::ranges::all_of(group, isDigit);
    };
    return std::ranges::all_of(groups, isGroup);
}

std::optional<WrittenNumber> parseMarkedDigits(std::string_view body, std::string_view exponent) {
    const auto markOf = [](bool isPoint) { return isPoint ? DecimalMark::Point : DecimalMark::Comma; };
    WrittenNumber number;
    std::string_view whole = body;
    std::string_view fraction;
    if (const std::size_t last = body.find_last_of(".,"); last != std::string_view::npos) {
        const bool isDecimal = body.find(body[last]) == last;
        number.mark = markOf((body[last] == '.') == isDecimal);
        whole = isDecimal ? body.substr(0, last) : body;
        fraction = isDecimal ? body.substr(last + 1) : std::string_view();
        number.isAmbiguous = isDecimal && exponent.empty() && last <= 3 && isGroupedBy(body, body[last]);
    }
    const std::size_t grouping = whole.find_first_of("., '");
    if ((grouping != std::string_view::npos && !isGroupedBy(whole, whole[grouping])) ||
        !std::ranges::all_of(fraction, isDigit) || (whole.empty() && fraction.empty())) {
        return std::nullopt;
    }
    QByteArray plain = "0";
    std::ranges::copy_if(whole, std::back_inserter(plain), isDigit);
    plain.append('.').append(fraction.data(), std::ssize(fraction)).append('0');
    bool isValid = false;
    number.value = plain.append(exponent.data(), std::ssize(exponent)).toDouble(&isValid);
    return isValid && number.value < largestNumber ? std::optional(number) : std::nullopt;
}

/// With a sign, a currency, an exponent or a unit about its digits.
std::optional<WrittenNumber> parseDecorated(const std::string& cell) {
    static const QRegularExpression form(
        R"(^'?(\()?([-+])?(?:[A-Z]{0,3}\p{Sc}|Rs\.?|kr\.?|USD|EUR|GBP|CHF|CAD|AUD|JPY|INR|CNY|)"
        R"(SEK|NOK|DKK|SGD|HKD|NZD|KRW|BRL|PLN|AED)? ?(-)?)"
        R"(([.,]?\d(?:[ ']?\d|[.,]\d*)*+)([eE][-+]?\d{1,3})?(-)? ?(%|[\p{Sc}/A-Za-z][\p{Sc}A-Za-zł/ -]{0,23})?(\))?$)");
    const auto match = form.match(QString::fromStdString(cell));
    if (!match.hasMatch() || match.capturedLength(1) != match.capturedLength(8)) {
        return std::nullopt;
    }
    auto number = parseMarkedDigits(match.captured(4).toStdString(), match.captured(5).toStdString());
    if (!number) {
        return std::nullopt;
    }
    if (match.capturedLength(1) + match.capturedLength(3) + match.capturedLength(6) > 0 ||
        match.captured(2) == "-") {
        number->value = -number->value;
    }
    const QString unit = match.captured(7);
    const bool isSign = unit.size() == 1 && unit[0].category() == QChar::Symbol_Currency && unit != "¢";
    number->unit = isSign ? std::string() : unit.toLower().toStdString();
    return number;
}

} // namespace

double WrittenNumber::valueWith(DecimalMark decimalMark) const {
    return isAmbiguous && mark != decimalMark ? std::round(value * 1000) : value;
}

std::optional<WrittenNumber> parseCellNumber(std::string_view cell) {
    if (auto number = parseShortDecimal(cell)) {
        return number;
    }
    if (cell.empty() || cell.size() > longestNumber) {
        return std::nullopt;
    }
    // Long decimals and exponents, which bills are also full of.
    if (isDigit(cell.back()) && cell.find_first_not_of("0123456789.eE+-") == std::string_view::npos) {
        bool isValid = false;
        const double value = QByteArray::fromRawData(cell.data(), std::ssize(cell)).toDouble(&isValid);
        const bool hasPoint = cell.find('.') != std::string_view::npos;
        if (isValid && std::abs(value) < largestNumber && cell.front() != '+') {
            return WrittenNumber{.value = value,
                                 .mark = hasPoint ? std::optional(DecimalMark::Point) : std::nullopt};
        }
    }
    if (cell.find_first_not_of("0123456789,.") == std::string_view::npos) {
        return parseMarkedDigits(cell, {});
    }
    return parseDecorated(plainCell(cell));
}

std::optional<double> secondsInUnit(std::string_view unit) {
    constexpr std::array<std::pair<std::string_view, double>, 8> units{{
        {" ns nanoseconds ", 1e-9},
        {" us microseconds ", 1e-6},
        {" ms msec millis milliseconds ", 1e-3},
        {" s sec secs second seconds sekunden secondes ", 1},
        {" m min mins minute minutes minuten ", 60},
        {" h hr hrs hour hours stunde stunden heure heures ", 3600},
        {" d day days tag tage jour jours ", 86'400},
        {" week weeks ", 604'800},
    }};
    const std::string word = ' ' + std::string(unit) + ' ';
    for (const auto& [words, seconds] : units) {
        if (words.find(word) != std::string_view::npos) {
            return seconds;
        }
    }
    return std::nullopt;
}

std::optional<double> secondsInNamedUnit(const QString& columnName) {
    const QStringList words = columnWords(columnName);
    for (auto word = words.crbegin(); word != words.crend(); ++word) {
        if (const auto seconds = secondsInUnit(word->toStdString())) {
            return seconds;
        }
    }
    return std::nullopt;
}

std::optional<double> parseCellDuration(std::string_view cell) {
    static const QRegularExpression clock(
        R"(^(?:(\d{1,6})(?:-| days?,? |\.(?=\d+:\d+:)))?(?:(\d{1,7}):)?(\d{1,7}):([0-5]\d(?:\.\d{1,9})?)$)");
    static const QRegularExpression parts(
        R"(^p?(?:([\d.]{1,12}) ?d[a-z]*?)?[t, ]*(?:([\d.]{1,12}) ?h[a-z]*)?[, ]*)"
        R"((?:([\d.]{1,12}) ?m(?:in[a-z]*)?)?[, ]*(?:([\d.]{1,12}) ?s[a-z]*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    if (cell.size() > longestNumber || std::ranges::none_of(cell, isDigit)) {
        return std::nullopt;
    }
    const QString text = QString::fromLatin1(cell.data(), std::ssize(cell));
    const auto match = (text.contains(':') ? clock : parts).match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto part = [&](int index) { return match.capturedView(index).toDouble(); };
    return part(1) * 86'400 + part(2) * 3600 + part(3) * 60 + part(4);
}

} // namespace waterline
