#pragma once

#include "core/base/explanation.h"

#include <QWidget>

namespace waterline {

/// Shows how an amount came about, in a dialog named "explanation" whose terms lead on to their own
/// formulas. Returns at once, and does nothing for an empty explainer.
void showExplanation(QWidget* parent, const Explainer& explain);

} // namespace waterline
