#pragma once

#include <QColor>
#include <QFont>

namespace waterline {

enum class ThemeChoice { System, Light, Dark };

/// Read these while painting, so that a change of theme needs only a repaint.
struct ThemeColors {
    QColor window;  ///< QPalette::Window
    QColor surface; ///< cards, fields and tables; QPalette::Base
    QColor hover;
    QColor border;
    QColor controlBorder;
    QColor text;
    QColor mutedText; ///< QPalette::PlaceholderText
    QColor accent;    ///< QPalette::Highlight
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor danger;
};

/// Gaps in pixels.
namespace spacing {
constexpr int small = 4;
constexpr int medium = 8;
constexpr int large = 12;
constexpr int page = 16;
constexpr int cornerRadius = 6;
} // namespace spacing

/// Sets the application's style, font and palette. May be called again at any time.
void applyTheme(ThemeChoice choice);

[[nodiscard]] const ThemeColors& themeColors();
[[nodiscard]] bool isDarkTheme();

/// A faint wash of `color` over the surface, for backgrounds.
[[nodiscard]] QColor tinted(const QColor& color, float strength = 0.1F);
/// The application's font at a multiple of its size.
[[nodiscard]] QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);

} // namespace waterline
