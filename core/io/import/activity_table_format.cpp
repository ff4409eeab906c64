#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/formats.h"
#include "core/io/import/sample_clock.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

std::optional<double> memoryGib(TableReader& table, int column, const QStringList& wordsOfName) {
    const auto amount = table.quantity(column, NumberKind::Whole);
    if (!amount) {
        return std::nullopt;
    }
    const auto isIn = [&](const char* unit) {
        return amount->unit.empty() ? wordsOfName.contains(unit) : amount->unit == unit;
    };
    if (isIn("gib") || isIn("gb") || isIn("gi")) {
        return amount->value;
    }
    return amount->value / (isIn("bytes") || isIn("b") ? 1024.0 * 1024 * 1024 : 1024);
}

/// Rows that name no GPU: those of one poll lie milliseconds apart, and each is another GPU.
std::vector<Track> splitByPoll(Track rows, ImportRun& run) {
    std::vector<double> waits;
    for (std::size_t index = 1; index < rows.samples.size(); ++index) {
        waits.push_back(std::abs(rows.samples[index].time - rows.samples[index - 1].time));
    }
    std::ranges::sort(waits);
    constexpr double longestPollSeconds = 0.5;
    const double usual = waits.empty() ? 1 : waits[(waits.size() - 1) / 2];
    const double betweenPolls = waits.empty() ? 1 : waits[waits.size() * 97 / 100];
    const bool isOnePoll = !waits.empty() && waits.size() < 16 && waits.back() < 0.05;
    if (!isOnePoll && (usual >= longestPollSeconds || usual * 5 >= betweenPolls)) {
        return {std::move(rows)};
    }
    const double threshold = isOnePoll ? 1 : std::min(betweenPolls / 2, 2 * longestPollSeconds);
    std::vector<Track> tracks;
    for (std::size_t index = 0, place = 0; index < rows.samples.size(); ++index) {
        const bool continues =
            index > 0 && std::abs(rows.samples[index].time - rows.samples[index - 1].time) < threshold;
        place = continues ? place + 1 : 0;
        if (place == tracks.size()) {
            tracks.push_back(
                {.name = rows.name + QString::number(place), .isUnique = false, .model = rows.model});
        }
        tracks[place].samples.push_back(rows.samples[index]);
    }
    run.warn(Tr::tr("The log names no GPUs: the rows of one poll were taken for different GPUs."));
    return tracks;
}

} // namespace

int hostOfRows(const TableReader& table, const ColumnMap& map, ImportRun& run) {
    using enum ColumnRole;
    const TableHead& head = table.head();
    const QList<int> known{map[Time], map[Clock], map[Host], map[Device]};
    if (!map.has(Time) || map.has(Host) || run.options().columns.contains(Host) ||
        !repeatsValues(head, known)) {
        return map[Host];
    }
    for (const int column : unusedColumns(head, map, ".*")) {
        const bool isName = !holdsNumbers(head, column) || columnWords(head.names[column]).contains("id");
        if (isName && !repeatsValues(head, known + QList{column})) {
            run.warn(Tr::tr("Rows of one time were told apart by column %1.").arg(head.names[column]));
            return column;
        }
    }
    if (map.has(Device) && !repeatsValues(head, known + QList{map[Utilization]})) {
        throw AmbiguousInput(
            Question::Columns,
            Tr::tr("%1: one GPU has several values at one time. They may be of different servers.")
                .arg(table.name()),
            "--column host=NAME");
    }
    return -1;
}

void readActivityTable(TableReader& table, const ColumnMap& map, ImportRun& run, ActivityLog& log) {
    using enum ColumnRole;
    requireColumn(table, map, {Utilization});
    if (!map.has(Time)) {
        run.warn(Tr::tr("The log has no times: its rows were taken to be one second apart."));
    }
    const int modelColumn =
        map.has(GpuType) ? map[GpuType]
                         : (run.result().format == ImportFormat::NvidiaSmi ? table.column({"name"}) : -1);
    const int hostColumn = hostOfRows(table, map, run);
    const QStringList memoryWords = columnWords(table.head().fullName(map[Memory]));
    std::map<std::string, Track> byGpu;
    SampleClock clock;
    SampleFolder folder;
    const auto fold = [&](bool hasEnded) {
        std::vector<Track*> all;
        std::ranges::transform(byGpu, std::back_inserter(all), [](auto& entry) { return &entry.second; });
        folder.fold(all, hasEnded);
    };
    // Without a column of GPUs the rows are still to be told apart, and without times their number is their
    // time.
    const bool canFold = map.has(Device) && map.has(Time);
    run.forEachRow(table, [&] {
        const std::string_view device = table.cell(map[Device]);
        const bool isUuid = device.starts_with("GPU-") && device.size() > 12;
        const std::string_view host = isUuid ? std::string_view() : table.cell(hostColumn);
        const std::string key = std::string(host).append(" ").append(device);
        const auto instant =
            map.has(Time) ? std::optional(run.requiredTime(table, map[Time], map[Clock])) : std::nullopt;
        const double value = table.number(map[Utilization]).value_or(std::nan(""));
        if (canFold && folder.isDue()) {
            fold(false);
        }
        run.countHeldRow(table.name());
        Track& track = byGpu[key];
        if (track.samples.empty()) {
            track = {.name = decodedCell(key),
                     .isUnique = isUuid || !host.empty(),
                     .model = table.text(modelColumn)};
        }
        track.samples.push_back(
            {instant ? clock.seconds(hashOf(key), *instant) : static_cast<double>(track.samples.size()),
             value});
        if (const auto memory = parseCellNumber(table.cell(map[Memory]))
                                    ? memoryGib(table, map[Memory], memoryWords)
                                    : std::nullopt) {
            log.seeMemory(*memory);
        }
    });
    clock.checkForClockChange(run.options());
    if (folder.hasFolded()) {
        fold(true);
    }
    run.result().isRelative = run.result().isRelative || !map.has(Time);
    std::vector<Track> tracks;
    for (auto& [key, track] : byGpu) {
        std::ranges::move(map.has(Device) || hostColumn != map[Host] ? std::vector{std::move(track)}
                                                                     : splitByPoll(std::move(track), run),
                          std::back_inserter(tracks));
    }
    const bool hasSigns = holdsUnit(table.head(), map[Utilization], "%");
    log.normalise(tracks,
                  hasSigns ? ActivityScale::Percent : scaleOfMetric(table.head().fullName(map[Utilization])));
    log.addSource(std::move(tracks));
}

} // namespace waterline
