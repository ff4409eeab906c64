#pragma once

#include <QWidget>

namespace waterline {

/// Moves the focus to the next or previous control in reading order. Qt's own order is that of creation,
/// which is wrong wherever controls are built late. Call it from `focusNextPrevChild`.
bool focusInReadingOrder(QWidget& container, bool next);

} // namespace waterline
