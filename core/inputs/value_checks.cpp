#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/validation.h"

#include <algorithm>

namespace waterline {
namespace {

QString boundText(const InputSpec& spec, double bound) {
    return spec.type == InputType::Percent
               ? QString("%1 (%2)").arg(formatSignificant(bound, 6),
                                        formatSignificant(bound * 100, 6) + "\u00A0%")
               : formatSignificant(bound, 6);
}

QString checkNumber(const InputSpec& spec, double number) {
    if (!std::isfinite(number)) {
        return Tr::tr("It must be a number.");
    }
    if (spec.excludesMinimum && number <= spec.minimum) {
        return Tr::tr("It must be more than %1.").arg(boundText(spec, spec.minimum));
    }
    if (number < spec.minimum) {
        return Tr::tr("It must be at least %1.").arg(boundText(spec, spec.minimum));
    }
    if (number > spec.maximum) {
        return Tr::tr("It must be at most %1.").arg(boundText(spec, spec.maximum));
    }
    if (spec.type == InputType::Whole && number != std::floor(number)) {
        return Tr::tr("It must be a whole number.");
    }
    return {};
}

QString inEntry(qsizetype index, const QString& cause) {
    return Tr::tr("Entry %1: %2").arg(formatNumber(static_cast<double>(index + 1)), cause);
}

QString checkLength(qsizetype length, int most) {
    return length > most ? Tr::tr("It may have at most %1 entries.").arg(formatNumber(most)) : QString();
}

QString checkNumbers(const InputSpec& spec, const QList<double>& numbers) {
    if (spec.listLength > 0 && !numbers.isEmpty() && numbers.size() != spec.listLength) {
        return Tr::tr("It needs %1 values, not %2.").arg(spec.listLength).arg(numbers.size());
    }
    const auto bad = std::ranges::find_if_not(
        numbers, [&](double number) { return number >= spec.minimum && number <= spec.maximum; });
    return bad == numbers.end() ? checkLength(numbers.size(), maxSeriesHours)
                                : inEntry(bad - numbers.begin(), checkNumber(spec, *bad));
}

QString checkTiers(const InputSpec& spec, const QList<Tier>& tiers) {
    for (qsizetype index = 0; index < tiers.size(); ++index) {
        const double from = tiers[index].from;
        if (spec.rows.entry && !(from >= 1 && from <= 10 * maxHorizonMonths && from == std::floor(from) &&
                                 (index == 0 || from > tiers[index - 1].from))) {
            return inEntry(
                index,
                Tr::tr("Its month or year must be a whole number from 1, and later than the one before."));
        }
        if (!std::isfinite(from) || from < 0 || (index > 0 && from <= tiers[index - 1].from)) {
            return inEntry(index, Tr::tr("Each tier must start above the one before, and none below 0."));
        }
        if (const QString cause = checkNumber(spec, tiers[index].rate); !cause.isEmpty()) {
            return inEntry(index, cause);
        }
    }
    return checkLength(tiers.size(), maxListLength);
}

QString checkSpikes(const InputSpec& spec, const QList<Spike>& spikes) {
    constexpr int mostDays = 366;
    for (qsizetype index = 0; index < spikes.size(); ++index) {
        const Spike& spike = spikes[index];
        if (spike.month < 0 || spike.month >= maxHorizonMonths || !(spike.days > 0) ||
            spike.days > mostDays) {
            return inEntry(index, Tr::tr("A spike starts in month 0 to %1 and lasts up to %2 days.")
                                      .arg(maxHorizonMonths - 1)
                                      .arg(mostDays));
        }
        if (!(spike.times >= 1 && spike.times <= 1000)) {
            return inEntry(index, Tr::tr("A spike is 1 to 1,000 times the usual demand."));
        }
        if (const QString cause = checkNumber(spec, spike.gpus); !cause.isEmpty()) {
            return inEntry(index, cause);
        }
    }
    return checkLength(spikes.size(), maxListLength);
}

QString checkText(const InputSpec& spec, const QString& text) {
    if (text.size() > maxTextLength) {
        return Tr::tr("It may have at most %1 characters.").arg(formatNumber(maxTextLength));
    }
    if (spec.type != InputType::Choice || std::ranges::count(spec.choices, text, &Choice::key) > 0) {
        return {};
    }
    QStringList keys;
    std::ranges::transform(spec.choices, std::back_inserter(keys), &Choice::key);
    return Tr::tr("“%1” is not one of: %2.").arg(text, keys.join(", "));
}

} // namespace

QString checkValue(const InputSpec& spec, const InputValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return checkNumber(spec, *number);
    }
    if (const auto* text = std::get_if<QString>(&value)) {
        return checkText(spec, *text);
    }
    if (const auto* numbers = std::get_if<QList<double>>(&value)) {
        return checkNumbers(spec, *numbers);
    }
    if (const auto* tiers = std::get_if<QList<Tier>>(&value)) {
        return checkTiers(spec, *tiers);
    }
    if (const auto* spikes = std::get_if<QList<Spike>>(&value)) {
        return checkSpikes(spec, *spikes);
    }
    const bool mayBeEmpty = spec.isOptional && spec.presence != Presence::Required;
    return std::holds_alternative<std::monostate>(value) && !mayBeEmpty ? Tr::tr("It is required.")
                                                                        : QString();
}

QString checkRange(const InputSpec& spec, Range range) {
    if (!spec.isNumeric()) {
        return Tr::tr("Only a number can have a range.");
    }
    if (const QString cause = checkNumber(spec, range.low); !cause.isEmpty()) {
        return Tr::tr("The low end of its range is impossible. %1").arg(cause);
    }
    if (const QString cause = checkNumber(spec, range.high); !cause.isEmpty()) {
        return Tr::tr("The high end of its range is impossible. %1").arg(cause);
    }
    return range.low > range.high ? Tr::tr("Its range is reversed: the low end is above the high end.")
                                  : QString();
}

} // namespace waterline
