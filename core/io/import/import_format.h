#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace waterline {

enum class ImportFormat {
    Slurm,
    NvidiaSmi,
    Prometheus,
    Grafana,
    Focus,
    AwsCur,
    AzureCost,
    GpuCounts,
    GpuActivity,
    Jobs,
    Requests,
    PriceList,
    Pbs,
    Kubernetes,
    Sreport,
    AmdSmi,
    Wandb,
    GoogleCost,
    OracleCost,
    CostExplorer,
};

/// What a format measures. Only files of one kind can be merged.
enum class ImportKind { Jobs, Counts, Activity, Bill, Requests, Offers };

struct FormatInfo {
    ImportFormat format;
    ImportKind kind;
    QString key; ///< in `--format` and in JSON
    QString label;
    QString howToExport;
    QString example; ///< a command, a query or a header line; not translated
};

[[nodiscard]] std::vector<FormatInfo> importFormats();
[[nodiscard]] FormatInfo formatInfo(ImportFormat format);

/// Each GPU's hourly mean. The series of one GPU are joined first, since a new pod starts a new one.
[[nodiscard]] inline QString recommendedDcgmQuery() {
    return "avg_over_time((max by (UUID, modelName) (DCGM_FI_DEV_GPU_UTIL))[1h:1m])";
}

} // namespace waterline
