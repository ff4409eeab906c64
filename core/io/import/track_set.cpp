#include "core/io/import/track_set.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waterline {
namespace {

/// Polls drift, so a wait of up to this many steps is no gap.
constexpr double driftSteps = 1.5;

std::vector<double> waitsBetween(const std::vector<Track>& tracks) {
    std::vector<double> waits;
    for (const Track& track : tracks) {
        for (std::size_t index = 1; index < track.samples.size(); ++index) {
            if (const double wait = track.samples[index].time - track.samples[index - 1].time; wait > 0) {
                waits.push_back(wait);
            }
        }
    }
    return waits;
}

double lowerMedian(std::vector<double>& values) {
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Whether most waits are one step, or nearly all are whole steps.
bool keepsStep(const std::vector<double>& waits, double step) {
    const auto isWhole = [step](double wait) {
        return wait > step / 2 && std::abs(wait / step - std::round(wait / step)) < 0.12;
    };
    const auto isOne = [step](double wait) { return std::abs(wait / step - 1) < 0.12; };
    return std::ranges::count_if(waits, isWhole) * 10 >= std::ssize(waits) * 9 ||
           std::ranges::count_if(waits, isOne) * 10 >= std::ssize(waits) * 7;
}

/// A step of a month is as long as the month that it starts.
double endOfStep(double time, double step) {
    constexpr double day = 24 * secondsPerHour;
    if (step < 28 * day - secondsPerHour || step > 31 * day + secondsPerHour) {
        return time + step;
    }
    const auto noon = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(time + day * 0.6), QTimeZone::utc());
    return time + (noon.date().day() == 1 ? noon.date().daysInMonth() * day : step);
}

std::vector<TimeSpan> spansOf(const std::vector<Sample>& samples, double step, bool holdsUntilNext,
                              bool areAmounts) {
    std::vector<TimeSpan> spans;
    spans.reserve(samples.size());
    for (std::size_t index = 0, next = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        while (next < samples.size() && samples[next].time <= sample.time) {
            ++next;
        }
        const bool reachesNext = next < samples.size() &&
                                 (holdsUntilNext || samples[next].time - sample.time <= driftSteps * step);
        const double end = sample.seconds > 0
                               ? sample.time + sample.seconds
                               : (reachesNext ? samples[next].time : endOfStep(sample.time, step));
        if (!std::isnan(sample.value) && end > sample.time) {
            spans.push_back(
                {sample.time, end,
                 areAmounts ? sample.value * secondsPerHour / (end - sample.time) : sample.value});
        }
    }
    return spans;
}

/// Missing and impossible values stay apart from the rest, and so does a sample that reaches into the next
/// hour.
bool continuesRun(const Sample& run, const Sample& next) {
    const auto isSound = [](double value) { return value >= 0 && value <= 100; };
    const bool areAlike =
        (isSound(run.value) && isSound(next.value)) || (std::isnan(run.value) && std::isnan(next.value));
    return areAlike && next.seconds > 0 && std::abs(run.time + run.seconds - next.time) < 1e-3 &&
           next.time + next.seconds <= wholeHoursOf({run.time, run.time}).end;
}

/// Whether two tracks of one name can be one GPU: they hardly overlap, or one file repeats the other.
bool areOneSeries(const std::vector<TimeSpan>& known, const std::vector<TimeSpan>& added, bool isOtherFile) {
    std::size_t overlapping = 0;
    std::size_t repeated = 0;
    for (const TimeSpan& span : added) {
        const auto after = std::ranges::upper_bound(known, span.start, {}, &TimeSpan::start);
        if (after != known.begin() && std::prev(after)->end > span.start) {
            ++overlapping;
            repeated +=
                std::prev(after)->start == span.start && std::prev(after)->level == span.level ? 1 : 0;
        }
    }
    return overlapping * 2 <= std::min(known.size(), added.size()) ||
           (isOtherFile && repeated * 10 >= overlapping * 9);
}

} // namespace

void SampleFolder::fold(const std::vector<Track*>& tracks, bool hasEnded) {
    const auto isInOrder = [](const Track* track) {
        return std::ranges::is_sorted(track->samples, {}, &Sample::time);
    };
    if (!hasEnded && !std::ranges::all_of(tracks, isInOrder)) {
        return;
    }
    if (!hasFolded()) {
        std::vector<double> waits;
        for (const Track* track : tracks) {
            std::ranges::copy(waitsBetween({*track}), std::back_inserter(waits));
        }
        m_step = waits.empty() ? 0 : lowerMedian(waits);
    }
    for (Track* track : hasFolded() ? tracks : std::vector<Track*>()) {
        std::vector<Sample>& samples = track->samples;
        std::ranges::stable_sort(samples, {}, &Sample::time);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            Sample sample = samples[index];
            const bool isLast = index + 1 == samples.size();
            const double wait = isLast ? m_step : samples[index + 1].time - sample.time;
            if (sample.seconds == 0 && (hasEnded || !isLast)) {
                sample.seconds = wait <= driftSteps * m_step ? wait : m_step;
            }
            if (kept > 0 && continuesRun(samples[kept - 1], sample)) {
                Sample& run = samples[kept - 1];
                run.value += (sample.value - run.value) * sample.seconds / (run.seconds + sample.seconds);
                run.seconds = sample.time + sample.seconds - run.time;
            } else if (wait > 0 || sample.seconds > 0) {
                samples[kept++] = sample;
            }
        }
        samples.resize(kept);
        samples.shrink_to_fit();
    }
}

double TrackSet::addSource(std::vector<Track> tracks, Spacing spacing, double loneStep, bool areAmounts) {
    for (Track& track : tracks) {
        if (!std::ranges::is_sorted(track.samples, {}, &Sample::time)) {
            std::ranges::stable_sort(track.samples, {}, &Sample::time);
        }
    }
    const bool areFolded = std::ranges::any_of(tracks, [](const Track& track) {
        return !track.samples.empty() && track.samples.front().seconds > 0;
    });
    std::vector<double> waits = waitsBetween(tracks);
    const double step = waits.empty() ? loneStep : lowerMedian(waits);
    const bool areEvents = spacing == Spacing::MayBeEvents && !keepsStep(waits, step);
    if (areEvents) {
        m_run.warn(
            Tr::tr("The rows come at no regular step, so each count was taken to hold until the next."));
    }
    for (Track& track : tracks) {
        join(track, spansOf(std::exchange(track.samples, {}), step, areEvents, areAmounts));
    }
    if (!areFolded) {
        m_steps.insert(step);
    }
    return step;
}

double TrackSet::nominalSeconds(const TimeSpan& span) const {
    const double seconds = span.end - span.start;
    const auto step = m_steps.lower_bound(seconds / driftSteps);
    return step != m_steps.end() && *step <= seconds * 2 ? *step : seconds;
}

void TrackSet::join(const Track& track, std::vector<TimeSpan> spans) {
    if (spans.empty()) {
        return;
    }
    QList<std::size_t>& namesakes = m_positionsByName[track.name];
    for (const std::size_t position : namesakes) {
        std::vector<TimeSpan>& known = m_tracks[position].spans;
        const bool isOtherFile = m_lastSource[position] != m_run.sourceIndex();
        if (!track.isUnique && !areOneSeries(known, spans, isOtherFile)) {
            continue;
        }
        if (!track.isUnique && !isOtherFile) {
            m_run.warn(
                Tr::tr("Columns of the same name that follow each other in time were taken for one GPU."));
        }
        const auto added = std::ssize(spans);
        spans.insert(spans.end(), known.begin(), known.end());
        std::ranges::inplace_merge(spans, spans.begin() + added, {},
                                   [](const TimeSpan& span) { return std::pair(span.start, -span.end); });
        known = std::move(spans);
        m_lastSource[position] = m_run.sourceIndex();
        return;
    }
    if (!namesakes.isEmpty()) {
        m_run.warn(
            Tr::tr("Series of the same name that run at the same time were taken for different GPUs."));
    }
    namesakes << m_tracks.size();
    m_tracks.push_back({track.name, track.card, track.share, std::move(spans), track.model, track.team});
    m_lastSource.push_back(m_run.sourceIndex());
}

std::vector<MergedTrack> TrackSet::takeMerged() {
    bool hasOverlap = false;
    bool hasConflict = false;
    for (MergedTrack& track : m_tracks) {
        std::size_t kept = 0;
        for (TimeSpan span : track.spans) {
            if (kept > 0 && span.start < track.spans[kept - 1].end) {
                const TimeSpan& last = track.spans[kept - 1];
                hasOverlap = hasOverlap || span.end <= last.end;
                hasConflict = hasConflict ||
                              (span.start == last.start && span.end == last.end && span.level != last.level);
                span.start = last.end;
            }
            if (span.end > span.start) {
                track.spans[kept++] = span;
            }
        }
        track.spans.resize(kept);
    }
    if (hasOverlap && m_run.result().sources.size() > 1) {
        m_run.warn(hasConflict
                       ? Tr::tr("The files overlap in time and differ there: the later file was used. Import "
                                "different clusters one at a time.")
                       : Tr::tr("The files overlap in time: each moment was counted once."));
    }
    return std::move(m_tracks);
}

HourlySeries seriesWithGapsSettled(const std::vector<TimeSpan>& covered, ImportRun& run) {
    HourlySeries series(covered);
    const std::vector<int> unseen = series.hoursNeverSeen();
    if (!unseen.empty() &&
        run.ask("gaps",
                Tr::tr("%1: some hours of the day or week never have a row, %2 hours in all. Were the GPUs "
                       "idle then?")
                    .arg(run.result().sources.front(), formatNumber(static_cast<double>(unseen.size()))),
                {{"idle", Tr::tr("Yes, idle")}, {"unknown", Tr::tr("No, as busy as in other hours")}}) ==
            "idle") {
        series.markIdle(unseen);
    }
    return series;
}

} // namespace waterline
