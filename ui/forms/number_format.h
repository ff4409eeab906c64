#pragma once

#include "core/base/timeline.h"

#include <QString>

namespace waterline {

/// How a number is shown in a field, and which values the field takes.
struct NumberFormat {
    enum class Kind {
        Number,
        Whole,
        Percent, ///< the value and its limits are fractions: 0.65 shows as 65 %
        Money,
        Month, ///< counted from the timeline's first, and shown by its name
    };

    Kind kind = Kind::Number;
    double minimum = 0;
    double maximum = 1e15;
    QString unit;          ///< shown after the field, and may be typed: "months", "a node-hour"
    QString currency;      ///< for Money: another currency's sign is refused
    bool optional = false; ///< an empty field means "not set"
    Timeline timeline;     ///< for Month

    [[nodiscard]] QString text(double value) const;
    /// Throws InputError with what is wrong.
    [[nodiscard]] double value(const QString& typed) const;
};

} // namespace waterline
