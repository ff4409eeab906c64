#include "core/jobs/waits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

namespace waterline {

namespace {

double hoursAtRank(std::vector<double>& seconds, Share share) {
    if (seconds.empty()) {
        return 0;
    }
    const double rank = std::ceil(share.fraction * static_cast<double>(seconds.size()) - 1e-7);
    const auto place = seconds.begin() + std::max<std::ptrdiff_t>(std::llround(rank) - 1, 0);
    std::ranges::nth_element(seconds, place);
    return *place / 3600;
}

Waits waitsOf(std::vector<double> seconds) {
    if (seconds.empty()) {
        return {};
    }
    const double sum = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    return {sum / 3600 / static_cast<double>(seconds.size()), hoursAtRank(seconds, Share(0.95)),
            std::ranges::max(seconds) / 3600};
}

template <typename GroupOf>
std::vector<JobTotals> totalsByGroup(const JobLog& log, const Replay& replayed, size_t groups,
                                     const GroupOf& groupOf) {
    std::vector<JobTotals> totals(groups);
    std::vector<std::vector<double>> waits(groups);
    for (size_t index = 0; index < log.jobs.size(); ++index) {
        const Job& job = log.jobs[index];
        const size_t group = std::min<size_t>(groupOf(job), groups - 1);
        JobTotals& own = totals[group];
        if (replayed.fates[index] == JobFate::TooLarge) {
            ++own.tooLarge;
            continue;
        }
        const bool isInCloud = replayed.fates[index] == JobFate::Cloud;
        ++own.jobs;
        own.cloudJobs += isInCloud ? 1 : 0;
        (isInCloud ? own.cloudGpuHours : own.clusterGpuHours) += job.gpuHours();
        waits[group].push_back(replayed.waits[index]);
    }
    for (size_t group = 0; group < groups; ++group) {
        totals[group].waits = waitsOf(std::move(waits[group]));
    }
    return totals;
}

qint64 loggedPeak(const JobLog& log, const ReplayRules& rules) {
    std::vector<std::pair<double, int>> changes;
    for (const Job& job : log.jobs) {
        const double start = job.submit + std::max(job.loggedWait, 0.0F);
        changes.emplace_back(start, rules.gpusHeld(job.gpus));
        changes.emplace_back(start + job.seconds, -rules.gpusHeld(job.gpus));
    }
    std::ranges::sort(changes);
    qint64 peak = 0;
    for (qint64 held = 0; const auto& [time, change] : changes) {
        peak = std::max(peak, held += change);
    }
    return peak;
}

} // namespace

double waitHoursAt(const Replay& replayed, Share share) {
    std::vector<double> seconds;
    seconds.reserve(replayed.waits.size());
    for (size_t index = 0; index < replayed.waits.size(); ++index) {
        if (replayed.fates[index] != JobFate::TooLarge) {
            seconds.push_back(replayed.waits[index]);
        }
    }
    return hoursAtRank(seconds, share);
}

JobTotals totalsOf(const JobLog& log, const Replay& replayed) {
    return totalsByGroup(log, replayed, 1, [](const Job&) { return 0; }).front();
}

std::vector<JobTotals> totalsByTeam(const JobLog& log, const Replay& replayed) {
    return totalsByGroup(log, replayed, log.teams.size() + 1, [](const Job& job) { return job.team; });
}

std::vector<JobTotals> totalsBySize(const JobLog& log, const Replay& replayed) {
    return totalsByGroup(log, replayed, 4, [](const Job& job) {
        return std::ranges::count_if(std::array{1, 8, 64}, [&job](int most) { return job.gpus > most; });
    });
}

std::optional<Waits> loggedWaits(const JobLog& log) {
    std::vector<double> seconds;
    for (const Job& job : log.jobs) {
        if (job.loggedWait >= 0) {
            seconds.push_back(job.loggedWait);
        }
    }
    return seconds.empty() ? std::nullopt : std::optional(waitsOf(std::move(seconds)));
}

std::optional<ReplayCheck> checkReplay(const JobLog& log, ReplayRules rules) {
    const std::optional<Waits> logged = loggedWaits(log);
    if (!logged) {
        return {};
    }
    rules.cloudAfterHours.reset();
    const int node = rules.gpusPerNode;
    const auto waitsOn = [&](qint64 nodes) { return totalsOf(log, replay(log, nodes * node, rules)).waits; };
    const qint64 peakNodes = (loggedPeak(log, rules) + node - 1) / node;
    const qint64 fewest = (log.largestJob() + node - 1) / node;
    qint64 nodes = *std::ranges::partition_point(std::views::iota(fewest, peakNodes), [&](qint64 count) {
        return waitsOn(count).mean > logged->mean;
    });
    if (nodes > fewest && waitsOn(nodes - 1).mean - logged->mean < logged->mean - waitsOn(nodes).mean) {
        --nodes;
    }
    return ReplayCheck{*logged, peakNodes * node, waitsOn(peakNodes), nodes * node, waitsOn(nodes)};
}

} // namespace waterline
