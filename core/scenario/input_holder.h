#pragma once

#include "core/base/provenance.h"

#include <QMap>

namespace waterline {

/// How an input got its value.
struct Origin {
    enum class Kind {
        Entered,
        Measured, ///< from a log or a bill
        Assumed,  ///< a typical default
        Preset,   ///< came with a choice of the user's, such as a template; it stays as it is
        Omitted,  ///< not given, so at its neutral value
    };

    Kind kind = Kind::Entered;
    Provenance provenance;

    /// Whether it is the company's own figure.
    [[nodiscard]] bool isOwn() const { return kind == Kind::Entered || kind == Kind::Measured; }

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// The values between which the user expects an uncertain input to lie.
struct Range {
    double low = 0;
    double high = 0;

    friend bool operator==(const Range&, const Range&) = default;
};

/// What a scenario, a workload, a supply and an option keep about their inputs, by key.
struct InputHolder {
    QMap<QString, Origin> origins; ///< an input without an entry was entered
    QMap<QString, Range> ranges;

    /// Whether the user entered, measured or chose it, so that no default replaces it.
    [[nodiscard]] bool isGiven(const QString& key) const {
        const Origin::Kind kind = origins.value(key).kind;
        return kind != Origin::Kind::Assumed && kind != Origin::Kind::Omitted;
    }

    friend bool operator==(const InputHolder&, const InputHolder&) = default;
};

} // namespace waterline
