#pragma once

#include "core/analysis/evaluation.h"
#include "ui/report/content.h"

namespace waterline {

/// For each workload with a job log: waiting time against cost, the teams, and the replay's error.
void describeQueues(Content& content, const EvaluationPtr& evaluation);

} // namespace waterline
