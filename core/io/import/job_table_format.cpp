#include "core/base/tr.h"
#include "core/io/import/column_checks.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/formats.h"
#include "core/io/import/job_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_set>

namespace waterline {
namespace {

std::optional<double> jobDuration(TableReader& table, const ColumnMap& map, ImportRun& run) {
    const int column = map[ColumnRole::Duration];
    const auto seconds = table.duration(column, run.options().table.timeUnitSeconds.value_or(1));
    if (seconds && std::ranges::count(table.cell(column), ':') == 1) {
        if (columnWords(table.head().fullName(column)).indexOf(QRegularExpression("hh?|hours?|hrs")) >= 0) {
            return *seconds * 60;
        }
        run.warn(Tr::tr(
            "Durations such as 1:30 were read as minutes and seconds. If they are hours and minutes, put "
            "“hours” in the column's name."));
    }
    return seconds;
}

/// The end, unless the duration shows that the clocks changed between two times that name no zone.
double endOfJob(double start, const std::optional<Instant>& end, std::optional<double> duration) {
    if (!end) {
        return start + *duration;
    }
    const double written = end->seconds < start ? end->secondComing.value_or(end->seconds) : end->seconds;
    const bool clocksChanged =
        end->isLocal && duration && std::abs(std::abs(written - start - *duration) - secondsPerHour) <= 1;
    return clocksChanged ? start + *duration : written;
}

/// A job without a start either never ran, or ran since before the log. One that was submitted within it
/// never ran.
bool ranBeforeLog(const TableReader& table, int submitColumn, const ImportRun& run) {
    return isMissingCell(table.cell(submitColumn)) &&
           run.ask("no-start",
                   Tr::tr("%1: this job has no start. Was it already running when the log began?")
                       .arg(table.place()),
                   {{"running", Tr::tr("Yes: count it from the first start")},
                    {"never", Tr::tr("No: such jobs never ran")}}) == "running";
}

/// The earliest start in the table.
double firstStartOf(const TableSource& source, const ColumnMap& map, ImportRun& run) {
    TableReader table(source, run.options().table,
                      {.isKnownColumn = isKnownImportColumn, .onSkipped = [](qint64, const QString&) {}});
    table.assumeTimeUnit(1);
    std::optional<Instant> first;
    while (table.next()) {
        try {
            if (const auto start = table.time(map[ColumnRole::Start], map[ColumnRole::Clock])) {
                first = std::ranges::min(first.value_or(*start), *start, {}, &Instant::seconds);
            }
        } catch (const BadRow&) { // the main reading lists it
            continue;
        }
    }
    if (!first) {
        throw errorAt(table.name(), missingCell(table, map[ColumnRole::Start]).reason);
    }
    run.checkSpan(*first, table.name(), 1);
    return first->seconds;
}

/// What reading one row of a table of jobs needs to know of the whole.
struct JobTable {
    GpuFactors factors;
    int submit = -1;
    std::optional<double> firstStart;
};

double startOfJob(TableReader& table, const ColumnMap& map, ImportRun& run, JobTable& whole,
                  std::optional<double> duration) {
    using enum ColumnRole;
    if (!isMissingCell(table.cell(map[Start]))) {
        return run.requiredTime(table, map[Start], map[Clock]).seconds;
    }
    if (duration && !isMissingCell(table.cell(map[End])) && (!map.has(Start) || whole.submit < 0)) {
        return run.requiredTime(table, map[End]).seconds - *duration;
    }
    const bool showsLife = !isMissingCell(table.cell(map[End])) || whole.submit >= 0;
    if (!map.has(Start) || map.has(Duration) || !showsLife || !ranBeforeLog(table, whole.submit, run)) {
        throw missingCell(table, map.has(Start) ? map[Start] : map[duration ? End : Duration]);
    }
    if (!whole.firstStart) {
        whole.firstStart = firstStartOf(table.source(), map, run);
        run.warn(Tr::tr("Jobs without a start were counted from the first time in the file."));
    }
    return *whole.firstStart;
}

void readJobRow(TableReader& table, const ColumnMap& map, ImportRun& run, JobList& jobs, JobTable& whole) {
    using enum ColumnRole;
    const double gpus = requiredCount(table, map[Gpus], maxGpusInRow) * whole.factors.ofRow(table);
    const auto duration = jobDuration(table, map, run);
    const double start = startOfJob(table, map, run, whole, duration);
    const auto end = table.time(map[End]);
    jobs.label(table.cell(map[GpuType]), table.cell(map[Group]));
    const bool hasId = !table.cell(map[Id]).empty();
    const quint64 key = hashOf(gpus, hashOf(start, hashOf(table.cell(map[Id]))));
    if (!end && !duration) {
        if (!map.has(End)) {
            throw missingCell(table, map[Duration]);
        }
        jobs.addUnfinished(key, false, start, gpus);
        return;
    }
    const double stop = endOfJob(start, end, duration);
    if (stop < start) {
        throw BadRow(table.place(), Tr::tr("The job ends before it starts."));
    }
    // Rows that share an id may be the tasks of one job, so only another file can repeat one.
    jobs.add(table, hasId ? key : hashOf(stop, key), false, {start, stop, gpus});
}

} // namespace

void readJobTable(TableReader& table, const ColumnMap& map, ImportRun& run, JobList& jobs) {
    using enum ColumnRole;
    requireColumn(table, map, {Gpus});
    requireColumn(table, map, {End, Duration});
    if (!map.has(End) || !map.has(Duration)) {
        requireColumn(table, map, {Start});
    }
    table.assumeTimeUnit(1);
    const QString durationName = table.head().fullName(map[Duration]);
    const auto firstDuration =
        parseCellNumber(table.head().sample.empty() ? "" : table.head().sample.front().cell(map[Duration]));
    if (!(map.has(Start) && map.has(End)) && firstDuration && firstDuration->unit.empty() &&
        !secondsInNamedUnit(durationName) && !run.options().table.timeUnitSeconds) {
        run.warn(Tr::tr("Column %1 names no unit, so its numbers were read as seconds.").arg(durationName));
    }
    // A table made from sacct lists each job's steps, which repeat its GPUs.
    const bool hasSteps = std::ranges::any_of(table.head().sample, [&](const SampleRow& row) {
        return row.cell(map[Id]).ends_with(".batch") || row.cell(map[Id]).ends_with(".extern");
    });
    std::unordered_set<quint64> rowsWithId;
    JobTable whole{{table, map, run},
                   unusedColumns(table.head(), map, "submi\\w+|creat\\w+|queued").value(0, -1)};
    run.forEachRow(table, [&] {
        if (hasSteps && table.cell(map[Id]).find('.') != std::string_view::npos) {
            return;
        }
        quint64 row = 0;
        for (int column = 0; map.has(Id) && column < table.cellCount(); ++column) {
            row = hashOf(table.cell(column), row);
        }
        if (!table.cell(map[Id]).empty() && !rowsWithId.insert(row).second) {
            jobs.countRepeat();
            return;
        }
        readJobRow(table, map, run, jobs, whole);
    });
    jobs.closeSource(table);
}

} // namespace waterline
