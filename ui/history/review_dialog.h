#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace waterline {

/// The quarterly review of the open scenario's decision: takes new usage and bills, shows forecast against
/// actual, and saves and opens the next plan as a revision. Returns whether it did.
bool runReview(QWidget* parent, Library& library, Document& document);

} // namespace waterline
