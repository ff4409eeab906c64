#pragma once

#include "core/scenario/scenario.h"

#include <QWidget>

#include <functional>

namespace waterline {

/// Asks for a future's name, probability and changes. `take` may throw, which keeps the dialog open with the
/// reason.
void askForFuture(QWidget* parent, const Scenario& scenario, const Case& future,
                  const std::function<void(const Case&)>& take);

} // namespace waterline
