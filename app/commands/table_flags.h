#pragma once

#include "core/io/table/table_options.h"

#include <QCommandLineParser>

namespace waterline {

/// `--decimal`, for any command that reads a table.
[[nodiscard]] QCommandLineOption decimalFlag();
/// `--timezone`, `--date-order` and `--time-unit`, for one that reads times too.
[[nodiscard]] QList<QCommandLineOption> timeFlags();

/// From whichever of those flags were given. Throws InputError for a value that is not one of theirs.
[[nodiscard]] TableOptions tableOptionsFrom(const QCommandLineParser& parser);

/// The position of the flag's value among `choices`, if the flag was given. Throws InputError.
[[nodiscard]] std::optional<qsizetype> flagChoice(const QCommandLineParser& parser, const QString& flag,
                                                  const QStringList& choices);

} // namespace waterline
