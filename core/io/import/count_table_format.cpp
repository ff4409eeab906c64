#include "core/base/tr.h"
#include "core/io/import/column_checks.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/formats.h"
#include "core/io/import/sample_clock.h"
#include "core/io/import/track_set.h"
#include "core/io/import/usage_parts.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

struct CountRow {
    double time = 0;
    quint64 labels = 0; ///< of its text cells, which tell rows of one time apart
    double count = 0;
    qint64 line = 0;
};

/// Rows of one time add up if their labels differ, and count once if they are alike in everything.
Track trackOfCounts(const QString& group, std::vector<CountRow> rows, const TableReader& table,
                    ImportRun& run) {
    std::ranges::sort(rows, {},
                      [](const CountRow& row) { return std::tuple(row.time, row.labels, row.line); });
    Track track{.name = group};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const CountRow& row = rows[index];
        if (index == 0 || rows[index - 1].time != row.time) {
            track.samples.push_back({row.time, row.count});
        } else if (double& sum = track.samples.back().value; std::isnan(sum) || std::isnan(row.count)) {
            sum = std::isnan(sum) ? row.count : sum;
        } else if (rows[index - 1].labels != row.labels) {
            sum += row.count;
            run.warn(Tr::tr("Rows with the same time and different labels were added up."));
        } else if (rows[index - 1].count == row.count) {
            run.warn(Tr::tr("Rows that repeat both the time and the count were counted once."));
        } else {
            throw AmbiguousInput(
                Question::Columns,
                Tr::tr("%1: line %2 has the same time and another count. They may be of different "
                       "teams or clusters, or of an hour that came twice when the clocks changed.")
                    .arg(placeInFile(table.name(), row.line), QString::number(rows[index - 1].line)),
                "--column group=NAME / --timezone ZONE");
        }
    }
    return track;
}

} // namespace

void readCountTable(TableReader& table, const ColumnMap& map, ImportRun& run, TrackSet& counts) {
    using enum ColumnRole;

    requireColumn(table, map, {Gpus, GpuHours});
    requireColumn(table, map, {Time});
    const bool areAmounts = !map.has(Gpus);
    const int countColumn = areAmounts ? map[GpuHours] : map[Gpus];
    if (holdsUnit(table.head(), countColumn, "%")) {
        throw AmbiguousInput(Question::Columns,
                             Tr::tr("%1: column %2 holds percentages, not a number of GPUs.")
                                 .arg(table.name(), table.headers()[countColumn]),
                             "--column gpus=NAME / --column utilization=NAME");
    }
    const GpuFactors factors(table, map, run);
    const SubtotalRows subtotals(table, map, run);
    const bool areRunningTotals = areAmounts && holdRunningTotals(table, {countColumn}, map[Group], run);
    QList<int> labelColumns;
    for (int column = 0; column < table.headers().size(); ++column) {
        if (!map.columns.values().contains(column) && !holdsNumbers(table.head(), column)) {
            labelColumns << column;
        }
    }
    std::map<std::string, std::vector<CountRow>, std::less<>> groups;
    SampleClock clock;
    run.forEachRow(table, [&] {
        subtotals.check(table);
        const Instant instant = run.requiredTime(table, map[Time], map[Clock]);
        run.countHeldRow(table.name());
        quint64 labels = 0;
        for (const int column : labelColumns) {
            labels = hashOf(table.cell(column), labels);
        }
        const std::string group =
            std::string(table.cell(map[Group])).append("\n").append(table.cell(map[GpuType]));
        std::vector<CountRow>& rows = groups[group];
        rows.push_back({clock.seconds(hashOf(group, labels), instant), labels, std::nan(""), table.line()});

        rows.back().count =
            requiredCount(table, countColumn, maxGpusInRow * (areAmounts ? 1000 : 1)) * factors.ofRow(table);
    });
    clock.checkForClockChange(run.options());
    std::vector<Track> tracks;
    for (auto& [group, rows] : groups) {
        const QString name = QString::fromStdString(group);
        Track& track = tracks.emplace_back(trackOfCounts(name, std::move(rows), table, run));
        track.team = name.section('\n', 0, -2);
        track.model = name.section('\n', -1);
        for (double before = 0; Sample& sample : track.samples) {
            if (areRunningTotals && !std::isnan(sample.value)) {
                const double total = sample.value;
                sample.value -= total >= before ? before : 0;
                before = total;
            }
        }
    }
    if (std::ranges::all_of(tracks, [](const Track& track) { return track.samples.size() == 1; })) {
        run.warn(Tr::tr("The table has only one time, which was taken to last an hour."));
    }
    const double step =
        counts.addSource(std::move(tracks), TrackSet::Spacing::MayBeEvents, secondsPerHour, areAmounts);
    run.result().isCoarse = run.result().isCoarse || step > 20 * secondsPerHour;
}

void finishCounts(ImportRun& run, TrackSet& counts) {
    std::vector<TimeSpan> spans;
    std::vector<TimeSpan> covered;
    const std::vector<MergedTrack> tracks = counts.takeMerged();
    PartNames names;
    std::map<int, std::vector<TimeSpan>> byPart;
    for (const MergedTrack& track : tracks) {
        std::ranges::copy(
            track.spans,
            std::back_inserter(byPart[names.indexOf(track.model.toStdString(), track.team.toStdString())]));
        spans.insert(spans.end(), track.spans.begin(), track.spans.end());
        for (const TimeSpan& span : track.spans) {
            extendCover(covered, span);
        }
    }
    run.result().hours = seriesWithGapsSettled(covered, run);
    std::vector<UsagePart> parts = names.blankParts(run.result().hours);
    for (const auto& [part, own] : byPart) {
        parts[static_cast<std::size_t>(part)].hours.addStacked(own);
    }
    setParts(run.result(), std::move(parts));
    run.result().hours.addStacked(spans);
}

} // namespace waterline
