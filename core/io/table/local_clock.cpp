#include "core/io/table/local_clock.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace waterline {

Instant LocalClock::instant(double clockSeconds) {
    if (!m_zone) {
        return {.seconds = clockSeconds, .isLocal = true};
    }
    constexpr double secondsPerDay = 86'400;
    const double day = std::floor(clockSeconds / secondsPerDay);
    const auto key = static_cast<qint64>(day);
    if (!m_offsetsAroundDay.contains(key)) {
        m_offsetsAroundDay[key] = {offsetAt((day - 1) * secondsPerDay), offsetAt((day + 2) * secondsPerDay)};
    }
    const auto [before, after] = m_offsetsAroundDay.value(key);
    Instant instant{.seconds = clockSeconds - before, .isLocal = true};
    if (before != after && offsetAt(clockSeconds - after) == after) {
        if (offsetAt(instant.seconds) == before) {
            instant.secondComing = clockSeconds - after;
        } else {
            instant.seconds = clockSeconds - after;
        }
    }
    return instant;
}

int LocalClock::offsetAt(double seconds) const {
    return m_zone->offsetFromUtc(
        QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::floor(seconds)), QTimeZone::utc()));
}

QTimeZone timeZoneNamed(const QString& name) {
    static const QRegularExpression offset(R"(^(?:UTC|GMT|Z)?(?:([-+])(0?\d|1[0-4])(?::?([0-5]\d))?)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto match = offset.match(name); match.hasMatch() && !name.isEmpty()) {
        const int seconds = match.captured(2).toInt() * 3600 + match.captured(3).toInt() * 60;
        return seconds == 0 ? QTimeZone::utc() : QTimeZone(match.captured(1) == "-" ? -seconds : seconds);
    }
    const QList<QByteArray> ids = QTimeZone::availableTimeZoneIds();
    for (const QByteArray& id : ids) {
        if (name.compare(QLatin1String(id), Qt::CaseInsensitive) == 0) {
            return QTimeZone(id);
        }
    }
    static const QRegularExpression alias(R"(^[A-Za-z]+(/[\w+-]+)+$)"); // older names are not listed
    if (QTimeZone zone(name.toLatin1()); alias.match(name).hasMatch() && zone.isValid()) {
        return zone;
    }
    throw InputError(Tr::tr("“%1” is not a time zone. Use a name such as Europe/Berlin, or UTC.").arg(name));
}

} // namespace waterline
