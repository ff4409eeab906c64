#pragma once

#include "core/base/errors.h"

#include <QStringList>
#include <QTimeZone>

#include <functional>
#include <optional>

namespace waterline {

enum class DateOrder { DayFirst, MonthFirst };
enum class DecimalMark { Point, Comma };

/// What a user can settle about a table. Whatever is left open is worked out from the file.
struct TableOptions {
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    std::optional<QTimeZone> timeZone;     ///< of times that name none; UTC if left open
    std::optional<double> timeUnitSeconds; ///< of times that are plain counts: 0, 1, 2
};

/// Receives the share of a file that has been read. May throw to stop the reading.
using ProgressReport = std::function<void(double)>;

/// Something that only the user can settle.
enum class Question { DateOrder, DecimalMark, TimeUnit, Columns, Currency, Meaning };

/// The file can be read in more than one way. The message ends with the flag that settles it.
class AmbiguousInput : public InputError {
public:
    AmbiguousInput(Question asked, const QString& why, const QString& flag, QStringList answers = {});

    Question question;
    QString cause; ///< the message without the flag, for the window
    QStringList choices;
};

/// One row cannot be read; the rest of the file may be sound.
class BadRow : public InputError {
public:
    BadRow(const QString& place, const QString& why);

    QString reason; ///< the message without the place
};

/// The file is sound, but is not a table of the kind wanted. Within an archive or workbook it is passed over.
class NotATable : public InputError {
public:
    NotATable(const QString& name, const QString& why) : InputError(name + ": " + why) {}
};

/// "usage.csv, line 12"
[[nodiscard]] QString placeInFile(const QString& name, qint64 line);
/// An error that reads "place: cause".
[[nodiscard]] InputError errorAt(const QString& place, const QString& cause);

} // namespace waterline
