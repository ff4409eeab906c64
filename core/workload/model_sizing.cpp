#include "core/workload/model_sizing.h"

#include "core/base/errors.h"

namespace waterline {

std::shared_ptr<const ModelSizing> sizeModelWork(const Scenario& /*scenario*/, const Workload& /*workload*/) {
    throw InputError("Not built yet.");
}

} // namespace waterline
