#include "core/jobs/backfill.h"

#include <algorithm>
#include <bit>

namespace waterline {

namespace {
constexpr float notWaiting = std::numeric_limits<float>::infinity();
}

void Reservation::jobStarted(double latestEnd, int gpus) {
    m_ends[latestEnd] += gpus;
    m_freeThen -= latestEnd > m_time ? gpus : 0;
}

void Reservation::jobEnded(double latestEnd, int gpus) {
    const auto entry = m_ends.find(latestEnd);
    entry->second -= gpus;
    if (entry->second == 0) {
        m_ends.erase(entry);
    }
    m_freeThen += latestEnd > m_time ? gpus : 0;
}

void Reservation::reserve(int gpus) {
    auto later = m_ends.upper_bound(m_time);
    for (; m_freeThen < gpus; ++later) {
        m_freeThen += later->second;
    }
    while (later != m_ends.begin() && m_freeThen - std::prev(later)->second >= gpus) {
        m_freeThen -= (--later)->second;
    }
    m_time = later == m_ends.begin() ? -std::numeric_limits<double>::infinity() : std::prev(later)->first;
}

WaitingJobs::WaitingJobs(std::span<const int> sizes) {
    std::map<int, quint32> classes;
    for (const int gpus : sizes) {
        classes.try_emplace(gpus);
    }
    for (auto& [gpus, index] : classes) {
        index = static_cast<quint32>(m_classes.size());
        m_classes.push_back({gpus});
    }
    m_leaves.reserve(sizes.size());
    for (const int gpus : sizes) {
        const quint32 index = classes[gpus];
        m_leaves.push_back({index, static_cast<quint32>(m_classes[index].jobs.size())});
        m_classes[index].jobs.push_back(static_cast<quint32>(m_leaves.size() - 1));
    }
    for (SizeClass& each : m_classes) {
        each.limits.assign(2 * std::bit_ceil(each.jobs.size()), notWaiting);
    }
}

void WaitingJobs::add(size_t job, float limit) {
    set(job, limit);
    m_occupied.insert(m_leaves[job].sizeClass);
}

void WaitingJobs::remove(size_t job) {
    set(job, notWaiting);
    if (m_classes[m_leaves[job].sizeClass].limits[1] == notWaiting) {
        m_occupied.erase(m_leaves[job].sizeClass);
    }
}

void WaitingJobs::set(size_t job, float limit) {
    std::vector<float>& tree = m_classes[m_leaves[job].sizeClass].limits;
    for (size_t node = tree.size() / 2 + m_leaves[job].position; node > 0 && tree[node] != limit; node /= 2) {
        tree[node] = limit;
        limit = std::min(limit, tree[node ^ 1U]);
    }
}

std::optional<size_t> WaitingJobs::firstThatFits(qint64 mostGpus, double seconds, qint64 spareGpus) const {
    std::optional<size_t> first;
    for (const quint32 index : m_occupied) {
        const SizeClass& each = m_classes[index];
        if (each.gpus > mostGpus) {
            break;
        }
        const double longest = each.gpus <= spareGpus ? std::numeric_limits<float>::max() : seconds;
        if (each.limits[1] > longest) {
            continue;
        }
        size_t node = 1;
        while (node < each.limits.size() / 2) {
            node = each.limits[2 * node] <= longest ? 2 * node : 2 * node + 1;
        }
        const size_t job = each.jobs[node - each.limits.size() / 2];
        first = std::min(first.value_or(job), job);
    }
    return first;
}

} // namespace waterline
