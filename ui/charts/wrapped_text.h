#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace waterline {

/// Plain text broken into lines: between words where it can be, and within a word that is too long.
class WrappedText {
public:
    WrappedText() = default;
    WrappedText(const QString& text, const QFont& font, double maxWidth, double lineSpacing = 1);

    [[nodiscard]] double width() const { return m_width; }
    [[nodiscard]] double height() const { return m_lineHeight * lineCount(); }
    [[nodiscard]] QSizeF size() const { return {width(), height()}; }
    [[nodiscard]] double lineHeight() const { return m_lineHeight; }
    [[nodiscard]] int lineCount() const { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] const QStringList& lines() const { return m_lines; }

    /// Removes and returns the first lines, as at the foot of a page.
    [[nodiscard]] WrappedText takeLines(int count);
    /// Elides what lies past `count` lines. Only for a screen that is too small.
    void limitLines(int count);

    /// In the painter's pen.
    void draw(QPainter& painter, const QRectF& box, Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    QStringList m_lines;
    QFont m_font;
    double m_width = 0;
    double m_lineHeight = 0;
};

[[nodiscard]] double textWidth(const QString& text, const QFont& font);
/// The narrowest that the text can be wrapped without breaking a word.
[[nodiscard]] double longestWordWidth(const QString& text, const QFont& font);

} // namespace waterline
