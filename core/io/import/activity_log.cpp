#include "core/io/import/activity_log.h"

#include "core/base/tr.h"
#include "core/io/import/usage_parts.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

bool looksLikeFractions(const std::vector<Track>& tracks) {
    qint64 between = 0;
    qint64 above = 0;
    for (const Track& track : tracks) {
        for (const Sample& sample : track.samples) {
            between += sample.value > 0 && sample.value < 1 ? 1 : 0;
            above += sample.value > 1.001 && sample.value <= 100 ? 1 : 0;
        }
    }
    return between > 0 && above == 0;
}

void addWorkingHours(const MergedTrack& track, HourlySeries& working) {
    std::vector<TimeSpan> worked;
    for (const TimeSpan& span : track.spans) {
        if (span.level > 0) {
            extendCover(worked, wholeHoursOf(span));
        }
    }
    std::size_t first = 0;
    for (const TimeSpan& span : track.spans) {
        while (first < worked.size() && worked[first].end <= span.start) {
            ++first;
        }
        for (std::size_t index = first; index < worked.size() && worked[index].start < span.end; ++index) {
            working.add({std::max(span.start, worked[index].start), std::min(span.end, worked[index].end),
                         track.share});
        }
    }
}

} // namespace

void ActivityLog::normalise(std::vector<Track>& tracks, std::optional<ActivityScale> scaleOfFile) {
    auto scale = m_run.options().activityScale ? m_run.options().activityScale : scaleOfFile;
    if (!scale && looksLikeFractions(tracks)) {
        scale = ActivityScale::Fraction;
        m_run.warn(Tr::tr(
            "No value is above 1, so utilization was read as a fraction of 1 and not as a percentage."));
    }
    const double full = scale == ActivityScale::Fraction ? 1 : 100;
    for (Track& track : tracks) {
        for (Sample& sample : track.samples) {
            const bool isImpossible = sample.value < 0 || sample.value > full * 1.001;
            m_impossible += isImpossible ? 1 : 0;
            m_missing += std::isnan(sample.value) ? 1 : 0;
            sample.value = isImpossible ? std::nan("") : std::min(sample.value / full, 1.0);
        }
    }
}

void ActivityLog::addSource(std::vector<Track> tracks) {
    for (const Track& track : tracks) {
        m_silentGpus +=
            std::ranges::all_of(track.samples, [](const Sample& sample) { return std::isnan(sample.value); })
                ? 1
                : 0;
    }
    m_tracks.addSource(std::move(tracks), TrackSet::Spacing::Regular, 1);
}

void ActivityLog::finish() {
    const std::vector<MergedTrack> tracks = m_tracks.takeMerged();
    ImportResult& result = m_run.result();
    if (tracks.empty()) {
        throw errorAt(result.sources.front(),
                      m_impossible > 0
                          ? Tr::tr("Every value is outside the range of a GPU's utilization.")
                          : Tr::tr("Utilization is missing or [N/A] throughout, as it is with MIG on. Use "
                                   "the DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE instead."));
    }
    std::vector<TimeSpan> reporting;
    PartNames names;
    std::map<int, std::vector<TimeSpan>> reportingByPart;
    QSet<QString> slicedCards;
    int wholeCards = 0;
    for (const MergedTrack& track : tracks) {
        std::vector<TimeSpan> own;
        for (const TimeSpan& span : track.spans) {
            extendCover(own, {span.start, span.end, track.share});
        }
        reporting.insert(reporting.end(), own.begin(), own.end());
        std::ranges::copy(own,
                          std::back_inserter(reportingByPart[names.indexOf(track.model.toStdString(), {})]));
        if (track.card.isEmpty()) {
            ++wholeCards;
        } else {
            slicedCards.insert(track.card);
        }
    }
    result.hours = seriesWithGapsSettled(reporting, m_run);
    std::vector<UsagePart> parts = names.blankParts(result.hours);
    for (const auto& [index, spans] : reportingByPart) {
        UsagePart& part = parts[static_cast<std::size_t>(index)];
        part.busy = part.working = part.hours;
        part.hours.addStacked(spans);
    }
    ActivityTotals totals{.gpus = wholeCards + static_cast<int>(slicedCards.size()),
                          .peakMemoryGib = m_peakMemoryGib,
                          .busy = result.hours,
                          .working = result.hours};
    result.hours.addStacked(reporting);
    double sampled = 0;
    double busy = 0;
    for (const MergedTrack& track : tracks) {
        UsagePart& part = parts[static_cast<std::size_t>(names.indexOf(track.model.toStdString(), {}))];
        addWorkingHours(track, part.working);
        for (const TimeSpan& span : track.spans) {
            totals.busy.add({span.start, span.end, span.level * track.share});
            part.busy.add({span.start, span.end, span.level * track.share});
            const double weight = m_tracks.nominalSeconds(span) * track.share;
            sampled += weight;
            busy += weight * span.level;
        }
        addWorkingHours(track, totals.working);
    }
    totals.meanUtilization = busy / sampled;
    result.activity = std::move(totals);
    setParts(result, std::move(parts));
    if (m_silentGpus > 0) {
        m_run.warn(Tr::tr("%n GPU(s) never report their utilization, as with MIG on, and are missing from "
                          "every total. The DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE has them.",
                          nullptr, m_silentGpus));
    }
    if (m_impossible > 0) {
        m_run.warn(
            Tr::tr("%n impossible sample(s), outside 0 to 100 %, were left out.", nullptr, m_impossible));
    }
    if (m_missing > 0 &&
        result.format != ImportFormat::Grafana) { // Grafana pads every series with empty cells
        m_run.warn(Tr::tr("%n sample(s) without a value were left out.", nullptr, m_missing));
    }
}

std::optional<ActivityScale> scaleOfMetric(const QString& name) {
    const QString lower = name.toLower();
    if (lower.endsWith("_ratio")) {
        return ActivityScale::Fraction;
    }
    if (lower.contains('%') || lower.contains("percent") || lower.contains("dev_gpu_util") ||
        lower.contains("utilization.gpu")) {
        return ActivityScale::Percent;
    }
    const QStringList words = columnWords(name);
    const bool isFraction =
        lower.contains("fi_prof_") || words.contains("ratio") || words.contains("fraction");
    return isFraction ? std::optional(ActivityScale::Fraction) : std::nullopt;
}

} // namespace waterline
