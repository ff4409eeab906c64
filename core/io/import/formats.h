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
/// The column of hosts, or another that tells apart the rows which have the same time and GPU; else -1.
[[nodiscard]] int hostOfRows(const TableReader& table, const ColumnMap& map, ImportRun& run);
/// The columns that are each one numbered GPU's utilization: "gpu0_util", "system.gpu.1.gpu".
[[nodiscard]] QList<int> numberedGpuColumns(const TableHead& head);
/// A column for each GPU: Grafana, Weights & Biases, and any table like them.
void readGrafana(TableReader& table, const ColumnMap& map, ImportRun& run, ActivityLog& log);
[[nodiscard]] bool isPrometheus(const TableSource& source);
void readPrometheus(const TableSource& source, const ProgressReport& report, ImportRun& run,
                    ActivityLog& log);

void readFocus(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readAwsCur(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readAzureCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readGoogleCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readOracleCost(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);
void readCostExplorer(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills);

} // namespace waterline
