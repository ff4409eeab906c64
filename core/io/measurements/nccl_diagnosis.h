#pragma once

#include "core/base/table.h"
#include "core/io/measurements/nccl_log.h"
#include "core/performance/cluster.h"

namespace waterline {

struct NcclFinding {
    enum class Kind { TcpFallback, NoGpuDirect, LowBandwidth, HighLatency, WrongValues, Warning, RanApart };

    Kind kind;
    QString title;
    QString evidence;
    QString cause;
    QString nextCheck;
};

struct NcclDiagnosis {
    std::vector<NcclFinding> findings;
    Table comparison;     ///< measured against expected, size by size; without rows if there are no results
    QStringList notes;    ///< what could not be checked, and what was assumed
    bool isJudged = true; ///< false if it has results that could not be compared with any expectation
};

/// Judges a log against what nodes like `node` should reach on their fabric's line rate.
[[nodiscard]] NcclDiagnosis diagnose(const NcclLog& log, const Cluster& node);

} // namespace waterline
