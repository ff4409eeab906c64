#pragma once

#include "core/io/import/import_run.h"
#include "core/io/import/usage_parts.h"

#include <unordered_map>

namespace waterline {

/// The runs of jobs from any number of files, each counted once.
class JobList {
public:
    explicit JobList(ImportRun& run) : m_run(run) {}

    /// `key` tells the run from others. If it `isUnique`, a repeat anywhere is the same run; otherwise only a
    /// repeat in another file is. Of two copies the longer is kept: the other was exported while it ran.
    void add(const TableReader& table, quint64 key, bool isUnique, const TimeSpan& job);
    /// A job that had not ended. It is counted up to the last time in its file.
    void addUnfinished(quint64 key, bool isUnique, double start, double gpus);
    /// The kind of GPU and the team of the jobs that are added next.
    void label(std::string_view gpu, std::string_view team) { m_part = m_partNames.indexOf(gpu, team); }
    /// For a repeat that the caller has left out itself.
    void countRepeat() { ++m_repeats; }
    /// Ends the current file.
    void closeSource(const TableReader& table);
    void finish();

private:
    struct Unfinished {
        quint64 key;
        bool isUnique;
        TimeSpan job;
        int part;
    };

    ImportRun& m_run;
    std::vector<TimeSpan> m_jobs;
    std::vector<quint8> m_partOfJob;
    PartNames m_partNames;
    int m_part = m_partNames.indexOf({}, {});
    std::unordered_map<quint64, std::size_t> m_positions;
    std::unordered_map<quint64, int> m_copiesInSource;
    std::vector<Unfinished> m_unfinished;
    std::optional<TimeSpan> m_sourceSpan;
    std::vector<TimeSpan> m_covered;
    int m_repeats = 0;
};

} // namespace waterline
