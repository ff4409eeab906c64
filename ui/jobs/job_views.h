#pragma once

#include "ui/workspace/view_tab.h"

namespace waterline {

/// The pages of the Capacity tab that show runs and queues.
void addJobViews(ViewTab& tab);

} // namespace waterline
