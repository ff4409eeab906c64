#include "core/serving/node_calendar.h"

#include <algorithm>
#include <cmath>

namespace waterline {

NodeCalendar::NodeCalendar(std::span<const int> nodesByMonth) {
    for (int month = 0; month < std::ssize(nodesByMonth); ++month) {
        if (m_steps.empty() || m_steps.back().free != nodesByMonth[month]) {
            m_steps.push_back({month * hoursPerMonth, nodesByMonth[month]});
        }
    }
}

size_t NodeCalendar::stepAt(int hour) const {
    return static_cast<size_t>(std::ranges::upper_bound(m_steps, hour, {}, &Step::from) - m_steps.begin()) -
           1;
}

int NodeCalendar::leastFree(int start, int end) const {
    const size_t first = stepAt(start);
    return std::ranges::min(std::span(m_steps).subspan(first, stepAt(end - 1) - first + 1), {}, &Step::free)
        .free;
}

int NodeCalendar::mostFree(int start, int end) const {
    const size_t first = stepAt(start);
    return std::ranges::max(std::span(m_steps).subspan(first, stepAt(end - 1) - first + 1), {}, &Step::free)
        .free;
}

std::optional<Booking> NodeCalendar::find(const RunWay& way, int start, int due) const {
    for (size_t first = stepAt(start); first < m_steps.size(); ++first) {
        const int from = std::max(start, m_steps[first].from);
        const std::optional<int> fewest = way.nodesFor(due - from);
        if (!fewest) {
            break;
        }
        int nodes = std::max(way.wantedNodes(), *fewest);
        for (size_t last = first; last < m_steps.size() && m_steps[last].free >= *fewest; ++last) {
            nodes = std::min(nodes, m_steps[last].free);
            const int end = from + static_cast<int>(std::ceil(way.hoursOn(nodes) * (1 - 2e-9)));
            if (last + 1 == m_steps.size() || end <= m_steps[last + 1].from) {
                return Booking{from, end, nodes};
            }
        }
    }
    return {};
}

size_t NodeCalendar::splitAt(int hour) {
    const size_t step = stepAt(hour);
    if (m_steps[step].from == hour) {
        return step;
    }
    m_steps.insert(m_steps.begin() + static_cast<std::ptrdiff_t>(step) + 1, {hour, m_steps[step].free});
    return step + 1;
}

void NodeCalendar::book(const Booking& booking) {
    const size_t first = splitAt(booking.start);
    for (size_t step = first, end = splitAt(booking.end); step < end; ++step) {
        m_steps[step].free -= booking.nodes;
    }
}

} // namespace waterline
