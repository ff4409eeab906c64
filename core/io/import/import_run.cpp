#include "core/io/import/import_run.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>
#include <bit>

namespace waterline {
namespace {

constexpr qsizetype maxWarnings = 100;
constexpr qint64 badRowsBeforeGivingUp = 20'000;

/// The finishing step of SplitMix64.
quint64 mixedBits(quint64 bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

QString yearOf(double seconds) {
    return QString::number(
        QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds), QTimeZone::utc()).date().year());
}

} // namespace

QString ImportRun::ask(const QString& key, const QString& question, const QList<Answer>& answers) const {
    const QString given = m_options.answers.value(key);
    if (std::ranges::count(answers, given, &Answer::value) == 0) {
        throw OpenQuestion(key, question, answers);
    }
    return given;
}

void ImportRun::checkForStrayDates() const {
    constexpr double leastDaysApart = 90;
    const std::map<double, Day> days(m_days.begin(), m_days.end());
    qint64 all = 0;
    for (const auto& [number, day] : days) {
        all += day.times;
    }
    // The few are those before the first, and after the last, of the days that hold nearly all rows.
    const qint64 few = std::max<qint64>(all / 100, std::min<qint64>(all / 3, 4));
    const auto reach = [&](auto from, const auto& end) {
        auto edge = from;
        for (qint64 passed = 0;
             from != end && std::next(from) != end && (passed += from->second.times) <= few; ++from) {
            const double apart = std::abs(std::next(from)->first - from->first);
            const double rest = std::abs(std::prev(end)->first - std::next(from)->first);
            edge = apart > std::max(leastDaysApart, rest) ? std::next(from) : edge;
        }
        return edge;
    };
    const auto first = reach(days.begin(), days.end());
    const auto last = reach(days.rbegin(), days.rend());
    if (m_hindsight.trustedTimes || (first == days.begin() && last == days.rbegin())) {
        return;
    }
    const QString place = (first != days.begin() ? days.begin()->second : days.rbegin()->second).place;
    if (ask("stray-dates", Tr::tr("%1: this date lies far from all the others. Is it a mistake?").arg(place),
            {{"drop", Tr::tr("Leave such rows out")}, {"keep", Tr::tr("Keep them")}}) == "drop") {
        Hindsight found = m_hindsight;
        found.trustedTimes = {first->first * secondsPerDay, (last->first + 1) * secondsPerDay};
        throw ReadAgain(found);
    }
}

void ImportRun::warn(const QString& sentence) {
    if (m_result.warnings.size() < maxWarnings && !m_result.warnings.contains(sentence)) {
        m_result.warnings << sentence;
    }
}

void ImportRun::skip(const QString& source, qint64 line, const QString& reason) {
    ++m_result.skippedCount;
    if (m_result.skipped.size() < ImportResult::maxListedRows) {
        m_result.skipped.push_back({source, line, reason});
    }
}

void ImportRun::forEachRow(TableReader& table, const std::function<void()>& readRow) {
    const qint64 skippedBefore = m_result.skippedCount;
    const std::size_t listedBefore = m_result.skipped.size();
    const auto bad = [&] { return m_result.skippedCount - skippedBefore; };
    qint64 good = 0;
    while ((good > 0 || bad() < badRowsBeforeGivingUp) && table.next()) {
        try {
            readRow();
            ++good;
        } catch (const BadRow& error) {
            skip(table.name(), table.line(), error.reason);
        }
    }
    if (good == 0 && bad() == 0) {
        throw NotATable(table.name(), Tr::tr("The table has a header but no rows."));
    }
    if (good == 0 || (bad() > good && bad() > 2)) {
        const SkippedRow& first = m_result.skipped[std::min(listedBefore, m_result.skipped.size() - 1)];
        throw errorAt(placeInFile(first.source, first.line),
                      first.reason + ' ' + Tr::tr("Most rows of the table cannot be read."));
    }
    m_result.rowCount += good;
    for (const QString& note : table.notes()) {
        warn(note);
    }
}

Instant ImportRun::requiredTime(TableReader& table, int column, int clockColumn) {
    const auto instant = table.time(column, clockColumn);
    if (!instant) {
        throw missingCell(table, column);
    }
    checkSpan(*instant, table.name(), table.line());
    return *instant;
}

void ImportRun::checkSpan(const Instant& instant, const QString& source, qint64 line) {
    if (const auto& trusted = m_hindsight.trustedTimes;
        trusted && (instant.seconds < trusted->start || instant.seconds >= trusted->end)) {
        throw BadRow(placeInFile(source, line), Tr::tr("Its date lies far from all the others."));
    }
    Day& day = m_days[std::llround(std::floor(instant.seconds / secondsPerDay))];
    if (day.times++ == 0) {
        day.place = placeInFile(source, line);
    }
    if (instant.isLocal && !m_result.zone) {
        m_result.zone = m_options.table.timeZone.value_or(QTimeZone::utc());
    }
    if (m_earliest && instant.isRelative != m_result.isRelative) {
        throw errorAt(placeInFile(source, line),
                      Tr::tr("Dates cannot be mixed with times that are plain numbers."));
    }
    m_result.isRelative = instant.isRelative;
    if (!m_earliest || instant.seconds < m_earliest->seconds) {
        m_earliest = {instant.seconds, source, line};
    }
    if (!m_latest || instant.seconds > m_latest->seconds) {
        m_latest = {instant.seconds, source, line};
    }
    constexpr double secondsPerYear = 365.25 * 24 * secondsPerHour;
    if (m_latest->seconds - m_earliest->seconds > maxImportYears * secondsPerYear) {
        const auto placeOf = [&](const Extreme& extreme) {
            const QString place = placeInFile(extreme.source, extreme.line);
            return instant.isRelative ? place : place + " (" + yearOf(extreme.seconds) + ')';
        };
        throw InputError(
            Tr::tr("The times span more than the limit of %1 years, from %2 to %3. Correct the stray "
                   "date or remove its row.")
                .arg(QString::number(maxImportYears), placeOf(*m_earliest), placeOf(*m_latest)));
    }
}

void ImportRun::countHeldRow(const QString& source) {
    if (++m_heldRows > maxHeldRows) {
        throw errorAt(source,
                      Tr::tr("There are more than the limit of %1 jobs or samples. Export a shorter time or "
                             "a longer step.")
                          .arg(formatNumber(maxHeldRows)));
    }
}

double requiredCount(TableReader& table, int column, double maximum, NumberKind kind) {
    const auto count = table.number(column, kind);
    if (!count) {
        throw missingCell(table, column);
    }
    if (*count < 0 || *count > maximum) {
        throw table.badCell(column, Tr::tr("“%1” in column %2 is out of range."));
    }
    return *count;
}

BadRow missingCell(const TableReader& table, int column) {
    return {table.place(), Tr::tr("Column %1 has no value.").arg(table.headers().value(column))};
}

quint64 hashOf(std::string_view text, quint64 seed) {
    return mixedBits(seed * 31 + std::hash<std::string_view>()(text));
}

quint64 hashOf(double number, quint64 seed) {
    return mixedBits(seed * 31 + mixedBits(std::bit_cast<quint64>(number)));
}

} // namespace waterline
