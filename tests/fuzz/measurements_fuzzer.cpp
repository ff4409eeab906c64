// A model's config.json, the output of nccl-tests and NCCL's debug log, with their diagnosis.
#include "core/base/errors.h"
#include "core/io/measurements/model_config.h"
#include "core/io/measurements/nccl_diagnosis.h"

#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace waterline;
    const QByteArray content(data, static_cast<qsizetype>(size));
    try {
        if (content.contains("\":")) {
            if (!(parseModelConfig(content).shape.parameters() > 0)) {
                std::abort();
            }
            return 0;
        }
        const NcclLog log = parseNcclLog(content);
        (void)diagnose(log,
                       {.gpu = acceleratorNamed(*builtInCatalog(), "H100 SXM"), .gpus = 8, .gpusPerNode = 8});
        if (!std::isfinite(measuredBusBandwidth(log, Cluster{acceleratorNamed(*builtInCatalog(), "H100")}))) {
            std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
