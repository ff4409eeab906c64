#include "core/jobs/job_log.h"

#include <algorithm>
#include <cmath>

namespace waterline {

int JobLog::largestJob() const {
    return jobs.empty() ? 0 : std::ranges::max(jobs, {}, &Job::gpus).gpus;
}

QList<double> packedJobs(const JobLog& log) {
    QList<double> numbers;
    numbers.reserve(std::ssize(log.jobs) * numbersPerJob);
    for (const Job& job : log.jobs) {
        numbers << job.submit << job.seconds << job.gpus << job.team << job.limit << job.loggedWait;
    }
    return numbers;
}

qsizetype firstUnsoundJob(const QList<double>& numbers) {
    constexpr double latestEnd = 20 * 366 * 24 * 3600.0;
    const auto isWhole = [](double number, double least) {
        return number >= least && number <= 1e6 && number == std::floor(number);
    };
    double previous = 0;
    for (qsizetype at = 0; at < numbers.size(); at += numbersPerJob) {
        if (at + numbersPerJob > numbers.size() || numbers[at] < previous || numbers[at + 1] <= 0 ||
            numbers[at] + numbers[at + 1] > latestEnd || !isWhole(numbers[at + 2], 1) ||
            !isWhole(numbers[at + 3], 0)) {
            return at / numbersPerJob;
        }
        previous = numbers[at];
    }
    return -1;
}

JobLog jobLogOf(const MeasuredUse& use) {
    JobLog log;
    for (const QString& team : use.jobTeams.split(',', Qt::SkipEmptyParts)) {
        log.teams << team.trimmed();
    }
    const QList<double>& numbers = use.jobs;
    log.jobs.reserve(numbers.size() / numbersPerJob);
    for (qsizetype at = 0; at + numbersPerJob <= numbers.size(); at += numbersPerJob) {
        log.jobs.push_back({.submit = numbers[at],
                            .seconds = numbers[at + 1],
                            .limit = static_cast<float>(numbers[at + 4]),
                            .loggedWait = static_cast<float>(numbers[at + 5]),
                            .gpus = static_cast<int>(numbers[at + 2]),
                            .team = static_cast<int>(numbers[at + 3])});
    }
    return log;
}

} // namespace waterline
