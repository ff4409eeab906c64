#include "app/commands/command.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"

#include <cmath>

namespace waterline {

bool wantsJson(const QCommandLineParser& parser) {
    return parser.isSet("json");
}

double numberOption(const QCommandLineParser& parser, const QString& name, double minimum, double maximum) {
    const QString text = parser.value(name);
    if (text.isEmpty()) {
        throw InputError(Tr::tr("--%1 is required.").arg(name));
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value)) {
        throw InputError(Tr::tr("--%1: “%2” is not a number.").arg(name, text));
    }
    if (value < minimum) {
        throw InputError(Tr::tr("--%1: %2 is less than %3.").arg(name, text, formatSignificant(minimum)));
    }
    if (value > maximum) {
        throw InputError(Tr::tr("--%1: %2 is more than %3.").arg(name, text, formatSignificant(maximum)));
    }
    return value;
}

qint64 wholeOption(const QCommandLineParser& parser, const QString& name, qint64 minimum, qint64 maximum) {
    const double value =
        numberOption(parser, name, static_cast<double>(minimum), static_cast<double>(maximum));
    if (value != std::floor(value)) {
        throw InputError(Tr::tr("--%1: %2 is not a whole number.").arg(name, parser.value(name)));
    }
    return static_cast<qint64>(value);
}

} // namespace waterline
