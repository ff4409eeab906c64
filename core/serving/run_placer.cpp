#include "core/serving/run_placer.h"

#include "core/serving/routing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace waterline {

namespace {
constexpr int noQuota = 1'000'000'000;
}

RunPlacer::RunPlacer(const Model& model, std::vector<Pool> pools, std::vector<int> clouds, bool overflows)
    : m_model(&model), m_pools(std::move(pools)), m_clouds(std::move(clouds)), m_overflows(overflows) {
    for (int pool = 0; pool < std::ssize(m_pools); ++pool) {
        for (int workload = 0; workload < std::ssize(model.demand().workloads()); ++workload) {
            if (m_pools[pool].workloads[workload]) {
                for (const WholeRun& run : model.demand().workloads()[workload].runs()) {
                    m_runs.push_back({.run = run, .workload = workload, .pool = pool});
                }
            }
        }
    }
    const auto hasCloud = [this](const PlacedRun& placed) {
        return hasOpenCloud(m_pools[placed.pool], placed.run.release / hoursPerMonth);
    };
    std::ranges::sort(m_runs, {}, [&](const PlacedRun& placed) {
        return std::tuple(hasCloud(placed), placed.run.release, placed.pool);
    });
    m_captiveRuns = m_runs.size() - std::ranges::count_if(m_runs, hasCloud);
}

bool RunPlacer::hasOpenCloud(const Pool& pool, int month) const {
    return m_overflows && std::ranges::any_of(m_clouds, [&](int cloud) {
               return pool.speed(cloud, month) > 0 && month >= m_model->source(cloud).availableFrom &&
                      !m_model->part<OnDemand>(cloud).maxOnDemandNodes;
           });
}

void RunPlacer::place(const Fleet& fleet, int cloudClosesIn) {
    openCalendars(fleet);
    for (size_t index = 0; index < m_runs.size(); ++index) {
        if (index == m_captiveRuns) {
            keepRoomForLooseWork();
        }
        PlacedRun& placed = m_runs[index];
        placed = {{placed.run.release, placed.run.release + 1}, placed.run, placed.workload, placed.pool};
        placeOnHeldNodes(placed);
        if (placed.place < 0) {
            placeInCloud(placed, cloudClosesIn);
        }
        for (auto* calendars : {&m_held, &m_quotas}) {
            if (const auto own = calendars->find(placed.place); own != calendars->end() && !placed.isSpot) {
                own->second.book(placed);
            }
        }
    }
}

void RunPlacer::openCalendars(const Fleet& fleet) {
    m_heldPlaces.clear();
    m_held.clear();
    m_quotas.clear();
    const auto calendarOf = [&](int place, int further) {
        std::vector<int> nodes(m_model->months(), further);
        for (const LiveBlock& block : fleet.blocks()) {
            for (int month = block.firstMonth;
                 month < block.endMonth && m_model->source(block.supply).hardware == place; ++month) {
                nodes[month] += block.nodesIn(month);
            }
        }
        return NodeCalendar(nodes);
    };
    for (const int supply : m_model->servingOrder()) {
        if (const int place = m_model->source(supply).hardware;
            std::ranges::count(fleet.blocks(), supply, &LiveBlock::supply) > 0 && !m_held.contains(place)) {
            m_heldPlaces.push_back(place);
            m_held.emplace(place, calendarOf(place, 0));
        }
    }
    for (const int cloud : m_clouds) {
        m_quotas.emplace(
            cloud, calendarOf(cloud, m_model->part<OnDemand>(cloud).maxOnDemandNodes.value_or(noQuota)));
    }
}

/// Serving more comes before costing less: a run that a cloud can take leaves the nodes that other work has
/// to have.
void RunPlacer::keepRoomForLooseWork() {
    for (int month = 0; month < m_model->months() && !m_held.empty(); ++month) {
        const int start = month * hoursPerMonth;
        for (int pool = 0; pool < std::ssize(m_pools); ++pool) {
            double gpus = hasOpenCloud(m_pools[pool], month) ? 0 : loosePeak(pool, month);
            for (const int place : m_heldPlaces) {
                const Source& source = m_model->source(place);
                if (const double perNode =
                        source.gpusPerNode * source.availability * m_pools[pool].speed(place, month);
                    gpus > 0 && perNode > 0) {
                    const auto nodes = static_cast<int>(std::min<double>(
                        std::ceil(gpus / perNode), freeNodes(place, start, start + hoursPerMonth)));
                    m_held.at(place).book({start, start + hoursPerMonth, nodes});
                    gpus -= nodes * perNode;
                }
            }
        }
    }
}

double RunPlacer::loosePeak(int pool, int month) {
    const auto [entry, isNew] = m_loosePeaks.try_emplace({pool, month});
    if (isNew) {
        MonthDemand demand;
        demand.load(m_model->demand(), month);
        entry->second = std::ranges::max(demand.sumOf(m_pools[pool].workloads).hours);
    }
    return entry->second;
}

int RunPlacer::freeNodes(int place, int start, int end) const {
    const auto calendar = m_held.find(place);
    return calendar == m_held.end() ? 0 : std::max(calendar->second.leastFree(start, end), 0);
}

RunWays* RunPlacer::waysOf(const PlacedRun& placed, int place) {
    if (m_pools[placed.pool].speed(place, placed.run.release / hoursPerMonth) <= 0) {
        return nullptr;
    }
    return &m_ways.try_emplace({placed.workload, place}, *m_model, placed.workload, place).first->second;
}

bool RunPlacer::tryPlace(PlacedRun& placed, int place, const NodeCalendar& calendar, int start) {
    RunWays* ways = waysOf(placed, place);
    const int due = ways ? ways->dueOf(placed.run) : 0;
    const int mostFree = start < due ? calendar.mostFree(start, due) : 0;
    for (size_t index = 0; ways && mostFree > 0; ++index) {
        const std::optional<RunWay> way = ways->way(placed.run, index);
        // No size takes under half the usual one's hours, so a place that is far too small is not timed.
        if (!way || way->ownGpuHours / 2 > 1.0 * mostFree * way->gpusPerNode * (due - start)) {
            break;
        }
        if (const std::optional<Booking> booking = calendar.find(*way, start, due)) {
            static_cast<Booking&>(placed) = *booking;
            placed.place = place;
            placed.ownGpuHours = way->ownGpuHours;
            return true;
        }
    }
    return false;
}

void RunPlacer::placeOnHeldNodes(PlacedRun& placed) {
    for (const int place : m_heldPlaces) {
        if (tryPlace(placed, place, m_held.at(place), placed.run.release)) {
            placed.isHeld = true;
            return;
        }
    }
}

void RunPlacer::placeInCloud(PlacedRun& placed, int cloudClosesIn) {
    const PlacedRun open = placed;
    double least = HUGE_VAL;
    const auto consider = [&](const PlacedRun& trial, double sharePaid) {
        const int month = std::min(trial.start / hoursPerMonth, m_model->months() - 1);
        const double cost =
            sharePaid * trial.ownGpuHours * hourlyCost(*m_model, {trial.place, trial.isSpot}, month);
        if (month < cloudClosesIn && cost < least) {
            least = cost;
            placed = trial;
        }
    };
    for (const int cloud : m_clouds) {
        const auto& terms = m_model->part<OnDemand>(cloud);
        const int start = std::max(open.run.release, m_model->source(cloud).availableFrom * hoursPerMonth);
        if (PlacedRun trial = open; tryPlace(trial, cloud, m_quotas.at(cloud), start)) {
            consider(trial, std::max(1 - 1.0 * freeNodes(cloud, trial.start, trial.end) / trial.nodes, 0.0));
        }
        if (PlacedRun trial = open;
            m_pools[open.pool].interruptible && terms.spotPricePerNodeHour &&
            tryPlace(trial, cloud, NodeCalendar(std::array{mostGpusUnreserved / terms.gpusPerNode}), start)) {
            trial.isSpot = true;
            consider(trial, 1);
        }
    }
}

} // namespace waterline
