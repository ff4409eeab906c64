#include "core/serving/gap_filling.h"

#include <algorithm>

namespace waterline {

namespace {

class GapFiller {
public:
    GapFiller(const Model& model, const Fleet& fleet, std::span<const Pool> pools,
              std::span<const PlacedRun> runs)
        : m_model(model), m_fleet(fleet), m_pools(pools), m_runs(runs) {}

    void fillAfter(const PlacedRun& ended, const Pool& pool, int workload) {
        const int wait = m_model.scenario().workloads[workload].canWaitHours;
        const int first = std::max(ended.end - wait, ended.start);
        const int end = std::min(ended.end + wait, m_model.months() * hoursPerMonth);
        std::vector<double> room = roomIn(pool, first, end);
        int gap = ended.end;
        for (int hour = ended.end - 1; hour >= first; --hour) {
            const ScaledHours own = m_model.demand().workloads()[workload].month(hour / hoursPerMonth);
            const double gpus = own.scale * own.values[hour % hoursPerMonth] + own.offset;
            for (double gone = std::max(-movedIn(workload, hour), 0.0); gap < end; ++gap) {
                // Its hours are spread evenly over the wait already, so only this share can wait so much
                // more.
                const double patient = gpus * (1 - (gap - hour) / (wait + 1.0)) - gone;
                const double moved =
                    std::max(std::min({-room[hour - first], patient, room[gap - first]}), 0.0);
                if (moved > 0) {
                    movedIn(workload, hour) -= moved;
                    movedIn(workload, gap) += moved;
                    room[hour - first] += moved;
                    room[gap - first] -= moved;
                    gone += moved;
                }
                if (room[gap - first] > 0) {
                    break;
                }
            }
        }
    }

    [[nodiscard]] MovedWork take() { return std::move(m_moved); }

private:
    [[nodiscard]] double& movedIn(int workload, int hour) {
        return m_moved.try_emplace({hour / hoursPerMonth, workload}, hoursPerMonth)
            .first->second[hour % hoursPerMonth];
    }

    /// The held capacity that the pool may use, less runs and loose work, in reference GPUs.
    [[nodiscard]] std::vector<double> roomIn(const Pool& pool, int first, int end) const {
        std::vector<double> room(end - first);
        const auto add = [&](int supply, int from, int to, int nodes) {
            const Source& source = m_model.source(supply);
            const double gpus = nodes * source.gpusPerNode * source.availability * pool.speeds[supply];
            for (int hour = std::max(from, first); hour < std::min(to, end); ++hour) {
                room[hour - first] += gpus;
            }
        };
        const MonthRange months{first / hoursPerMonth, (end - 1) / hoursPerMonth + 1};
        for (const LiveBlock& block : m_fleet.blocks()) {
            for (int month = std::max(months.first, block.firstMonth);
                 month < std::min(months.end, block.endMonth); ++month) {
                add(block.supply, month * hoursPerMonth, (month + 1) * hoursPerMonth, block.nodesIn(month));
            }
        }
        for (const PlacedRun& placed : m_runs) {
            if (placed.isHeld) {
                add(placed.place, placed.start, placed.end, -placed.nodes);
            }
        }
        for (int workload = 0; workload < std::ssize(m_model.demand().workloads()); ++workload) {
            for (int month = months.first; month < months.end && isRival(pool, workload); ++month) {
                const ScaledHours loose = m_model.demand().workloads()[workload].looseMonth(month);
                const auto moved = m_moved.find({month, workload});
                for (int hour = std::max(month * hoursPerMonth, first);
                     hour < std::min((month + 1) * hoursPerMonth, end); ++hour) {
                    const int own = hour % hoursPerMonth;
                    room[hour - first] -= loose.scale * loose.values[own] + loose.offset +
                                          (moved == m_moved.end() ? 0 : moved->second[own]);
                }
            }
        }
        return room;
    }

    [[nodiscard]] bool isRival(const Pool& pool, int workload) const {
        return std::ranges::any_of(m_pools, [&](const Pool& other) {
            return other.workloads[workload] &&
                   std::ranges::any_of(m_fleet.blocks(), [&](const LiveBlock& block) {
                       return other.speeds[block.supply] > 0 && pool.speeds[block.supply] > 0;
                   });
        });
    }

    const Model& m_model;
    const Fleet& m_fleet;
    std::span<const Pool> m_pools;
    std::span<const PlacedRun> m_runs;
    MovedWork m_moved;
};

bool canFillGaps(const Model& model, int index) {
    const Workload& workload = model.scenario().workloads[index];
    const auto* log = workload.find<MeasuredUse>();
    return workload.canWaitHours > 0 && !model.demand().workloads()[index].comesInRuns() &&
           !(log && log->startWithinHours);
}

} // namespace

MovedWork fillGaps(const Model& model, const Fleet& fleet, std::span<const Pool> pools,
                   std::span<const PlacedRun> runs) {
    const std::vector<Workload>& workloads = model.scenario().workloads;
    std::vector<std::pair<const Pool*, int>> waiting;
    for (const Pool& pool : pools) {
        for (int workload = 0; workload < std::ssize(workloads); ++workload) {
            if (pool.workloads[workload] && canFillGaps(model, workload)) {
                waiting.emplace_back(&pool, workload);
            }
        }
    }
    std::ranges::sort(waiting, {}, [&](const auto& each) {
        return std::tie(workloads[each.second].canWaitHours, workloads[each.second].name);
    });
    GapFiller filler(model, fleet, pools, runs);
    for (const auto& [pool, workload] : waiting) {
        for (const PlacedRun& placed : runs) {
            if (placed.isHeld && pool->speeds[placed.place] > 0 &&
                placed.end < model.months() * hoursPerMonth) {
                filler.fillAfter(placed, *pool, workload);
            }
        }
    }
    return filler.take();
}

} // namespace waterline
