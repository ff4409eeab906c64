#include "core/io/import/request_log.h"

#include "core/base/tr.h"

#include <limits>

namespace waterline {

void RequestLog::read(TableReader& table, const ColumnMap& map) {
    using enum ColumnRole;
    for (const ColumnRole role : {InputTokens, OutputTokens, Time}) {
        requireColumn(table, map, {role});
    }
    table.assumeTimeUnit(1);
    m_rowsAreSums = m_rowsAreSums || map.has(Requests);
    constexpr double most = 1e15;
    std::optional<TimeSpan> span;
    m_run.forEachRow(table, [&] {
        const double input = requiredCount(table, map[InputTokens], most, NumberKind::Whole);
        const double output = requiredCount(table, map[OutputTokens], most, NumberKind::Whole);
        const double requests =
            map.has(Requests) ? requiredCount(table, map[Requests], most, NumberKind::Whole) : 1;
        const double time = m_run.requiredTime(table, map[Time], map[Clock]).seconds;
        span = span ? TimeSpan{std::min(span->start, time), std::max(span->end, time)} : TimeSpan{time, time};
        if (m_run.hasManySources() && isRepeat(hashOf(time, hashOf(input, hashOf(output))))) {
            return;
        }
        m_totals.requests += requests;
        m_totals.inputTokens += input;
        m_totals.outputTokens += output;
        m_requestsByHour[wholeHoursOf({time, time}).start] += requests;
    });
    m_covered.push_back(*span);
}

bool RequestLog::isRepeat(quint64 request) {
    m_run.countHeldRow(m_run.result().sources.back());
    Copies& copies = m_copies[request];
    copies.inSource = copies.source == m_run.sourceIndex() ? copies.inSource + 1 : 1;
    copies.source = m_run.sourceIndex();
    const bool isKnown = copies.inSource <= copies.counted;
    copies.counted = std::max(copies.counted, copies.inSource);
    m_repeats += isKnown ? 1 : 0;
    return isKnown;
}

void RequestLog::finish() {
    // A row of sums stands for the time until the next, which may be a day.
    double step = std::numeric_limits<double>::max();
    for (auto hour = m_requestsByHour.begin(); std::next(hour) != m_requestsByHour.end(); ++hour) {
        step = std::min(step, std::next(hour)->first - hour->first);
    }
    const bool isCoarse = m_rowsAreSums && m_requestsByHour.size() > 1 && step > secondsPerHour;
    step = isCoarse ? step : secondsPerHour;
    for (TimeSpan& span : m_covered) {
        // The first and last hour of a log are part hours, unless too little of them is seen to give a rate.
        constexpr double shortestPart = 60;
        const TimeSpan whole{wholeHoursOf(span).start, wholeHoursOf({span.end, span.end}).start + step};
        const bool isPartStart =
            !m_rowsAreSums && std::min(span.end, whole.start + step) - span.start >= shortestPart;
        const bool isPartEnd =
            !m_rowsAreSums && span.end - std::max(span.start, whole.end - step) >= shortestPart;
        span = {isPartStart ? span.start : whole.start, isPartEnd ? span.end : whole.end};
    }
    ImportResult& result = m_run.result();
    result.hours = HourlySeries(m_covered);
    for (const auto& [start, requests] : m_requestsByHour) {
        result.hours.add({start, start + step, requests * secondsPerHour / step});
    }
    result.requests = m_totals;
    if (m_repeats > 0) {
        m_run.warn(Tr::tr("%n request(s) appeared in more than one file and were counted once.", nullptr,
                          m_repeats));
    }
}

} // namespace waterline
