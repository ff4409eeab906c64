#include "core/scenario/assumptions.h"

namespace waterline {

void assumeForModelWork(Assumptions& /*assume*/, const Workload& /*workload*/) {}

void assumeForFabric(Assumptions& /*assume*/, const Supply& /*supply*/, const Offer* /*offer*/) {}

} // namespace waterline
