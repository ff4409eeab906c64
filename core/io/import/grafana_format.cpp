#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/formats.h"
#include "core/io/import/sample_clock.h"
#include "core/io/table/table_limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

/// A legend may be a whole set of labels, in which case the UUID is the GPU and the pod is noise.
Track trackOfLegend(const QString& legend) {
    static const QRegularExpression uuid("GPU-[0-9a-f]{8}[0-9a-f-]*",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pod(R"re((?:exported_)?(?:pod|container|namespace)="[^"]*",? ?)re");
    const auto match = uuid.match(legend);
    const QString name = match.hasMatch() ? match.captured() : QString(legend).remove(pod);
    return {.name = name, .isUnique = match.hasMatch() || name != legend};
}

} // namespace

QList<int> numberedGpuColumns(const TableHead& head) {
    static const QRegularExpression numbered(
        R"((?:^| )(?<!process )(?:gpu|card) ?\d+ (?:gpu )?(?:gpu|util\w*|use|usage|load|busy)(?: (?:%|pct|percent))?$)");
    QList<int> columns;
    for (int column = 0; column < head.names.size(); ++column) {
        if (columnWords(head.names[column]).join(' ').contains(numbered)) {
            columns << column;
        }
    }
    return columns;
}

void readGrafana(TableReader& table, const ColumnMap& map, ImportRun& run, ActivityLog& log) {
    static const QRegularExpression otherQuantity(R"(temp|power|clock|fb_|mem|\b(avg|average|mean|total)\b)",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QList<int> numbered = numberedGpuColumns(table.head());
    const bool hasTimes = map.has(ColumnRole::Time);
    if (numbered.isEmpty()) {
        requireColumn(table, map, {ColumnRole::Time});
    } else if (!hasTimes) {
        run.warn(Tr::tr("The log has no times: its rows were taken to be one second apart."));
        run.result().isRelative = true;
    }
    table.assumeTimeUnit(1);
    const int host = hostOfRows(table, map, run);
    QList<int> columns;
    std::vector<Track> tracks;
    std::optional<ActivityScale> scale;
    for (int column = 0; column < table.headers().size(); ++column) {
        const QString& name = table.headers()[column];
        if (column == map[ColumnRole::Time] || column == host || name.isEmpty() ||
            (!numbered.isEmpty() && !numbered.contains(column))) {
            continue;
        }
        const bool isOther = name.section('{', 0, 0).contains(otherQuantity) && table.headers().size() > 2;
        if (isOther || !holdsNumbers(table.head(), column)) {
            run.warn(Tr::tr("Column %1 was not taken for a GPU's utilization.").arg(name));
            continue;
        }
        columns << column;
        tracks.push_back(trackOfLegend(name));
        scale = holdsUnit(table.head(), column, "%") ? ActivityScale::Percent
                                                     : (scale ? scale : scaleOfMetric(name));
    }
    if (run.result().format == ImportFormat::Wandb) {
        scale = ActivityScale::Percent;
    }
    SampleClock clock;
    std::map<std::string, std::vector<Track>, std::less<>> byHost;
    SampleFolder folder;
    const auto fold = [&](bool hasEnded) {
        std::vector<Track*> all;
        for (auto& [name, own] : byHost) {
            std::ranges::transform(own, std::back_inserter(all), [](Track& track) { return &track; });
        }
        folder.fold(all, hasEnded);
    };
    run.forEachRow(table, [&] {
        const std::string_view name = table.cell(host);
        std::vector<Track>& own = byHost.try_emplace(std::string(name), tracks).first->second;
        const double time = hasTimes
                                ? clock.seconds(hashOf(name), run.requiredTime(table, map[ColumnRole::Time]))
                                : static_cast<double>(table.line());
        for (std::size_t index = 0; index < own.size(); ++index) {
            const auto value = table.number(columns[static_cast<qsizetype>(index)]);
            // The first series keeps every time, so that the step shows however sparse the others are.
            // Weights & Biases has rows of other metrics in between.
            if (value || (index == 0 && numbered.isEmpty())) {
                if (folder.isDue()) {
                    fold(false);
                }
                run.countHeldRow(table.name());
                own[index].samples.push_back({time, value.value_or(std::nan(""))});
            }
        }
    });
    clock.checkForClockChange(run.options());
    if (folder.hasFolded()) {
        fold(true);
    }
    tracks.clear();
    for (auto& [name, own] : byHost) {
        for (Track& track : own) {
            track.name.prepend(QString::fromStdString(name));
            track.isUnique = track.isUnique || !name.empty();
            tracks.push_back(std::move(track));
        }
    }
    std::erase_if(tracks, [](const Track& track) { return track.samples.empty(); });
    if (tracks.size() == 1 && numbered.isEmpty()) {
        run.warn(Tr::tr(
            "The one series was taken for one GPU. If it is an average, export a series for each GPU."));
    }
    log.normalise(tracks, scale);
    log.addSource(std::move(tracks));
}

} // namespace waterline
