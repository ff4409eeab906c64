#pragma once

#include "core/model/run_ways.h"

#include <optional>
#include <span>
#include <vector>

namespace waterline {

/// Nodes for a stretch of hours.
struct Booking {
    int start = 0;
    int end = 0;
    int nodes = 0;
};

/// The free nodes of one place, hour by hour. The last month's go on for ever.
class NodeCalendar {
public:
    explicit NodeCalendar(std::span<const int> nodesByMonth);

    /// The least in these hours. Negative where more were booked than there are.
    [[nodiscard]] int leastFree(int start, int end) const;
    [[nodiscard]] int mostFree(int start, int end) const;

    /// The earliest stretch from `start` on that holds the run whole and ends by `due`.
    [[nodiscard]] std::optional<Booking> find(const RunWay& way, int start, int due) const;
    void book(const Booking& booking);

private:
    struct Step {
        int from = 0;
        int free = 0;
    };

    [[nodiscard]] size_t stepAt(int hour) const;
    size_t splitAt(int hour);

    std::vector<Step> m_steps;
};

} // namespace waterline
