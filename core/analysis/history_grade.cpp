#include "core/analysis/history_grade.h"

#include <numeric>

namespace waterline {

std::optional<HistoryGrade> historyGradeOf(const Model& model) {
    constexpr double leastShare = 0.25;
    const std::vector<WorkloadDemand>& demands = model.demand().workloads();
    const auto meanOf = [](const WorkloadDemand& demand) {
        return demand.peakGpus() * demand.utilization().fraction;
    };
    const double total = std::transform_reduce(demands.begin(), demands.end(), 0.0, std::plus(), meanOf);
    std::optional<HistoryGrade> worst;
    for (int index = 0; index < std::ssize(demands); ++index) {
        const WorkloadDemand& demand = demands[index];
        const bool isLog = demand.outlook() && model.scenario().defaults == Defaults::Typical &&
                           originOf(model.scenario().workloads[index], &MeasuredUse::hourlyGpus).kind ==
                               Origin::Kind::Measured;
        if ((isLog || demand.isForecast()) && meanOf(demand) >= leastShare * total) {
            // A history that is merely repeated has not earned its forecast's record.
            const auto grade =
                std::min(demand.outlook()->trackRecord().grade,
                         demand.isForecast() ? TrackRecord::Grade::Good : TrackRecord::Grade::Short);
            worst = !worst || grade < worst->grade ? HistoryGrade{index, grade} : worst;
        }
    }
    return worst;
}

} // namespace waterline
