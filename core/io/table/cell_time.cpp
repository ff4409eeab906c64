#include "core/io/table/cell_time.h"

#include "core/io/table/cell_text.h"

#include <QDate>

#include <algorithm>
#include <array>
#include <chrono>

namespace waterline {
namespace {

/// The rest of a cell, taken apart from the front.
class TimeScanner {
public:
    explicit TimeScanner(std::string_view text) : m_rest(text) {}

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return ahead < m_rest.size() ? m_rest[ahead] : '\0';
    }

    bool take(char character) {
        const bool isThere = !atEnd() && lowered(peek()) == character;
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    void skipAny(std::string_view characters) {
        m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(characters)));
    }

    [[nodiscard]] std::size_t digitsAhead() const {
        return static_cast<std::size_t>(std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin());
    }

    /// -1 if there is no digit.
    int number(std::size_t maxDigits) {
        int value = isDigit(peek()) ? 0 : -1;
        for (; maxDigits > 0 && isDigit(peek()); --maxDigits, m_rest.remove_prefix(1)) {
            value = value * 10 + (peek() - '0');
        }
        return value;
    }

    std::string word() {
        std::string letters;
        for (; isLetter(peek()) || static_cast<unsigned char>(peek()) >= 0x80; m_rest.remove_prefix(1)) {
            letters += lowered(peek());
        }
        return letters;
    }

private:
    std::string_view m_rest;
};

/// In English, German or French, whole or shortened; 0 for any other word.
int monthNamed(const std::string& word) {
    constexpr std::array<std::string_view, 12> names{" january januar janvier jänner",
                                                     " february februar février",
                                                     " march märz mrz mars",
                                                     " april avril",
                                                     " may mai",
                                                     " june juni juin",
                                                     " july juli juillet",
                                                     " august août",
                                                     " september septembre",
                                                     " october oktober octobre",
                                                     " november novembre",
                                                     " december dezember décembre"};
    const std::string start = ' ' + word;
    const auto found = std::ranges::find_if(
        names, [&](std::string_view spellings) { return spellings.find(start) != std::string_view::npos; });
    return word.size() < 3 || found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

int fullYear(int year, std::size_t digits) {
    if (digits == 2) {
        return year + (year < 70 ? 2000 : 1900);
    }
    return digits == 4 ? year : -1;
}

int scanYear(TimeScanner& scanner) {
    const std::size_t digits = scanner.digitsAhead();
    return fullYear(scanner.number(4), digits);
}

bool scanClock(TimeScanner& scanner, WrittenTime& time) {
    const bool isCompact = scanner.digitsAhead() == 4 || scanner.digitsAhead() == 6;
    const auto nextPart = [&] { return (isCompact && isDigit(scanner.peek())) || scanner.take(':'); };
    int hour = scanner.number(2);
    const int minute = nextPart() ? scanner.number(2) : 0;
    double second = nextPart() ? scanner.number(2) : 0;
    if (isDigit(scanner.peek(1)) && (scanner.take('.') || scanner.take(','))) {
        for (double scale = 0.1; isDigit(scanner.peek()); scale /= 10) {
            second += scanner.number(1) * scale;
        }
    }
    scanner.skipAny(" ");
    const char half = lowered(scanner.peek());
    if ((half == 'a' || half == 'p') && lowered(scanner.peek(1)) == 'm' && hour >= 0 && hour <= 12) {
        scanner.word();
        hour = hour % 12 + (half == 'p' ? 12 : 0);
    }
    time.hasClock = true;
    time.secondOfDay = hour * 3600 + minute * 60 + second;
    return hour >= 0 && minute >= 0 && minute < 60 && second >= 0 && second < 61 && time.secondOfDay < 86'401;
}

/// Short names that mean one offset only. CST and IST, for example, do not.
bool scanZone(TimeScanner& scanner, WrittenTime& time) {
    constexpr std::array<std::pair<std::string_view, int>, 16> zones{{{"z", 0},
                                                                      {"utc", 0},
                                                                      {"gmt", 0},
                                                                      {"bst", 1},
                                                                      {"cet", 1},
                                                                      {"cest", 2},
                                                                      {"eet", 2},
                                                                      {"eest", 3},
                                                                      {"jst", 9},
                                                                      {"est", -5},
                                                                      {"edt", -4},
                                                                      {"cdt", -5},
                                                                      {"mst", -7},
                                                                      {"mdt", -6},
                                                                      {"pst", -8},
                                                                      {"pdt", -7}}};
    scanner.skipAny(" ");
    if (const std::string name = scanner.word(); !name.empty()) {
        const auto* zone = std::ranges::find(zones, name, &std::pair<std::string_view, int>::first);
        if (zone == zones.end()) {
            return false;
        }
        time.utcOffset = zone->second * 3600;
    }
    const bool isBehind = scanner.take('-');
    if (isBehind || scanner.take('+')) {
        const int hours = scanner.number(2);
        scanner.take(':');
        const int minutes = std::max(scanner.number(2), 0);
        time.utcOffset = (hours * 3600 + minutes * 60) * (isBehind ? -1 : 1);
        scanner.skipAny(" ");
        scanner.word(); // Go writes "+0000 UTC"
        return hours >= 0 && hours <= 14 && minutes < 60;
    }
    return true;
}

/// "Jan 31, 2025", "January 2025", and "Fri Jan 31 14:00:00 UTC 2025" as `date` writes it.
bool scanMonthFirst(TimeScanner& scanner, WrittenTime& time) {
    scanner.skipAny(" .-/");
    time.day = scanner.digitsAhead() == 4 ? 1 : scanner.number(2);
    scanner.word(); // 1st, 2nd
    scanner.skipAny(" ,-/");
    if (scanner.peek(2) == ':' && !(scanClock(scanner, time) && scanZone(scanner, time))) {
        return false;
    }
    scanner.skipAny(" ");
    time.year = scanner.digitsAhead() == 4 ? scanner.number(4) : -1;
    return true;
}

bool scanYearFirst(TimeScanner& scanner, WrittenTime& time) {
    const bool isCompact = scanner.digitsAhead() == 8;
    time.year = scanner.number(4);
    const char mark = scanner.peek();
    if (!isCompact && !(scanner.take('-') || scanner.take('/') || scanner.take('.'))) {
        return false;
    }
    const bool hasWholeMonth = scanner.digitsAhead() == 2;
    time.month = isDigit(scanner.peek()) ? scanner.number(2) : monthNamed(scanner.word());
    if (scanner.atEnd() && mark == '-' && hasWholeMonth) {
        time.day = 1;
        return true;
    }
    time.day = isCompact || scanner.take(mark) ? scanner.number(2) : -1;
    return !isCompact || !scanner.atEnd(); // eight bare digits are a number until the column shows otherwise
}

bool scanYearLast(TimeScanner& scanner, WrittenTime& time) {
    const int first = scanner.number(2);
    const char mark = scanner.peek();
    if (!isDigit(scanner.peek(1)) || mark == ' ') {
        scanner.word(); // 1st, 2nd
        scanner.skipAny(" .-/");
        time.day = first;
        time.month = monthNamed(scanner.word());
        scanner.skipAny(" .,-/");
        time.year = scanYear(scanner);
        return true;
    }
    if (!(scanner.take('/') || scanner.take('.') || scanner.take('-'))) {
        return false;
    }
    const int second = scanner.number(2);
    time.year = scanner.take(mark) ? scanYear(scanner) : -1;
    // Nobody who writes dates with points puts the month first.
    const bool isDayFirst = first > 12 || (mark == '.' && second <= 12);
    time.day = isDayFirst ? first : second;
    time.month = isDayFirst ? second : first;
    if (isDayFirst || second > 12) {
        time.order = isDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    time.isAmbiguous = !time.order && first != second;
    return true;
}

bool scanDate(TimeScanner& scanner, WrittenTime& time) {
    for (int words = 0; words < 2 && isLetter(scanner.peek()); ++words) { // the first may be a weekday
        time.month = monthNamed(scanner.word());
        if (time.month > 0) {
            return scanMonthFirst(scanner, time);
        }
        if (scanner.peek() != ' ' && scanner.peek() != ',') {
            return false;
        }
        scanner.skipAny(" ,");
    }
    const std::size_t digits = scanner.digitsAhead();
    if (digits == 4 || digits == 8) {
        return scanYearFirst(scanner, time);
    }
    return (digits == 1 || digits == 2) && scanYearLast(scanner, time);
}

std::optional<WrittenTime> parsePlainTime(std::string_view cell) {
    TimeScanner scanner(cell);
    WrittenTime time;
    if (!scanDate(scanner, time) || time.year < 1 || !QDate::isValid(time.year, time.month, time.day)) {
        return std::nullopt;
    }
    const bool isDateAlone = scanner.atEnd();
    if (!isDateAlone && isDigit(scanner.peek())) {
        return std::nullopt;
    }
    scanner.skipAny(" ,Tt_@");
    if (!isDateAlone && isDigit(scanner.peek()) && !scanClock(scanner, time)) {
        return std::nullopt;
    }
    return scanZone(scanner, time) && scanner.atEnd() ? std::optional(time) : std::nullopt;
}

} // namespace

double WrittenTime::clockSeconds(DateOrder dateOrder) const {
    const bool isSwapped = isAmbiguous && dateOrder == DateOrder::DayFirst;
    const std::chrono::sys_days date =
        std::chrono::year(year) / (isSwapped ? day : month) / (isSwapped ? month : day);
    return static_cast<double>(date.time_since_epoch().count()) * 86'400 + secondOfDay;
}

const std::optional<WrittenTime>& CellTimeCache::parse(std::string_view cell) {
    constexpr std::size_t entries = 4096;
    constexpr std::size_t longestKept = 81; // parseCellTime refuses this length already
    m_entries.resize(entries);
    cell = cell.substr(0, longestKept);
    Entry& entry = m_entries[std::hash<std::string_view>()(cell) % entries];
    if (entry.text != cell) {
        entry.text = cell;
        entry.time = parseCellTime(cell);
    }
    return entry.time;
}

std::optional<WrittenTime> parseCellTime(std::string_view cell) {
    if (cell.size() < 6 || cell.size() > 80) {
        return std::nullopt;
    }
    const bool isAscii =
        std::ranges::all_of(cell, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return isAscii ? parsePlainTime(cell) : parsePlainTime(plainCell(cell));
}

std::optional<double> parseCellClock(std::string_view cell) {
    TimeScanner scanner(cell);
    WrittenTime time;
    return scanClock(scanner, time) && scanner.atEnd() ? std::optional(time.secondOfDay) : std::nullopt;
}

} // namespace waterline
