#pragma once

#include "core/io/import/import_options.h"
#include "core/io/table/table_reader.h"

namespace waterline {

/// The user's answers about a job log. Columns go by name; an empty name means none.
struct JobLogOptions {
    ImportOptions reading;
    std::optional<QString> submitColumn;
    std::optional<QString> teamColumn;
    std::optional<QString> limitColumn;
};

/// Where a table has what a replay needs; -1 for what it lacks.
struct JobColumns {
    bool isSlurm = false;
    int submit = -1;
    int start = -1;
    int end = -1;
    int duration = -1;
    int suspended = -1;
    int gpus = -1;
    int nodes = -1;
    int id = -1;
    int team = -1; ///< never a column of users, unless it was asked for
    int limit = -1;
    int gpuType = -1;
    QStringList doubts;
};

/// Throws InputError, saying what is missing and how to export it.
[[nodiscard]] JobColumns jobColumnsOf(const TableReader& table, const JobLogOptions& options);

} // namespace waterline
