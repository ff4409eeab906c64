#include "core/io/import/job_list.h"

#include "core/base/tr.h"

#include <algorithm>

namespace waterline {
namespace {

int longestIdleHours(const HourlySeries& hours) {
    int longest = 0;
    for (int hour = 0, idle = 0; hour < hours.size(); ++hour) {
        idle = hours.mean(hour) == 0.0 ? idle + 1 : 0;
        longest = std::max(longest, idle);
    }
    return longest;
}

} // namespace

void JobList::add(const TableReader& table, quint64 key, bool isUnique, const TimeSpan& job) {
    for (const double seconds : {job.start, std::min(job.end, job.start + 1e11)}) {
        m_run.checkSpan({.seconds = seconds, .isRelative = m_run.result().isRelative}, table.name(),
                        table.line());
    }
    const TimeSpan before = m_sourceSpan.value_or(job);
    m_sourceSpan = {std::min(before.start, job.start), std::max(before.end, job.end)};
    if (job.level == 0) {
        return;
    }
    m_run.countHeldRow(table.name());
    if (!isUnique && !m_run.hasManySources()) {
        m_jobs.push_back(job);
        m_partOfJob.push_back(static_cast<quint8>(m_part));
        return;
    }
    const quint64 copy = isUnique ? key : hashOf(m_copiesInSource[key]++, key);
    const auto [position, isNew] = m_positions.try_emplace(copy, m_jobs.size());
    if (isNew) {
        m_jobs.push_back(job);
        m_partOfJob.push_back(static_cast<quint8>(m_part));
        return;
    }
    ++m_repeats;
    if (job.end > m_jobs[position->second].end) {
        m_jobs[position->second] = job;
    }
}

void JobList::addUnfinished(quint64 key, bool isUnique, double start, double gpus) {
    m_unfinished.push_back({key, isUnique, {start, start, gpus}, m_part});
}

void JobList::closeSource(const TableReader& table) {
    if (!m_unfinished.empty()) {
        const auto startOf = [](const Unfinished& each) { return each.job.start; };
        const double lastStart = startOf(std::ranges::max(m_unfinished, {}, startOf));
        const double last = m_sourceSpan ? std::max(m_sourceSpan->end, lastStart) : lastStart;
        for (const Unfinished& each : m_unfinished) {
            m_part = each.part;
            add(table, each.key, each.isUnique, {each.job.start, last, each.job.level});
        }
        m_run.warn(table.name() + ": " +
                   Tr::tr("%n job(s) without an end were counted up to the last time in the file.", nullptr,
                          static_cast<int>(m_unfinished.size())));
    }
    if (m_sourceSpan) {
        // A log that counts from 0 was already running before its first job.
        const bool startsAtZero = m_run.result().isRelative && m_sourceSpan->start < 24 * secondsPerHour;
        m_covered.push_back(wholeHoursOf(
            {startsAtZero ? std::min(m_sourceSpan->start, 0.0) : m_sourceSpan->start, m_sourceSpan->end}));
    }
    m_unfinished.clear();
    m_copiesInSource.clear();
    m_sourceSpan.reset();
}

void JobList::finish() {
    HourlySeries hours(m_covered);
    std::vector<UsagePart> parts = m_partNames.blankParts(hours);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        std::vector<TimeSpan> own;
        for (std::size_t job = 0; job < m_jobs.size(); ++job) {
            if (m_partOfJob[job] == part) {
                own.push_back(m_jobs[job]);
            }
        }
        parts[part].hours.addStacked(own);
    }
    setParts(m_run.result(), std::move(parts));
    hours.addStacked(m_jobs);
    if (m_jobs.empty()) {
        throw errorAt(m_run.result().sources.front(), Tr::tr("No job that has started holds a GPU."));
    }
    if (m_repeats > 0) {
        m_run.warn(Tr::tr("%n job(s) appeared more than once and were counted once.", nullptr, m_repeats));
    }
    if (const int days = longestIdleHours(hours) / 24; days > 30) {
        m_run.warn(Tr::tr("No job ran for %n day(s) on end. If a stray date is the cause, trim the period.",
                          nullptr, days));
    }
    m_run.result().hours = std::move(hours);
}

} // namespace waterline
