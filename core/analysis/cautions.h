#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// What a verdict rests on, and the reader should check. `subject` is a supply unless it says otherwise.
enum class Doubt {
    Unservable,         ///< `value` of `limit` GPU-hours
    WeakHistory,        ///< of the workload `subject`
    GrowthOutsideRange, ///< the same; the history supports `value` to `limit`
    BaselineIncomplete, ///< the option `subject`
    BaselineRuledOut,
    GrantUnspent,     ///< `value` of `limit`
    OwedAfterHorizon, ///< `value`
    FileWarning,      ///< `detail`, of the workload `subject`
    UnequalSpeeds,
    UnequalTrends,
    OldPrice, ///< of the date `detail`
    EstimatedPrice,
    OtherGpusPrice, ///< that of the GPU `detail`
    UnlistedOffer,  ///< `detail`
    MatchedGpu,     ///< `detail` as written; without a subject, the reference GPU
    MatchedModel,   ///< `detail` as written, in the workload `subject`
    AssumedRate,    ///< `value` for a GPU-hour, of the workload `subject`
    RateDiffers,    ///< it costs `value` for a GPU-hour, and `limit` is paid today
    UnmeasuredGpu,
    UnmeasuredModel, ///< of the workload `subject`
    BeyondContext,   ///< the workload `subject` has `value` tokens, and its model takes `limit`
    SlowFirstToken,  ///< the workload `subject` waits `value` seconds, under no target of the user's
    WaitsInCloud,
    MustReserve, ///< for runs of `value` GPUs
    NoOfferFits,
    DoubtedPrice, ///< for the reason `detail`, untranslated
    OwnRoom,
    UnlistedCluster,
    WholeNodes,   ///< add the share `value`
    UnusualPrice, ///< of `value`, for the input `detail`
    StartHasPassed,
};

using Caution = Finding<Doubt>;

/// The gravest first.
[[nodiscard]] std::vector<Caution> cautionsOf(const Evaluation& evaluation, QDate today);

/// The supplies whose hardware serves the recommendation, the baseline or the runner-up.
[[nodiscard]] std::vector<int> comparedHardware(const Evaluation& evaluation);

/// The least and the greatest speed of a supply, over the workloads that can run on it.
[[nodiscard]] Range speedsOf(const Model& model, int supply);

} // namespace waterline
