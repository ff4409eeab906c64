#include "core/io/table/table_options.h"

#include "core/base/tr.h"

namespace waterline {

AmbiguousInput::AmbiguousInput(Question asked, const QString& why, const QString& flag, QStringList answers)
    : InputError(why + ' ' + Tr::tr("Settle it with %1.").arg(flag)), question(asked), cause(why),
      choices(std::move(answers)) {}

BadRow::BadRow(const QString& place, const QString& why) : InputError(errorAt(place, why)), reason(why) {}

QString placeInFile(const QString& name, qint64 line) {
    return Tr::tr("%1, line %2").arg(name, QString::number(line));
}

InputError errorAt(const QString& place, const QString& cause) {
    return InputError(place + ": " + cause);
}

} // namespace waterline
