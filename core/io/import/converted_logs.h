#pragma once

#include "core/io/import/import_format.h"
#include "core/io/table/table_source.h"

namespace waterline {

// Logs and documents that are no tables. Each is turned into the rows of one, which the reader of its kind
// then takes.

struct ConvertedLog {
    ImportFormat format;
    TableSource table;
};

/// Empty unless the start of the file is that of such a log.
[[nodiscard]] std::optional<ConvertedLog> convertedLog(const TableSource& source);

[[nodiscard]] Rows pbsLogRows(Bytes text, const QString& name);
[[nodiscard]] Rows pbsJsonRows(Bytes text, const QString& name);
[[nodiscard]] Rows kubernetesRows(Bytes text, const QString& name);
[[nodiscard]] Rows sreportRows(Bytes text, const QString& name);
/// `nvidia-smi dmon`
[[nodiscard]] Rows dmonRows(Bytes text, const QString& name);
/// What `nvidia-smi -l` draws.
[[nodiscard]] Rows smiScreenRows(Bytes text, const QString& name);
/// What the usage APIs of OpenAI and Anthropic answer with.
[[nodiscard]] Rows usageBucketRows(Bytes text, const QString& name);

/// The header of the rows that the logs of jobs give.
[[nodiscard]] inline QStringList madeJobColumns() {
    return {"job_id", "start", "end", "duration_seconds", "gpus", "gpu_type", "team", "submit"};
}

} // namespace waterline
