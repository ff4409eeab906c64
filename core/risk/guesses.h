#pragma once

#include "core/analysis/evaluation.h"

#include <vector>

namespace waterline {

/// An input that is not the company's own, and how far a plausible error in it moves the answer.
struct Guess {
    InputRef input;
    Money swing; ///< of the recommendation's cost, plus that of its lead
};

/// The three with the largest swing, or as many as have any. Throws Cancelled.
[[nodiscard]] std::vector<Guess> guessesWorthReplacing(const Evaluation& evaluation,
                                                       Progress* progress = nullptr);

} // namespace waterline
