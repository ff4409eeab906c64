#include "core/io/jobs/job_columns.h"

#include "core/base/tr.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/format_detection.h"
#include "core/io/table/table_limits.h"

#include <QRegularExpression>

namespace waterline {

namespace {

/// The first column whose words are all that the pattern says, unless the user named another.
int jobColumn(const TableReader& table, const QString& pattern, const std::optional<QString>& chosen = {}) {
    if (chosen) {
        const int column = table.column({*chosen});
        if (column < 0 && !chosen->isEmpty()) {
            throw errorAt(
                table.name(),
                Tr::tr("There is no column “%1”. The columns are: %2.").arg(*chosen, listedHeaders(table)));
        }
        return chosen->isEmpty() ? -1 : column;
    }
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
    for (int column = 0; column < table.headers().size(); ++column) {
        if (whole.match(columnWords(table.headers()[column]).join(' ')).hasMatch()) {
            return column;
        }
    }
    return -1;
}

InputError lacksForReplay(const TableReader& table, const QString& missing) {
    return errorAt(table.name(),
                   missing + ' ' +
                       Tr::tr("A replay needs a row for each job, with its submit time, duration and GPUs. "
                              "From Slurm, export: %1")
                           .arg("TZ=UTC sacct -a -X -P -S 2026-01-01 -o "
                                "JobID,Account,Submit,Start,End,ElapsedRaw,Timelimit,AllocTRES > jobs.psv"));
}

} // namespace

JobColumns jobColumnsOf(const TableReader& table, const JobLogOptions& options) {
    const bool isSlurm = detectFormat(table, options.reading.columns) == ImportFormat::Slurm;
    const ColumnMap map =
        mapColumns(table, isSlurm ? ImportFormat::Slurm : ImportFormat::Jobs, options.reading.columns);
    const QString unit = "(?: (?:in )?(?:s|ms|sec|secs|seconds|min|mins|minutes|h|hours|days|utc))?";
    JobColumns columns{
        .isSlurm = isSlurm,
        .submit =
            jobColumn(table,
                      "(?:job |time |date "
                      ")?(?:submit(?:ted)?|submission|creat(?:ed?|ion)|arriv(?:al|ed)|(?:en)?queued(?= at))"
                      "(?: ?(?:time|timestamp|time stamp|date|datetime|at|on|ts))?" +
                          unit + "|qtime",
                      options.submitColumn),
        .start = map[ColumnRole::Start],
        .end = map[ColumnRole::End],
        .duration = map[ColumnRole::Duration],
        .suspended = isSlurm ? table.column({"Suspended", "time.suspended"}) : -1,
        .gpus = map[ColumnRole::Gpus],
        .nodes = map[ColumnRole::Nodes],
        .id = map[ColumnRole::Id],
        .team = jobColumn(table, "(?:team|account|project|group|department|namespace|vc)(?: (?:name|id))?",
                          options.teamColumn),
        .limit = jobColumn(
            table,
            "(?:(?:wall ?)?time ?limit(?: ?raw)?|wall ?clock limit|req(?:uested)? (?:wall ?)?time)" + unit,
            options.limitColumn),
        .gpuType = jobColumn(table, "gpu (?:type|model|name)")};
    if (columns.submit < 0) {
        throw lacksForReplay(
            table,
            Tr::tr("The log has no column of submit times, so it does not show how long jobs waited."));
    }
    columns.start = columns.start == columns.submit ? -1 : columns.start;
    if (columns.gpus < 0) {
        throw lacksForReplay(table, Tr::tr("The log has no column of GPUs."));
    }
    if (columns.duration < 0 && (columns.start < 0 || columns.end < 0)) {
        throw lacksForReplay(table, Tr::tr("The log has neither durations nor both start and end times."));
    }
    for (const ColumnRole role : map.doubts.keys()) {
        if (role != ColumnRole::Start) {
            columns.doubts << map.doubts[role];
        }
    }
    return columns;
}

} // namespace waterline
