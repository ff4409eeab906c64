#include "core/jobs/replay.h"

#include "core/jobs/backfill.h"
#include "core/jobs/node_pool.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace waterline {

namespace {

class Replayer {
public:
    Replayer(const JobLog& log, qint64 gpus, const ReplayRules& rules)
        : m_jobs(log.jobs), m_rules(rules), m_gpus(gpus / rules.gpusPerNode * rules.gpusPerNode),
          m_patience(rules.cloudAfterHours.value_or(never) * 3600),
          m_pool(gpus / rules.gpusPerNode, rules.gpusPerNode), m_reservation(m_gpus),
          m_result{std::vector<double>(m_jobs.size()), std::vector(m_jobs.size(), JobFate::Waiting)} {
        if (rules.scheduler == Scheduler::Backfill) {
            std::vector<int> sizes(m_jobs.size());
            std::ranges::transform(m_jobs, sizes.begin(),
                                   [&rules](const Job& job) { return rules.gpusHeld(job.gpus); });
            m_waiting.emplace(sizes);
        }
    }

    [[nodiscard]] Replay run() && {
        while (m_first < m_jobs.size()) {
            m_now = nextEvent();
            endJobs();
            admitJobs();
            startInOrder();
            if (m_waiting && m_first < m_submitted) {
                backfill(*m_waiting);
            }
        }
        return std::move(m_result);
    }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    struct Running {
        double end = 0;
        double latestEnd = 0;
        int gpus = 0;
        int node = -1;

        bool operator<(const Running& other) const { return end > other.end; }
    };

    [[nodiscard]] int held(size_t job) const { return m_rules.gpusHeld(m_jobs[job].gpus); }

    /// A job that overran its limit, or has none, is taken to have asked for the time that it took.
    [[nodiscard]] float limitOf(size_t job) const {
        return std::max(m_jobs[job].limit, static_cast<float>(m_jobs[job].seconds));
    }

    [[nodiscard]] double nextEvent() const {
        double next = m_submitted < m_jobs.size() ? m_jobs[m_submitted].submit : never;
        if (m_first < m_submitted) {
            next = std::min({next, m_running.top().end, m_jobs[m_first].submit + m_patience});
        }
        return next;
    }

    void endJobs() {
        for (; !m_running.empty() && m_running.top().end <= m_now; m_running.pop()) {
            const Running& ended = m_running.top();
            m_pool.giveBack(ended.gpus, ended.node);
            if (m_waiting) {
                m_reservation.jobEnded(ended.latestEnd, ended.gpus);
            }
        }
    }

    void admitJobs() {
        for (; m_submitted < m_jobs.size() && m_jobs[m_submitted].submit <= m_now; ++m_submitted) {
            if (held(m_submitted) > m_gpus) {
                m_result.fates[m_submitted] = m_rules.cloudAfterHours ? JobFate::Cloud : JobFate::TooLarge;
            } else if (m_waiting) {
                m_waiting->add(m_submitted, limitOf(m_submitted));
            }
        }
    }

    void startInOrder() {
        for (; m_first < m_submitted; ++m_first) {
            if (m_result.fates[m_first] != JobFate::Waiting) {
                continue;
            }
            if (held(m_first) <= m_pool.largestFit()) {
                start(m_first);
            } else if (m_jobs[m_first].submit + m_patience <= m_now) {
                leaveQueue(m_first, JobFate::Cloud);
            } else {
                return;
            }
        }
    }

    /// EASY: a later job may start if it cannot delay the first one (Lifka, 1995).
    void backfill(const WaitingJobs& waiting) {
        while (m_pool.largestFit() > 0) {
            m_reservation.reserve(held(m_first));
            // Where the GPUs are free but scattered over nodes, any further job could keep them so.
            const qint64 spare = m_reservation.time() < m_now ? 0 : m_reservation.freeThen() - held(m_first);
            const auto job = waiting.firstThatFits(m_pool.largestFit(), m_reservation.time() - m_now, spare);
            if (!job) {
                return;
            }
            start(*job);
        }
    }

    void start(size_t job) {
        const Running running{m_now + m_jobs[job].seconds, m_now + limitOf(job), held(job),
                              m_pool.take(held(job))};
        m_running.push(running);
        if (m_waiting) {
            m_reservation.jobStarted(running.latestEnd, running.gpus);
        }
        leaveQueue(job, JobFate::Cluster);
    }

    void leaveQueue(size_t job, JobFate fate) {
        m_result.waits[job] = m_now - m_jobs[job].submit;
        m_result.fates[job] = fate;
        if (m_waiting) {
            m_waiting->remove(job);
        }
    }

    const std::vector<Job>& m_jobs;
    ReplayRules m_rules;
    qint64 m_gpus;
    double m_patience;
    NodePool m_pool;
    Reservation m_reservation;
    std::optional<WaitingJobs> m_waiting; ///< only for backfill
    std::priority_queue<Running> m_running;
    Replay m_result;
    double m_now = 0;
    size_t m_first = 0; ///< the earliest job that still waits
    size_t m_submitted = 0;
};

} // namespace

ReplayRules rulesOf(const MeasuredUse& use) {
    return {use.scheduler, use.jobNodeGpus, use.jobsTakeWholeNodes};
}

Replay replay(const JobLog& log, qint64 gpus, const ReplayRules& rules) {
    return Replayer(log, gpus, rules).run();
}

} // namespace waterline
