#pragma once

#include "core/base/table.h"

namespace waterline {

/// The steps of the main job, as rows of step and instruction.
[[nodiscard]] Table firstStepsTable();
/// Terms and their meanings, in the reader's alphabetical order.
[[nodiscard]] Table glossaryTable();

} // namespace waterline
