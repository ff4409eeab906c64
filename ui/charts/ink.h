#pragma once

#include <QColor>
#include <QList>
#include <QPalette>

namespace waterline {

/// What a colour means. The colour itself depends on whether the background is light or dark.
struct Ink {
    enum class Role { Option, Category, Text, Neutral, Favourable, Unfavourable };

    Role role = Role::Category;
    int index = 0;

    /// By the option's place in the scenario, so that it looks the same everywhere.
    [[nodiscard]] static constexpr Ink option(int place) { return {Role::Option, place}; }
    /// For anything else that is counted off: cost lines, blocks, workloads.
    [[nodiscard]] static constexpr Ink category(int place) { return {Role::Category, place}; }
    [[nodiscard]] static constexpr Ink text() { return {Role::Text}; }
    [[nodiscard]] static constexpr Ink neutral() { return {Role::Neutral}; }
    [[nodiscard]] static constexpr Ink favourable() { return {Role::Favourable}; }
    [[nodiscard]] static constexpr Ink unfavourable() { return {Role::Unfavourable}; }

    friend constexpr bool operator==(Ink, Ink) = default;
};

[[nodiscard]] bool hasDarkBackground(const QPalette& palette);
[[nodiscard]] QColor inkColour(Ink ink, bool dark);
/// Tells lines apart without colour. Empty for a solid line.
[[nodiscard]] QList<qreal> inkDashes(Ink ink);

} // namespace waterline
