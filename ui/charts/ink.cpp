#include "ui/charts/ink.h"

#include <array>
#include <cstdlib>

namespace waterline {
namespace {

struct Shades {
    QRgb onLight;
    QRgb onDark;
};

// Hues that colour-blind readers tell apart, ordered so that neighbours also differ in lightness.
constexpr std::array<Shades, 10> optionShades{{{0x8F99A5, 0x76818E},
                                               {0x12447F, 0x5CA8EE},
                                               {0xF0AE30, 0xFAD470},
                                               {0x8F2D68, 0xBA4E92},
                                               {0x1BAE8C, 0x55E0B8},
                                               {0x6CC0EA, 0xBFE4FA},
                                               {0xB8480A, 0xF07F45},
                                               {0x2C2470, 0x8E86EE},
                                               {0xB5B04A, 0xE3DF86},
                                               {0x4D3B2A, 0xB39B82}}};

constexpr std::array<Shades, 12> categoryShades{{{0x27496D, 0x5B8FC4},
                                                 {0x8DBBDD, 0xB5D6EE},
                                                 {0x2F7F79, 0x3A9A92},
                                                 {0xE6C36A, 0xE9CC7F},
                                                 {0xA9533A, 0xC96F54},
                                                 {0xBFB2DB, 0xCBC0E4},
                                                 {0x5A4A8A, 0x8371BD},
                                                 {0xA5D0B5, 0xB0DBC0},
                                                 {0x76652F, 0x9C8843},
                                                 {0xE8B0A8, 0xEFBFB8},
                                                 {0x4A5560, 0x76838F},
                                                 {0xCBD2D9, 0xD5DBE1}}};

Shades shadesOf(Ink ink) {
    const auto index = static_cast<size_t>(std::abs(ink.index));
    switch (ink.role) {
    case Ink::Role::Option:
        return optionShades[index % optionShades.size()];
    case Ink::Role::Category:
        return categoryShades[index % categoryShades.size()];
    case Ink::Role::Neutral:
        return {0x707B87, 0x9AA5B1};
    case Ink::Role::Favourable:
        return {0x1B6F8A, 0x4FB3D1};
    case Ink::Role::Unfavourable:
        return {0xE58A45, 0xF0A063};
    case Ink::Role::Text:
        break;
    }
    return {0x1B2733, 0xE8EDF2};
}

} // namespace

bool hasDarkBackground(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor inkColour(Ink ink, bool dark) {
    const Shades shades = shadesOf(ink);
    return QColor::fromRgb(dark ? shades.onDark : shades.onLight);
}

QList<qreal> inkDashes(Ink ink) {
    static const QList<QList<qreal>> forOptions{{1.5, 1.5}, {7, 2}, {3, 1.5}, {6, 1.5, 1.5, 1.5}, {}};
    static const QList<QList<qreal>> forCategories{{}, {5, 2}, {1.5, 1.5}, {6, 1.5, 1.5, 1.5}};
    if (ink.role == Ink::Role::Option) {
        return forOptions[std::abs(ink.index) % forOptions.size()];
    }
    return ink.role == Ink::Role::Category ? forCategories[std::abs(ink.index) % forCategories.size()]
                                           : QList<qreal>();
}

} // namespace waterline
