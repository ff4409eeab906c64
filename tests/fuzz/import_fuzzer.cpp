// Whole imports. A form feed parts the input into two files, so that merging is reached too.
#include "core/io/import/import_tables.h"
#include "core/io/import/importer.h"

#include <algorithm>
#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace waterline;
    try {
        std::vector<TableSource> sources;
        for (const QByteArray& file : QByteArray(data, static_cast<qsizetype>(size)).split('\f').mid(0, 2)) {
            std::ranges::move(tableSources("fuzz", file), std::back_inserter(sources));
        }
        const ImportResult result = importTables(sources);
        const auto isDemand = [](double gpus) { return std::isfinite(gpus) && gpus >= 0; };
        const double utilization = result.activity ? result.activity->meanUtilization : 0;
        if (!std::ranges::all_of(result.hours.filled(), isDemand) ||
            !(utilization >= 0 && utilization <= 1)) {
            std::abort();
        }
        (void)importTotalsTable(result);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
