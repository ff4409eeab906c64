#include "ui/common/theme.h"

#include "ui/common/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

namespace waterline {
namespace {

const ThemeColors lightColors{.window = QColor(0xF4F6F8),
                              .surface = QColor(0xFFFFFF),
                              .hover = QColor(0xEBEFF3),
                              .border = QColor(0xDEE3E9),
                              .controlBorder = QColor(0xBFC7D1),
                              .text = QColor(0x1A2330),
                              .mutedText = QColor(0x5B6776),
                              .accent = QColor(0x0B66A8),
                              .onAccent = QColor(0xFFFFFF),
                              .good = QColor(0x15754B),
                              .warning = QColor(0x9A5B00),
                              .danger = QColor(0xB42318)};

const ThemeColors darkColors{.window = QColor(0x14181E),
                             .surface = QColor(0x1D232B),
                             .hover = QColor(0x29313B),
                             .border = QColor(0x303945),
                             .controlBorder = QColor(0x4A5564),
                             .text = QColor(0xE6EAF0),
                             .mutedText = QColor(0x9CA8B7),
                             .accent = QColor(0x62B2EE),
                             .onAccent = QColor(0x0B1620),
                             .good = QColor(0x5CCB96),
                             .warning = QColor(0xEDB458),
                             .danger = QColor(0xF58A80)};

bool darkThemeApplied = false;

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.surface, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, tinted(colors.text, 0.42F));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase}) {
        palette.setColor(role, colors.surface);
    }
    for (const auto role : {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited}) {
        palette.setColor(role, colors.accent);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Midlight, colors.hover);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Dark, colors.controlBorder);
    return palette;
}

void installStyleAndFont() {
    QApplication::setStyle(new FlatStyle);
    if (QFontDatabase::hasFamily("Inter")) {
        // Inter runs large, so half a point less matches the desktop's own font.
        QFont font("Inter");
        font.setPointSizeF(std::max(9.5, QApplication::font().pointSizeF() - 0.5));
        QApplication::setFont(font);
    }
}

} // namespace

void applyTheme(ThemeChoice choice) {
    // Qt 6.4 cannot be asked for the colour scheme, so judge by the palette that the desktop gave us.
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().window().color().lightness() < 128;
        installStyleAndFont();
        return dark;
    }();
    darkThemeApplied = choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark);
    const QPalette palette = paletteOf(themeColors());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

const ThemeColors& themeColors() {
    return darkThemeApplied ? darkColors : lightColors;
}

bool isDarkTheme() {
    return darkThemeApplied;
}

QColor tinted(const QColor& color, float strength) {
    const QColor& base = themeColors().surface;
    const auto mix = [strength](float from, float to) { return from + (to - from) * strength; };
    return QColor::fromRgbF(mix(base.redF(), color.redF()), mix(base.greenF(), color.greenF()),
                            mix(base.blueF(), color.blueF()));
}

QFont scaledFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace waterline
