#include "core/base/tr.h"
#include "core/io/import/converted_logs.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/import/slurm_resources.h"
#include "core/io/table/made_rows.h"

#include <QJsonObject>

namespace waterline {

namespace {

/// Empty where it holds a slice of unknown size. A request for GPUs must equal the limit, so either will do.
std::optional<double> gpusOfContainer(const QJsonValue& container, const QString& model) {
    QJsonObject resources = container["resources"]["limits"].toObject();
    const QJsonObject requests = container["resources"]["requests"].toObject();
    for (auto entry = requests.begin(); entry != requests.end(); ++entry) {
        resources.insert(entry.key(), entry.value());
    }
    double gpus = 0;
    for (auto entry = resources.constBegin(); entry != resources.constEnd(); ++entry) {
        const QString resource = entry.key().section('/', 1);
        const double count = jsonCell(entry.value()).toDouble();
        if (count > 0 &&
            (resource.endsWith(".shared") || resource.contains("gpumem") || resource.contains("gpu-mem"))) {
            return std::nullopt;
        }
        if (resource == "gpu" || resource.startsWith("mig-") ||
            (entry.key().startsWith("nvidia.com/") && !catalogGpuLike(resource).isEmpty())) {
            gpus += count * migShare(resource, model);
        }
    }
    return gpus;
}

/// Containers run together, and those that initialise the pod one by one before them.
QString gpusOfPod(const QJsonValue& spec, const QString& model) {
    double running = 0;
    double initialising = 0;
    for (const bool isInit : {false, true}) {
        for (const auto& container : spec[isInit ? "initContainers" : "containers"].toArray()) {
            const auto gpus = gpusOfContainer(container, model);
            if (!gpus) {
                return Tr::tr("a shared GPU");
            }
            running += isInit ? 0 : *gpus;
            initialising = std::max(initialising, isInit ? *gpus : 0);
        }
    }
    return QString::number(std::max(running, initialising), 'g', 15);
}

/// Empty while it runs. All times are in UTC and of one form, so they sort as text.
QString endOfPod(const QJsonValue& status) {
    if (status["phase"] != "Succeeded" && status["phase"] != "Failed") {
        return {};
    }
    QString end;
    for (const char* list : {"containerStatuses", "initContainerStatuses"}) {
        for (const auto& each : status[list].toArray()) {
            end = std::max(end, QJsonValue(each)["state"]["terminated"]["finishedAt"].toString());
        }
    }
    if (end.isEmpty()) { // as when it was evicted
        for (const auto& each : status["conditions"].toArray()) {
            end = std::max(end, QJsonValue(each)["lastTransitionTime"].toString());
        }
    }
    return end.isEmpty() ? status["phase"].toString() : end;
}

class KubernetesRows : public MadeRows {
public:
    KubernetesRows(Bytes text, const QString& name)
        : MadeRows(madeJobColumns()), m_tokens(std::move(text), name), m_name(name) {}

private:
    bool readOn() override {
        const JsonToken first = m_tokens.depth() < 2 ? JsonToken::EndArray : m_tokens.next();
        if (first == JsonToken::EndArray || first == JsonToken::EndObject) {
            return enterJsonMember(m_tokens, "items");
        }
        const qint64 line = m_tokens.line();
        const QJsonValue pod = jsonValueFrom(m_tokens, first, m_name);
        const QJsonValue about = pod["metadata"];
        const QJsonValue selector = pod["spec"]["nodeSelector"];
        const QString model = selector["nvidia.com/gpu.product"].toString(
            selector["cloud.google.com/gke-accelerator"].toString());
        const QString gpus = gpusOfPod(pod["spec"], model);
        const QString start = pod["status"]["startTime"].toString();
        // System pods have run for months, and must not stretch the period.
        if (!start.isEmpty() && gpus != "0") {
            const QString team = about["namespace"].toString();
            add({about["uid"].toString(team + '/' + about["name"].toString()),
                 start,
                 endOfPod(pod["status"]),
                 {},
                 gpus,
                 model,
                 team,
                 about["creationTimestamp"].toString()},
                line);
        }
        return true;
    }

    JsonTokens m_tokens;
    QString m_name;
};

} // namespace

Rows kubernetesRows(Bytes text, const QString& name) {
    return std::make_unique<KubernetesRows>(std::move(text), name);
}

} // namespace waterline
