#pragma once

#include "ui/history/comparison.h"

#include <QDialog>

namespace waterline {

/// Opens the dialog "compareDialog" on two to four scenarios, earliest first. Returns at once; the dialog
/// deletes itself when it closes.
QDialog* showComparison(QWidget* parent, std::vector<ComparedScenario> scenarios);

} // namespace waterline
