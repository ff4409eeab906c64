#pragma once

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

// Everyday widgets. Labels wrap and never take rich text, so users' text is safe in them.
namespace waterline {

[[nodiscard]] QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Smaller and grey: help, notes and sources.
[[nodiscard]] QLabel* mutedLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Above a section.
[[nodiscard]] QLabel* headingLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Above a page or dialog.
[[nodiscard]] QLabel* titleLabel(const QString& text = {}, QWidget* parent = nullptr);

[[nodiscard]] QPushButton* makeButton(const QString& text, const QString& objectName,
                                      QWidget* parent = nullptr);
/// Fills the button with the accent colour. At most one on a page.
QPushButton* makePrimary(QPushButton* button);

/// Sets what tests and screen readers call the widget.
template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// A frameless area that scrolls `content` when it does not fit.
[[nodiscard]] QScrollArea* scrollable(QWidget* content, QWidget* parent = nullptr);

/// Text for `setToolTip` that wraps and is never read as markup.
[[nodiscard]] QString plainToolTip(const QString& text);
/// Users' text for a button, menu or tab, where "&" would otherwise mark a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

} // namespace waterline
