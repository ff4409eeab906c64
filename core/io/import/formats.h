#pragma once

#include "core/io/import/column_map.h"
#include "core/io/import/import_run.h"

// One reader for each format. Each adds a table to what collects its kind.
namespace waterline {

class ActivityLog;
class BillBook;
class JobList;
class TrackSet;

void readSlurm(TableReader& table, const ColumnMap& map, ImportRun& run, JobList& jobs);
void readJobTable(TableReader& table, const ColumnMap& map, ImportRun& run, JobList& jobs);

void readCountTable(TableReader& table, const ColumnMap& map, ImportRun& run, TrackSet& counts);
void finishCounts(ImportRun& run, TrackSet& counts);

/// A row for each GPU and time: nvidia-smi, and any table like it.
void readActivityTable(TableReader& table, const ColumnMap& map, ImportRun& run, ActivityLog& log);
void readGrafana(TableReader& table, const ColumnMap& map, ImportRun& run, ActivityLog& log);
[[nodiscard]] bool isPrometheus(const TableSource& source);
void readPrometheus(const TableSource& source, const ProgressReport& report, ImportRun& run,
                    ActivityLog& log);

void readFocus(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readAwsCur(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readAzureCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);

} // namespace waterline
