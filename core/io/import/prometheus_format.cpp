#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/formats.h"
#include "core/io/import/prometheus_answer.h"
#include "core/io/import/slurm_resources.h"

#include <QRegularExpression>

#include <cmath>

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
                                      "gr_engine_active|gfx_activity", "sm_active"};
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
    run.result().gpuModel = model.isEmpty() ? run.result().gpuModel : model;
    if (card.isEmpty()) {
        run.warn(Tr::tr("A series without a UUID or gpu label was taken for one GPU. Query without sum or "
                        "avg across GPUs."));
    }
    const QString whole = card.isEmpty() ? series.labels.values().join(' ') : card;
    return {.name = whole + '/' + series.labels.value("gpu_i_id") + profile,
            .card = whole,
            .share = migShare(profile, model),
            .samples = std::move(series.samples)};
}

void refuseUnusable(const PrometheusAnswer& answer, const QString& name) {
    const QString advice =
        Tr::tr("Use query_range with avg_over_time(DCGM_FI_DEV_GPU_UTIL[1h]) at a step of 1h.");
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
        log.addSource(std::move(entry.value()));
    }
}

} // namespace waterline
