#pragma once

#include "core/base/progress.h"

#include <functional>

namespace waterline {

/// Calls `work` once for each index from 0 up to `count`, in no set order, on `threads` threads (0 for one
/// a core). Rethrows what it throws, and throws Cancelled if `progress` is cancelled.
void inParallel(int count, const std::function<void(int)>& work, Progress* progress = nullptr,
                int threads = 0);

} // namespace waterline
