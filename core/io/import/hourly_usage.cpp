#include "core/io/import/hourly_usage.h"

#include "core/base/tr.h"
#include "core/io/import/importer.h"

namespace waterline {

std::vector<double> readHourlyGpus(const QString& path) {
    const ImportResult result = importFiles({path});
    if (result.requests || !result.offers.empty() || (result.bill && result.bill->gpuHours <= 0)) {
        throw errorAt(result.sources.front(),
                      Tr::tr("This file (%1) has no GPU usage.").arg(formatInfo(result.format).label));
    }
    return result.hours.filled();
}

} // namespace waterline
