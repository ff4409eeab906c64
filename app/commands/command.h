#pragma once

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <limits>

namespace waterline {

/// One word of the command line. `run` prints its result, and throws InputError for bad input.
struct Command {
    QString name;
    QString summary;
    QStringList arguments; ///< required, as shown in the help; a last one that ends in "..." may repeat
    QList<QCommandLineOption> options;
    std::function<void(const QCommandLineParser&)> run; ///< positional arguments exclude the name
};

[[nodiscard]] Command evaluateCommand();
[[nodiscard]] Command offersCommand();
[[nodiscard]] Command reportCommand();
[[nodiscard]] Command saveCommand();
[[nodiscard]] Command listCommand();
[[nodiscard]] Command showCommand();
[[nodiscard]] Command diffCommand();
[[nodiscard]] Command riskCommand();
[[nodiscard]] Command importCommand();
[[nodiscard]] Command forecastCommand();
[[nodiscard]] Command replayCommand();
[[nodiscard]] Command pricesCommand();
[[nodiscard]] Command allReduceCommand();
[[nodiscard]] Command predictCommand();
[[nodiscard]] Command keysCommand();

/// Every command takes `--json`.
[[nodiscard]] bool wantsJson(const QCommandLineParser& parser);

/// An option's value, whatever the locale. Throws InputError if it is missing, malformed or out of range.
[[nodiscard]] double numberOption(const QCommandLineParser& parser, const QString& name, double minimum,
                                  double maximum = std::numeric_limits<double>::max());
[[nodiscard]] qint64 wholeOption(const QCommandLineParser& parser, const QString& name, qint64 minimum,
                                 qint64 maximum);

} // namespace waterline
