#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/formats.h"
#include "core/io/import/prometheus_answer.h"
#include "core/io/import/slurm_resources.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace waterline {
namespace {

QString firstLabel(const PrometheusSeries& series, const QStringList& names) {
    for (const QString& name : names) {
        if (const QString value = series.labels.value(name); !value.isEmpty()) {
            return value;
        }
    }
    return {};
}

/// Of several measures of one GPU's activity the lowest rank is used. Empty for any other metric.
std::optional<int> activityRank(const QString& metric) {
    // Functions such as avg_over_time drop the name.
    static const QStringList patterns{"gpu_util|utilization_gpu|duty_cycle|^$",
                                      "gr_engine_(active|util)|gfx_activity", "sm_(active|util)"};
    for (int rank = 0; rank < patterns.size(); ++rank) {
        if (metric.contains(QRegularExpression(patterns[rank], QRegularExpression::CaseInsensitiveOption))) {
            return rank;
        }
    }
    return std::nullopt;
}

/// A new pod starts a new series for the same GPU, so only the labels of the hardware name it.
QString cardOf(const PrometheusSeries& series) {
    const QString uuid = firstLabel(series, {"uuid", "gpu_uuid"});
    const QString host = firstLabel(series, {"hostname", "node", "kubernetes_node", "host", "instance"});
    const QString index =
        firstLabel(series, {"gpu", "device", "gpu_id", "minor_number", "index", "pci_bus_id"});
    return !uuid.isEmpty() ? uuid : (index.isEmpty() ? QString() : host + ' ' + index);
}

Track trackOfSeries(PrometheusSeries& series, ImportRun& run) {
    const QString card = cardOf(series);
    const QString profile = series.labels.value("gpu_i_profile");
    const QString model = series.labels.value("modelname");

    if (card.isEmpty()) {
        run.warn(Tr::tr("A series without a UUID or gpu label was taken for one GPU. Query without sum or "
                        "avg across GPUs."));
    }
    const QString whole = card.isEmpty() ? series.labels.values().join(' ') : card;
    return {.name = whole + '/' + series.labels.value("gpu_i_id") + profile,
            .card = whole,
            .share = migShare(profile, model),
            .samples = std::move(series.samples),
            .model = model};
}

/// Joins the series of each GPU. A pod that ends as another starts overlaps it for a moment; series that
/// disagree for longer were each averaged over a different part of the step.
std::vector<Track> joinedByGpu(std::vector<Track> tracks, const QString& name, const ImportRun& run) {
    std::map<QString, Track> byGpu;
    for (Track& track : tracks) {
        const std::vector<Sample> samples = std::exchange(track.samples, {});
        std::ranges::copy(samples,
                          std::back_inserter(byGpu.try_emplace(track.name, track).first->second.samples));
    }
    tracks.clear();
    for (auto& [gpu, track] : byGpu) {
        std::ranges::stable_sort(track.samples, {}, &Sample::time);
        std::vector<Sample> highest;
        std::vector<Sample> lowest;
        for (const Sample& sample : track.samples) {
            if (highest.empty() || highest.back().time != sample.time) {
                highest.push_back(sample);
                lowest.push_back(sample);
            }
            highest.back().value = std::fmax(highest.back().value, sample.value);
            lowest.back().value = std::fmin(lowest.back().value, sample.value);
        }
        double spread = 0;
        for (std::size_t index = 0; index < highest.size(); ++index) {
            spread += std::fmax(highest[index].value - lowest[index].value, 0.0);
        }
        constexpr double mostOnAverage = 0.05;
        const bool takesLowest = spread > mostOnAverage * static_cast<double>(highest.size()) &&
                                 run.ask("series",
                                         Tr::tr("%1: the series of %2 disagree at the same times, so its "
                                                "utilization cannot be told. This query gives it: %3")
                                             .arg(name, track.card, recommendedDcgmQuery()),
                                         {{"highest", Tr::tr("Take the highest value")},
                                          {"lowest", Tr::tr("Take the lowest value")}}) == "lowest";
        track.samples = takesLowest ? lowest : highest;
        tracks.push_back(std::move(track));
    }
    return tracks;
}

/// A mean over an hour, which has lost its metric's name, stands at the end of that hour.
void moveToStartOfHour(std::vector<Track>& tracks) {
    for (Track& track : tracks) {
        if (track.samples.size() > 1 &&
            std::fmod(track.samples[1].time - track.samples[0].time, secondsPerHour) == 0) {
            std::ranges::for_each(track.samples, [](Sample& sample) { sample.time -= secondsPerHour; });
        }
    }
}

void refuseUnusable(const PrometheusAnswer& answer, const QString& name) {
    const QString advice = Tr::tr("Use query_range with %1 at a step of 1h.").arg(recommendedDcgmQuery());
    if (!answer.error.isEmpty()) {
        throw errorAt(name,
                      Tr::tr("Prometheus answered with an error: “%1”.").arg(answer.error) + ' ' + advice);
    }
    if (answer.series.empty() && answer.hasInstantValues) {
        throw errorAt(name, Tr::tr("This is one instant, not a range of time.") + ' ' + advice);
    }
    if (answer.series.empty()) {
        throw NotATable(
            name,
            Tr::tr("The result is empty: the query matched nothing. Check the metric's name and the dates."));
    }
}

void seeMemoryIn(const PrometheusSeries& series, double unitsInGib, ActivityLog& log) {
    for (const Sample& sample : series.samples) {
        if (sample.value >= 0 && sample.value / unitsInGib < 10'000) {
            log.seeMemory(sample.value / unitsInGib);
        }
    }
}

} // namespace

bool isPrometheus(const TableSource& source) {
    static const QRegularExpression mark(
        R"re("(resultType|errorType)"\s*:|"metric"\s*:\s*\{|^\s*\[\s*\]\s*$)re",
        QRegularExpression::CaseInsensitiveOption);
    return source.openJson && QString::fromLatin1(source.openJson({})->take(1 << 20)).contains(mark);
}

void readPrometheus(const TableSource& source, const ProgressReport& report, ImportRun& run,
                    ActivityLog& log) {
    if (!source.openJson) {
        throw NotATable(source.name, Tr::tr("This is not the JSON that Prometheus answers with."));
    }
    PrometheusAnswer answer = readPrometheusAnswer(source, report, run);
    refuseUnusable(answer, source.name);
    QHash<QString, std::optional<int>> ranks;
    QHash<QString, int> bestRankOfCard;
    for (const PrometheusSeries& series : answer.series) {
        const QString metric = series.labels.value("__name__");
        if (!ranks.contains(metric)) {
            ranks[metric] = activityRank(metric);
        }
        if (const auto rank = ranks[metric]) {
            bestRankOfCard[cardOf(series)] = std::min(*rank, bestRankOfCard.value(cardOf(series), *rank));
        }
    }
    QMap<QString, std::vector<Track>> byMetric;
    for (PrometheusSeries& series : answer.series) {
        const QString metric = series.labels.value("__name__");
        if (metric.endsWith("fb_used", Qt::CaseInsensitive) || metric.endsWith("memory_used_bytes")) {
            seeMemoryIn(series, metric.endsWith("bytes") ? 1024.0 * 1024 * 1024 : 1024, log);
        } else if (ranks[metric] && ranks[metric] == bestRankOfCard[cardOf(series)]) {
            byMetric[metric].push_back(trackOfSeries(series, run));
        } else {
            run.warn(Tr::tr("The metric %1 was not used.").arg(metric));
        }
    }
    if (byMetric.isEmpty() && !run.hasManySources()) {
        throw errorAt(source.name, Tr::tr("The metric %1 is not GPU utilization. Query DCGM_FI_DEV_GPU_UTIL.")
                                       .arg(answer.series.front().labels.value("__name__")));
    }
    for (auto entry = byMetric.begin(); entry != byMetric.end(); ++entry) {
        log.normalise(entry.value(), scaleOfMetric(entry.key()));
        if (entry.key().isEmpty()) {
            moveToStartOfHour(entry.value());
        }
        log.addSource(joinedByGpu(std::move(entry.value()), source.name, run));
    }
}

} // namespace waterline
