#pragma once

#include "core/risk/confidence.h"
#include "core/risk/downsides.h"
#include "core/risk/tornado.h"
#include "core/risk/walk_away.h"
#include "core/risk/ways_to_sign.h"

#include <QJsonObject>

namespace waterline {

/// The risk analysis of one evaluation in one piece, for the report and the command.
struct RiskStudy {
    EvaluationPtr evaluation;
    Odds odds;
    Confidence confidence;
    std::vector<WalkAway> walkAways;
    Tornado tornado;
    std::vector<Downside> downsides;
    WaysToSign ways;
};

/// Throws Cancelled.
[[nodiscard]] RiskStudy studyRisk(const EvaluationPtr& evaluation, Sampling sampling,
                                  Progress* progress = nullptr);

} // namespace waterline
