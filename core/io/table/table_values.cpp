// The part of TableReader that reads cells as numbers, times and durations.
#include "core/base/tr.h"
#include "core/io/table/cell_time.h"
#include "core/io/table/table_reader.h"

#include <cmath>

namespace waterline {
namespace {

/// Other columns are weaker evidence than the cell's own, which is searched this far before they decide.
constexpr int rowsBeforeOtherColumnsDecide = 5000;
/// Counts from here up are seconds since 1970 (from 1979), or a finer unit of the same.
constexpr double smallestEpoch = 3e8;

std::optional<DecimalMark> markShownBy(std::string_view cell) {
    if (cell.size() > 40 || cell.find_first_of(".,") == std::string_view::npos) {
        return std::nullopt;
    }
    const auto number = parseCellNumber(cell);
    return number && !number->isAmbiguous ? number->mark : std::nullopt;
}

double epochSeconds(double count) {
    constexpr double firstMilliseconds = 1e11;
    for (int finerUnits = 0; finerUnits < 3 && count >= firstMilliseconds; ++finerUnits) {
        count /= 1000;
    }
    return count;
}

std::optional<WrittenTime> compactDate(double count) {
    const bool fits = count >= 1990'01'01 && count <= 2100'01'01 && count == std::floor(count);
    return fits ? parseCellTime(std::to_string(static_cast<int>(count)) + "T00") : std::nullopt;
}

bool isHarmlessUnit(const std::string& unit, const QString& columnName) {
    static const QStringList harmless{"%",   "gpu", "gpus", "token", "tokens", "usd", "eur", "gbp", "chf",
                                      "cad", "aud", "jpy",  "inr",   "cny",    "sek", "nok", "dkk"};
    const QString word = QString::fromStdString(unit);
    const auto seconds = secondsInUnit(unit);
    return harmless.contains(word) || columnWords(columnName).contains(word) ||
           (seconds && seconds == secondsInNamedUnit(columnName));
}

} // namespace

std::optional<double> TableReader::number(int column, NumberKind kind) {
    const auto written = quantity(column, kind);
    if (written && !written->unit.empty() && !isHarmlessUnit(written->unit, m_head.fullName(column))) {
        throw badCell(column, Tr::tr("“%1” in column %2 is not a number."));
    }
    return written ? std::optional(written->value) : std::nullopt;
}

std::optional<WrittenNumber> TableReader::quantity(int column, NumberKind kind) {
    const std::string_view written = cell(column);
    if (isMissingCell(written)) {
        return std::nullopt;
    }
    auto number = parseCellNumber(written);
    if (!number) {
        throw badCell(column, Tr::tr("“%1” in column %2 is not a number."));
    }
    if (number->isAmbiguous) {
        number->value = number->valueWith(decimalMark(column, *number, kind));
    }
    return number;
}

DecimalMark TableReader::decimalMark(int column, const WrittenNumber& number, NumberKind kind) {
    const bool hasPoint = number.mark == DecimalMark::Point;
    if (hasPoint && m_head.separator.empty() &&
        kind == NumberKind::Any) { // workbooks and JSON store numbers so
        return DecimalMark::Point;
    }
    if (m_options.decimalMark) {
        return *m_options.decimalMark;
    }
    if (const auto settled = m_decimalMarks.find(column); settled != m_decimalMarks.end()) {
        return settled->second;
    }
    std::optional<DecimalMark> own;
    std::optional<DecimalMark> others;
    bool isThousandsOfWhole = false;
    int rows = 0;
    lookAhead([&](const TableReader& ahead) {
        own = markShownBy(ahead.cell(column));
        if (kind == NumberKind::Whole && !isThousandsOfWhole) {
            const auto each = parseCellNumber(ahead.cell(column));
            isThousandsOfWhole = each && each->isAmbiguous && each->value != std::floor(each->value);
        }
        for (int other = 0; !others && other < ahead.cellCount(); ++other) {
            others = markShownBy(ahead.cell(other));
        }
        return !own && (!(others || isThousandsOfWhole) || ++rows < rowsBeforeOtherColumnsDecide);
    });

    if (own || (others && !isThousandsOfWhole)) {
        return m_decimalMarks[column] = own ? *own : *others;
    }
    if (isThousandsOfWhole) {
        return m_decimalMarks[column] = hasPoint ? DecimalMark::Comma : DecimalMark::Point;
    }
    // Spreadsheets separate by commas only where the decimal mark is a point, and programs write points.
    const bool isByCommas = m_head.separator == ",";
    if (isByCommas || (hasPoint && m_head.separator != ";")) {
        if (!(isByCommas && hasPoint)) {
            m_notes << Tr::tr("%1: “%2” and its like were read with a point as the decimal mark.")
                           .arg(place(), shownCell(cell(column)));
        }
        return m_decimalMarks[column] = DecimalMark::Point;
    }
    throw AmbiguousInput(
        Question::DecimalMark,
        Tr::tr("%1: “%2” in column %3 may have a decimal mark or a thousands mark, and nothing "
               "else in the file shows which.")
            .arg(place(), shownCell(cell(column)), headers().value(column)),
        "--decimal point|comma");
}

std::optional<Instant> TableReader::time(int column, int clockColumn) {
    const std::string_view text = cell(column);
    if (isMissingCell(text)) {
        return std::nullopt;
    }
    const std::optional<WrittenTime>& written = m_times.parse(text);
    if (!written) {
        if (!parseCellNumber(text)) {
            throw badCell(column, Tr::tr("“%1” in column %2 is not a date or time."));
        }
        return countedTime(column, *number(column));
    }
    if (written->order && m_dateOrder && written->order != m_dateOrder && text.find('.') > 2) {
        throw errorAt(place(), Tr::tr("“%1” has its day and month the other way round from the other dates.")
                                   .arg(shownCell(text)));
    }
    double seconds = written->clockSeconds(written->isAmbiguous ? dateOrder(column) : DateOrder::MonthFirst);
    if (clockColumn >= 0) {
        const auto clock = parseCellClock(cell(clockColumn));
        if (!clock) {
            throw badCell(clockColumn, Tr::tr("“%1” in column %2 is not a date or time."));
        }
        seconds += *clock - written->secondOfDay;
    }
    return written->utcOffset ? Instant{.seconds = seconds - *written->utcOffset} : m_clock.instant(seconds);
}

DateOrder TableReader::dateOrder(int column) {
    if (!m_dateOrder) {
        lookAhead([&](const TableReader& ahead) {
            for (int other = 0; !m_dateOrder && other < ahead.cellCount(); ++other) {
                const auto written = parseCellTime(ahead.cell(other));
                // Versions such as 12.4.10 would pass for dates.
                m_dateOrder = written && ahead.cell(other).find('.') > 2 ? written->order : std::nullopt;
            }
            return !m_dateOrder;
        });
    }
    if (!m_dateOrder && !m_assumedDateOrder) {
        throw AmbiguousInput(
            Question::DateOrder,
            Tr::tr("%1: “%2” is ambiguous: the day or the month may come first, and no other "
                   "date in the file shows which.")
                .arg(place(), shownCell(cell(column))),
            "--date-order day-first|month-first");
    }
    m_dateOrder = m_dateOrder ? m_dateOrder : m_assumedDateOrder;
    return *m_dateOrder;
}

std::optional<Instant> TableReader::countedTime(int column, double count) {
    constexpr double lastSecond = 253'402'300'800; // of the year 9999
    if (!m_timeScales.contains(column)) {
        m_timeScales[column] =
            count >= smallestEpoch && !m_options.timeUnitSeconds ? TimeScale() : timeScale(column);
    }
    const TimeScale scale = m_timeScales[column];
    const double seconds = scale.kind == TimeScale::Epoch ? epochSeconds(count) : count * scale.unitSeconds;
    if (std::abs(seconds) > lastSecond || (scale.kind == TimeScale::CompactDate && !compactDate(count))) {
        throw badCell(column, Tr::tr("“%1” in column %2 is not a date or time."));
    }
    switch (scale.kind) {
    case TimeScale::Epoch: // schedulers write 0 or -1 for "never"
        return count > 0 ? std::optional(Instant{.seconds = seconds}) : std::nullopt;
    case TimeScale::SpreadsheetDays: {
        constexpr double daysBefore1970 = 25'569;
        return m_clock.instant(std::round(seconds - daysBefore1970 * scale.unitSeconds));
    }
    case TimeScale::CompactDate:
        return m_clock.instant(compactDate(count)->clockSeconds(DateOrder::MonthFirst));
    case TimeScale::Count:
        break;
    }
    return Instant{.seconds = seconds, .isRelative = true};
}

TableReader::TimeScale TableReader::timeScale(int column) {
    constexpr double year2000 = 36'526;
    constexpr double year2100 = 73'051;
    qint64 values = 0;
    qint64 epochs = 0;
    qint64 serials = 0;
    qint64 compactDates = 0;
    qint64 spelledDates = 0;
    lookAhead([&](const TableReader& ahead) {
        const auto number = parseCellNumber(ahead.cell(column));
        spelledDates += !number && parseCellTime(ahead.cell(column)) ? 1 : 0;
        if (number && number->value > 0) {
            ++values;
            epochs += number->value >= smallestEpoch ? 1 : 0;
            serials += number->value >= year2000 && number->value < year2100 ? 1 : 0;
            compactDates += compactDate(number->value) ? 1 : 0;
        }
        return values + spelledDates < 100'000;
    });
    const bool isEpoch = epochs * 2 > values || spelledDates > values;
    if (const auto unit = m_options.timeUnitSeconds; unit && (!isEpoch || *unit < 1)) {
        return {TimeScale::Count, *unit};
    }
    const QString name = m_head.fullName(column);
    const auto namedUnit = secondsInNamedUnit(name);
    if (values > 0 && compactDates == values) {
        return {TimeScale::CompactDate};
    }
    if (values > 0 && serials == values && namedUnit.value_or(3600) >= 3600) {
        m_notes << Tr::tr("The numbers in column %1 were read as a spreadsheet's dates.").arg(name);
        return {TimeScale::SpreadsheetDays, 86'400};
    }
    if (isEpoch) {
        return {};
    }
    if (!namedUnit && !m_assumedTimeUnit) {
        throw AmbiguousInput(Question::TimeUnit,
                             Tr::tr("%1: column %2 holds plain numbers and does not name their unit of time.")
                                 .arg(place(), name),
                             "--time-unit milliseconds|seconds|minutes|hours|days");
    }
    if (!namedUnit) {
        m_notes << Tr::tr("Column %1 names no unit, so its numbers were read as seconds.").arg(name);
    }
    return {TimeScale::Count, namedUnit ? *namedUnit : *m_assumedTimeUnit};
}

std::optional<double> TableReader::duration(int column, double unitSeconds) {
    const std::string_view text = cell(column);
    if (isMissingCell(text)) {
        return std::nullopt;
    }
    if (text.find(':') != std::string_view::npos || !parseCellNumber(text)) {
        if (const auto seconds = parseCellDuration(text)) {
            return seconds;
        }
        throw badCell(column, Tr::tr("“%1” in column %2 is not a duration."));
    }
    if (!m_durationUnits.contains(column)) {
        m_durationUnits[column] = secondsInNamedUnit(m_head.fullName(column));
    }
    const double ofColumn = m_durationUnits[column].value_or(unitSeconds);
    const auto written = quantity(column);
    const auto unit = written->unit.empty() ? ofColumn : secondsInUnit(written->unit);
    if (!unit || written->value < 0) {
        throw badCell(column, Tr::tr("“%1” in column %2 is not a duration."));
    }
    return written->value * *unit;
}

} // namespace waterline
