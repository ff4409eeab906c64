#include "ui/common/aligned_figures.h"

#include <QGlyphRun>
#include <QRawFont>

namespace waterline {

int alignedFigureWidth(const QFontMetrics& metrics, QString figure) {
    std::replace_if(
        figure.begin(), figure.end(), [](QChar character) { return character.isDigit(); }, QChar('0'));
    constexpr int allowanceForKerning = 3;
    return metrics.horizontalAdvance(figure) + allowanceForKerning;
}

void drawAlignedFigure(QPainter& painter, const QRect& box, const QString& figure) {
    const QRawFont font = QRawFont::fromFont(painter.font());
    QList<quint32> glyphs = font.glyphIndexesForString(figure + '0');
    if (glyphs.size() != figure.size() + 1 || glyphs.contains(0)) {
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, figure);
        return;
    }
    const QList<QPointF> advances = font.advancesForGlyphIndexes(glyphs);
    glyphs.removeLast();
    QList<QPointF> positions(glyphs.size());
    const double baseline = std::round(box.top() + (box.height() + font.ascent() - font.descent()) / 2);
    double right = box.right() + 1;
    for (qsizetype index = glyphs.size() - 1; index >= 0; --index) {
        const double own = advances[index].x();
        const double room = figure[index].isDigit() ? advances.last().x() : own;
        right -= room;
        positions[index] = {right + (room - own) / 2, baseline};
    }
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes(glyphs);
    run.setPositions(positions);
    painter.drawGlyphRun({}, run);
}

} // namespace waterline
