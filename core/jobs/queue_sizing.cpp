#include "core/jobs/queue_sizing.h"

#include "core/base/memo.h"
#include "core/jobs/waits.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <ranges>
#include <tuple>

namespace waterline {

qint64 gpusForNoWait(const JobLog& log, const ReplayRules& rules) {
    // With a node to each job, no way of packing them can make one wait.
    ReplayRules apart = rules;
    apart.takesWholeNodes = true;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> running;
    qint64 peak = 0;
    for (qint64 held = 0; const Job& job : log.jobs) {
        for (; !running.empty() && running.top().first <= job.submit; running.pop()) {
            held -= running.top().second;
        }
        running.emplace(job.submit + job.seconds, apart.gpusHeld(job.gpus));
        peak = std::max(peak, held += apart.gpusHeld(job.gpus));
    }
    return peak;
}

qint64 gpusForWait(const JobLog& log, const ReplayRules& rules, Share share, double hours) {
    const qint64 node = rules.gpusPerNode;
    const auto sizes =
        std::views::iota((log.largestJob() + node - 1) / node, gpusForNoWait(log, rules) / node);
    return node * *std::ranges::partition_point(sizes, [&](qint64 nodes) {
               return waitHoursAt(replay(log, nodes * node, rules), share) > hours;
           });
}

QList<double> hourlyGpusHeld(const JobLog& log, const std::vector<double>& waits) {
    // A job changes the level from the hour after it starts or ends, and that hour itself by a part.
    QList<double> parts;
    QList<double> steps;
    const auto change = [&](double seconds, int gpus) {
        const double time = seconds / 3600;
        const auto hour = static_cast<qsizetype>(std::max(std::ceil(time) - 1, 0.0));
        parts.resize(std::max(parts.size(), hour + 1));
        steps.resize(parts.size());
        parts[hour] += gpus * (static_cast<double>(hour + 1) - time);
        steps[hour] += gpus;
    };
    for (size_t index = 0; index < log.jobs.size(); ++index) {
        const Job& job = log.jobs[index];
        const double start = job.submit + (waits.empty() ? 0 : waits[index]);
        change(start, job.gpus);
        change(start + job.seconds, -job.gpus);
    }
    double level = 0;
    for (qsizetype hour = 0; hour < parts.size(); ++hour) {
        parts[hour] = std::max(parts[hour] + level, 0.0);
        level += steps[hour];
    }
    return parts;
}

QList<double> queuedDemand(const MeasuredUse& use) {
    static Memo<std::tuple<ReplayRules, Share, double, QList<double>>, QList<double>> known(64);
    const ReplayRules rules = rulesOf(use);
    const double hours = use.startWithinHours.value_or(0);
    return known.get({rules, use.startWithinShare, hours, use.jobs}, [&] {
        const JobLog log = jobLogOf(use);
        const qint64 gpus = gpusForWait(log, rules, use.startWithinShare, hours);
        QList<double> hourly = hourlyGpusHeld(log, replay(log, gpus, rules).waits);
        // An hour's mean hides that the whole cluster was needed, if only for minutes or for its gaps.
        *std::ranges::max_element(hourly) = static_cast<double>(gpus);
        return hourly;
    });
}

} // namespace waterline
