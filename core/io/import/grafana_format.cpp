#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/formats.h"
#include "core/io/import/sample_clock.h"
#include "core/io/table/table_limits.h"
#include "core/risk/sample.h"

#include <QRegularExpression>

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

void readGrafana(TableReader& table, const ColumnMap& map, ImportRun& run, ActivityLog& log) {
    static const QRegularExpression otherQuantity(R"(temp|power|clock|fb_|mem|\b(avg|average|mean|total)\b)",
                                                  QRegularExpression::CaseInsensitiveOption);
    requireColumn(table, map, {ColumnRole::Time});
    QList<int> columns;
    std::vector<Track> tracks;
    std::optional<ActivityScale> scale;
    for (int column = 0; column < table.headers().size(); ++column) {
        const QString& name = table.headers()[column];
        if (column == map[ColumnRole::Time] || name.isEmpty()) {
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
    SampleClock clock;
    run.forEachRow(table, [&] {
        const double time = clock.seconds(0, run.requiredTime(table, map[ColumnRole::Time]));
        for (std::size_t index = 0; index < tracks.size(); ++index) {
            std::vector<Sample>& samples = tracks[index].samples;
            const auto value = table.number(columns[static_cast<qsizetype>(index)]);
            // The first series keeps every time, so that the step shows however sparse the others are.
            if (value || index == 0) {
                run.countHeldRow(table.name());
                samples.push_back({time, value.value_or(std::nan(""))});
            }
        }
    });
    clock.checkForClockChange(run.options());
    if (tracks.size() == 1) {
        run.warn(Tr::tr(
            "The one series was taken for one GPU. If it is an average, export a series for each GPU."));
    }
    log.normalise(tracks, scale);
    log.addSource(std::move(tracks));
}

} // namespace waterline
