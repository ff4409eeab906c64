#pragma once

#include "ui/charts/chart_widget.h"
#include "ui/common/card.h"

#include <QDialog>

namespace waterline {

/// Cards of equal width beside each other.
[[nodiscard]] QWidget* sideBySide(const QList<QWidget*>& contents);
/// One above the other, in an area that scrolls.
[[nodiscard]] QWidget* scrollingColumn(const QList<QWidget*>& widgets);

/// Names a large dialog that deletes itself when it closes, and returns its layout.
QVBoxLayout* setUpLargeDialog(QDialog& dialog, const QString& objectName, const QString& title);

} // namespace waterline
