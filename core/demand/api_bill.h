#pragma once

#include "core/scenario/scenario.h"

namespace waterline {

/// What a hosted API charges today.
struct ApiBill {
    Money perMonth;
    Money perMillionInputTokens;
    Money perMillionOutputTokens;
};

/// Gives an inference service the traffic that the bill pays for at its present lengths, and has the options
/// that carry on as today use that API. Throws InputError.
void adoptApiBill(Scenario& scenario, int workload, const ApiBill& bill);

} // namespace waterline
