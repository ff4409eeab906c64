#include "core/io/import/request_log.h"

#include "core/base/tr.h"
#include "core/io/import/column_checks.h"
#include "core/io/import/token_columns.h"
#include "core/io/table/cell_time.h"

#include <limits>
#include <utility>

namespace waterline {

namespace {

/// A provider's export of usage has a row for each day or hour, with more tokens than a request.
bool holdsSumsOfTokens(const TableReader& table, const ColumnMap& map) {
    constexpr double largeRequest = 200'000;
    const TableHead& head = table.head();
    bool isLarge = false;
    for (const SampleRow& row : head.sample) {
        const auto time = parseCellTime(row.cell(map[ColumnRole::Time]));
        const double seconds =
            time ? time->secondOfDay
                 : parseCellNumber(row.cell(map[ColumnRole::Time])).value_or(WrittenNumber()).value;
        const bool isSpreadsheetDay = !time && seconds == std::floor(seconds) && seconds > 40'000 &&
                                      seconds < 60'000 && head.keys[map[ColumnRole::Time]].contains("date");
        if ((!isSpreadsheetDay && std::fmod(seconds, secondsPerHour) != 0) || map.has(ColumnRole::Clock)) {
            return head.keys[map[ColumnRole::Time]].contains("bucket");
        }
        isLarge = isLarge ||
                  parseCellNumber(row.cell(map[ColumnRole::InputTokens])).value_or(WrittenNumber()).value >
                      largeRequest;
    }
    static const QRegularExpression ofPeriod("bucket|usagedate|^day$|^month$");
    return isLarge || head.keys[map[ColumnRole::Time]].contains(ofPeriod);
}

} // namespace

std::optional<double> RequestLog::outputSoFar(const TableReader& table, int idColumn, double input,
                                              double output) {
    constexpr std::size_t idsRemembered = 100'000;
    if (isMissingCell(table.cell(idColumn))) {
        return std::nullopt;
    }
    const quint64 id = hashOf(table.cell(idColumn));
    for (auto& recent : m_recent) {
        if (const auto known = recent.find(id); known != recent.end()) {
            // Logs repeat a request as its answer streams in. With another input it may be another request.
            const bool isSame = (known->second.first == input && table.head().keys[idColumn] != "id") ||
                                m_run.ask("repeated-ids",
                                          Tr::tr("%1: the id “%2” came before. Are such rows one request?")
                                              .arg(table.place(), shownCell(table.cell(idColumn))),
                                          {{"once", Tr::tr("Yes: count it once")},
                                           {"each", Tr::tr("No: count each row")}}) == "once";
            return isSame ? std::optional(
                                std::exchange(known->second.second, std::max(known->second.second, output)))
                          : std::nullopt;
        }
    }
    if (m_recent.front().size() == idsRemembered) {
        m_recent.back() = std::exchange(m_recent.front(), {});
    }
    m_recent.front()[id] = {input, output};
    return std::nullopt;
}

void RequestLog::read(TableReader& table, const ColumnMap& map) {
    using enum ColumnRole;
    for (const ColumnRole role : {InputTokens, OutputTokens, Time}) {
        requireColumn(table, map, {role});
    }
    const bool lacksCounts = !map.has(Requests) && holdsSumsOfTokens(table, map);
    if (!m_covered.empty() && lacksCounts == m_totals.countsRequests) {
        throw errorAt(table.name(),
                      Tr::tr("Only some of the files count requests. Import them one at a time."));
    }
    m_totals.countsRequests = !lacksCounts;
    m_rowsAreSums = m_rowsAreSums || map.has(Requests) || lacksCounts;
    TokenColumns tokens(table, map, m_run);
    const SubtotalRows subtotals(table, map, m_run);
    const double scale = map.has(Requests) ? scaleOfColumn(table, map[Requests], m_run) : 1;
    m_recent = {};
    constexpr double most = 1e15;
    std::optional<TimeSpan> span;
    m_run.forEachRow(table, [&] {
        subtotals.check(table);
        // An export of sums has empty rows for the times without use.
        const bool isEmpty =
            m_rowsAreSums && table.cell(map[InputTokens]).empty() && table.cell(map[OutputTokens]).empty();
        const auto [input, output] = isEmpty ? std::pair(0.0, 0.0) : tokens.ofRow(table);
        const double requests =
            isEmpty || lacksCounts
                ? 0
                : (map.has(Requests) ? scale * requiredCount(table, map[Requests], most, NumberKind::Whole)
                                     : 1);
        const double time = m_run.requiredTime(table, map[Time], map[Clock]).seconds;
        span = span ? TimeSpan{std::min(span->start, time), std::max(span->end, time)} : TimeSpan{time, time};
        if (m_run.hasManySources() && isRepeat(hashOf(time, hashOf(input, hashOf(output))))) {
            return;
        }
        if (const auto before = m_rowsAreSums ? std::nullopt : outputSoFar(table, map[Id], input, output)) {
            m_totals.outputTokens += std::max(output - *before, 0.0);
            ++m_repeatedIds;
            return;
        }
        m_totals.requests += requests;
        m_totals.inputTokens += input;
        m_totals.outputTokens += output;
        m_requestsByHour[wholeHoursOf({time, time}).start] += lacksCounts ? input + output : requests;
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
    if (!m_totals.countsRequests) {
        m_run.warn(Tr::tr("The rows are sums of tokens, with no count of requests. A workload also needs the "
                          "size of a request."));
    }
    if (m_repeatedIds > 0) {
        m_run.warn(
            Tr::tr("%n row(s) repeat the id of a request, which was counted once.", nullptr, m_repeatedIds));
    }
    if (m_repeats > 0) {
        m_run.warn(Tr::tr("%n request(s) appeared in more than one file and were counted once.", nullptr,
                          m_repeats));
    }
}

} // namespace waterline
