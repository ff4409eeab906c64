#pragma once

#include <QtGlobal>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace waterline {

/// When the first job in the queue can count on its GPUs, if the running ones take all their time.
class Reservation {
public:
    explicit Reservation(qint64 gpus) : m_freeThen(gpus) {}

    void jobStarted(double latestEnd, int gpus);
    void jobEnded(double latestEnd, int gpus);

    /// Moves to the earliest time at which so many are free, from wherever it stood, which is seldom far.
    void reserve(int gpus);

    /// Minus infinity if they are free already.
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] qint64 freeThen() const { return m_freeThen; }

private:
    std::map<double, qint64> m_ends;
    double m_time = -std::numeric_limits<double>::infinity();
    qint64 m_freeThen;
};

/// The waiting jobs, in a tree of least time limits for each size, so that no queue is ever walked.
class WaitingJobs {
public:
    /// The GPUs of every job that may come, in order of submission.
    explicit WaitingJobs(std::span<const int> sizes);

    void add(size_t job, float limit);
    void remove(size_t job);

    /// The earliest job of at most `mostGpus` that ends within `seconds` or needs at most `spareGpus`.
    [[nodiscard]] std::optional<size_t> firstThatFits(qint64 mostGpus, double seconds,
                                                      qint64 spareGpus) const;

private:
    struct SizeClass {
        int gpus = 0;
        std::vector<quint32> jobs;
        std::vector<float> limits; ///< a heap-ordered tree, with the jobs as its leaves
    };

    struct Leaf {
        quint32 sizeClass = 0;
        quint32 position = 0;
    };

    void set(size_t job, float limit);

    std::vector<SizeClass> m_classes; ///< the smallest first
    std::vector<Leaf> m_leaves;       ///< by job
    std::set<quint32> m_occupied;
};

} // namespace waterline
