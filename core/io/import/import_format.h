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

} // namespace waterline
