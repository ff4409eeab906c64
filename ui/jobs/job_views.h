#pragma once

#include "ui/workspace/view_tab.h"

#include <functional>

namespace waterline {

/// The pages of the Capacity tab that show runs and queues.
void addJobViews(ViewTab& tab);

/// Asks for a job log. It goes into this measured workload, or with -1 into a new one; `done` follows.
void loadJobLog(QWidget* parent, Document& document, int workload, const std::function<void()>& done = {});

} // namespace waterline
