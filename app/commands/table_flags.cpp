#include "app/commands/table_flags.h"

#include "core/base/tr.h"
#include "core/io/table/cell_number.h"
#include "core/io/table/local_clock.h"

namespace waterline {

QCommandLineOption decimalFlag() {
    return {"decimal", Tr::tr("The decimal mark, where the file leaves it open."), "point|comma"};
}

QList<QCommandLineOption> timeFlags() {
    return {{"timezone", Tr::tr("The zone of times that name none, such as Europe/Berlin. UTC if left out."),
             "ZONE"},
            {"date-order", Tr::tr("How to read a date such as 03/04/2025."), "day-first|month-first"},
            {"time-unit", Tr::tr("The unit of times and durations that are plain numbers."),
             "milliseconds|seconds|minutes|hours|days"}};
}

TableOptions tableOptionsFrom(const QCommandLineParser& parser) {
    TableOptions options;
    if (const auto mark = flagChoice(parser, "decimal", {"point", "comma"})) {
        options.decimalMark = *mark == 0 ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (const auto order = flagChoice(parser, "date-order", {"day-first", "month-first"})) {
        options.dateOrder = *order == 0 ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    const QStringList units{"milliseconds", "seconds", "minutes", "hours", "days"};
    if (const auto unit = flagChoice(parser, "time-unit", units)) {
        options.timeUnitSeconds = secondsInUnit(units[*unit].toStdString());
    }
    if (parser.optionNames().contains("timezone")) {
        options.timeZone = timeZoneNamed(parser.value("timezone"));
    }
    return options;
}

std::optional<qsizetype> flagChoice(const QCommandLineParser& parser, const QString& flag,
                                    const QStringList& choices) {
    if (!parser.optionNames().contains(flag)) {
        return std::nullopt;
    }
    const qsizetype index = choices.indexOf(parser.value(flag).toLower());
    if (index < 0) {
        throw InputError(Tr::tr("--%1 cannot be “%2”. Choose from: %3.")
                             .arg(flag, parser.value(flag), choices.join(", ")));
    }
    return index;
}

} // namespace waterline
