#include "core/base/scramble.h"
#include "core/demand/hour_kernels.h"
#include "core/serving/allocator.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace waterline {

namespace {

/// What a run does past the horizon stands in for what earlier runs would have done at its start, so all of
/// it is charged by then.
Booking chargedHours(const PlacedRun& placed, int months) {
    const int horizon = months * hoursPerMonth;
    return {std::min(placed.start, horizon - 1), std::min(placed.end, horizon), placed.nodes};
}

} // namespace

void Allocator::placeRuns(const Fleet& fleet, int cloudClosesIn) {
    if (!m_placer) {
        return;
    }
    m_placer->place(fleet, cloudClosesIn);
    m_moved = fillGaps(m_model, fleet, m_pools, runs());
    m_runCodes.assign(m_model.months(), 0);
    const auto mix = [this](int month, quint64 part) {
        m_runCodes[month] = scrambled(m_runCodes[month] + part + 1);
    };
    for (const PlacedRun& placed : runs()) {
        quint64 code = std::bit_cast<quint64>(placed.ownGpuHours);
        for (const int part : {placed.pool, placed.run.release, placed.place, placed.start, placed.end,
                               placed.nodes, placed.isSpot ? 1 : 0}) {
            code = scrambled(code + static_cast<quint64>(part));
        }
        const Booking charged = chargedHours(placed, m_model.months());
        for (int month = charged.start / hoursPerMonth; month * hoursPerMonth < charged.end; ++month) {
            mix(month, code);
        }
    }
    for (const auto& [where, hours] : m_moved) {
        for (const double gpus : hours) {
            mix(where.first, std::bit_cast<quint64>(gpus));
        }
    }
    m_effort += 1000 * std::ssize(runs()) + 10'000 * std::ssize(m_moved) + 4000;
}

quint64 Allocator::codeOfRuns(MonthRange months) const {
    quint64 code = 0;
    for (int month = months.first; month < months.end && m_placer; ++month) {
        code = scrambled(code + m_runCodes[month]);
    }
    return code << 1U;
}

/// The month is cut where a run starts or ends, and loose work gets what the runs leave in each part.
void Allocator::serveAroundRuns(int month, std::span<const int> nodes, double roundedShare) {
    const int first = month * hoursPerMonth;
    QVarLengthArray<const PlacedRun*, 16> present;
    QVarLengthArray<int, 16> cuts{first, first + hoursPerMonth};
    for (const PlacedRun& placed : runs()) {
        if (const Booking charged = chargedHours(placed, m_model.months());
            charged.start < first + hoursPerMonth && charged.end > first) {
            present.push_back(&placed);
            cuts.push_back(std::max(charged.start, first));
            cuts.push_back(std::min(charged.end, first + hoursPerMonth));
        }
    }
    std::ranges::sort(cuts);
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());

    const auto moved = m_moved.lower_bound({month, 0});
    const bool hasMoves = moved != m_moved.end() && moved->first.first == month;
    const std::vector<SummedHours> whole = m_demand;
    const bool hasLooseWork = hasMoves || std::ranges::max(whole, {}, &SummedHours::gpuHours).gpuHours > 0;
    for (qsizetype cut = 0; cut + 1 < cuts.size(); ++cut) {
        std::ranges::fill(m_taken, 0);
        for (const PlacedRun* placed : present) {
            serveRun(*placed, month, cuts[cut], cuts[cut + 1]);
        }
        if (hasLooseWork) {
            if (hasMoves || cuts.size() > 2) {
                cutDemand(whole, month, cuts[cut] - first, cuts[cut + 1] - first);
            }
            serveLooseHours(month, nodes, roundedShare);
        }
    }
}

void Allocator::serveRun(const PlacedRun& placed, int month, int start, int end) {
    const Booking charged = chargedHours(placed, m_model.months());
    if (charged.start > start || charged.end < end) {
        return;
    }
    const Pool& pool = m_pools[placed.pool];
    const double gpuHours = placed.run.gpuHours * (end - start) / (charged.end - charged.start);
    m_use.demandGpuHours += gpuHours;
    if (placed.place < 0) {
        m_use.unservedGpuHours += gpuHours;
        m_use.unservableGpuHours += month < pool.servableFrom ? gpuHours : 0;
        return;
    }
    const double speed = placed.run.gpuHours / placed.ownGpuHours;
    int left = placed.nodes;
    const auto take = [&](int supply, int nodes) {
        const double share = gpuHours * nodes / placed.nodes;
        credit(pool, supply, share, speed);
        m_taken[supply] += placed.isSpot ? 0 : nodes;
        left -= nodes;
        if (m_observer) {
            m_observer(pool, supply, std::array{share});
        }
        return share / speed / m_model.source(supply).gpusPerNode;
    };
    if (m_model.source(placed.place).comesInBlocks()) {
        take(placed.place, left);
        return;
    }
    // A run that the horizon has pushed into its last hour had its nodes at another time.
    const bool isLate = placed.isHeld && placed.start > charged.start;
    for (const int supply : m_use.active) {
        if (const int held = m_use.supplies[supply].nodes;
            held > 0 && !placed.isSpot && m_model.source(supply).hardware == placed.place) {
            take(supply, isLate ? left : std::clamp(held - m_taken[supply], 0, left));
        }
    }
    if (left > 0) {
        if (std::ranges::count(m_use.active, placed.place) == 0) {
            m_use.active.push_back(placed.place); // a bridge that has closed since the run started
        }
        SupplyUse& use = m_use.supplies[placed.place];
        (placed.isSpot ? use.spotNodeHours : use.onDemandNodeHours) += take(placed.place, left);
    }
}

void Allocator::cutDemand(std::span<const SummedHours> whole, int month, int start, int end) {
    // An observer is told of each hour in its own place.
    const size_t offset = m_observer ? start : 0;
    const size_t count = paddedLength(m_observer ? hoursPerMonth : end - start);
    setToZeros(m_cutHours, count * whole.size());
    for (size_t pool = 0; pool < whole.size(); ++pool) {
        const std::span<double> hours = std::span(m_cutHours).subspan(pool * count, count);
        const std::span<double> part = hours.subspan(offset, end - start);
        setLinear(part, whole[pool].hours.data() + start, 1, 0);
        for (auto moved = m_moved.lower_bound({month, 0});
             moved != m_moved.end() && moved->first.first == month; ++moved) {
            if (m_pools[pool].workloads[moved->first.second]) {
                addLinear(part, moved->second.data() + start, 1, 0);
                m_use.demandGpuHours +=
                    std::reduce(moved->second.begin() + start, moved->second.begin() + end);
            }
        }
        m_demand[pool] = {hours, sumCapped(hours, HUGE_VAL)};
    }
}

} // namespace waterline
