#pragma once

#include "core/io/import/column_map.h"
#include "core/io/import/import_run.h"

#include <array>
#include <unordered_map>

namespace waterline {

/// Inference requests from any number of tables. A request that an earlier file has is counted once.
class RequestLog {
public:
    explicit RequestLog(ImportRun& run) : m_run(run) {}

    void read(TableReader& table, const ColumnMap& map);
    void finish();

private:
    /// How often a request appears in the file being read, and at most in any one.
    struct Copies {
        int source = 0;
        int inSource = 0;
        int counted = 0;
    };

    bool isRepeat(quint64 request);
    /// The output tokens that earlier rows with this row's id have had, if there were any.
    std::optional<double> outputSoFar(const TableReader& table, int idColumn, double input, double output);

    ImportRun& m_run;
    RequestTotals m_totals;
    std::map<double, double> m_requestsByHour;
    std::vector<TimeSpan> m_covered;
    std::unordered_map<quint64, Copies> m_copies;
    /// The tokens of the latest ids, and of those before them. Rows of one request lie close together.
    std::array<std::unordered_map<quint64, std::pair<double, double>>, 2> m_recent;
    int m_repeatedIds = 0;
    bool m_rowsAreSums = false;
    int m_repeats = 0;
};

} // namespace waterline
