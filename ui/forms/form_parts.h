#pragma once

#include <QToolButton>
#include <QVBoxLayout>

// Small pieces that forms share.
namespace waterline {

/// A button without a frame, for an action that should not draw the eye.
[[nodiscard]] QToolButton* quietButton(const QString& text, const QString& objectName);

/// The widgets side by side, at the left.
[[nodiscard]] QHBoxLayout* buttonLine(const QWidgetList& buttons);

/// Gives the widget a column without margins, spaced for form rows.
QVBoxLayout* formColumn(QWidget* widget);

/// Takes a widget out of its form at once, and deletes it later, since its own signal may be what led here.
/// Null is ignored.
void retire(QWidget* widget);

/// Makes the Tab key follow the layouts. Qt follows the order of creation, which forms that grow do not keep.
void tabInLayoutOrder(QWidget& top);

} // namespace waterline
