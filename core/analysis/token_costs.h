#pragma once

#include "core/analysis/inference_study.h"

#include <optional>
#include <vector>

namespace waterline {

// What a million tokens cost, input and output together, on hardware and at a hosted API.

struct TokenCostPoint {
    double tokensPerSecond = 0; ///< for each user
    Money cost;
};

/// For each GPU, the offer that can take the service at the least cost.
[[nodiscard]] std::vector<const InferenceSite*> cheapestSiteOfEachGpu(const InferenceStudy& study);
/// With the best replica at the planned load and no spare one. Empty if no replica is so fast.
[[nodiscard]] std::optional<TokenCostPoint> tokenCostAt(const InferenceStudy& study,
                                                        const InferenceSite& site, double tokensPerSecond);
/// The same from slow to as fast as the GPU can be.
[[nodiscard]] std::vector<TokenCostPoint> tokenCostCurve(const InferenceStudy& study,
                                                         const InferenceSite& site);
/// At the scenario's cheapest hosted API, if it has one.
[[nodiscard]] std::optional<Money> apiTokenCost(const InferenceStudy& study);
/// The fewest tokens a month for which this site costs no more than `apiCost` a million, with traffic of the
/// service's shape. Hardware that is not paid by the hour is held all week for the busiest hour. Empty if
/// there is no such volume.
[[nodiscard]] std::optional<double> breakEvenTokensPerMonth(const InferenceStudy& study,
                                                            const InferenceSite& site, Money apiCost);

} // namespace waterline
