#include "ui/report/content.h"

namespace waterline {

void Content::addParagraph(Paragraph::Style style, const QString& text) {
    if (!text.trimmed().isEmpty()) {
        m_items.emplace_back(Paragraph{style, text});
    }
}

void Content::bullets(const QStringList& texts, const QString& underSubheading) {
    if (!texts.isEmpty()) {
        subheading(underSubheading);
    }
    for (const QString& text : texts) {
        addParagraph(Paragraph::Style::Bullet, text);
    }
}

void Content::table(Table table) {
    if (!table.rows.empty()) {
        m_items.emplace_back(std::move(table));
    }
}

void Content::chart(ChartDescription chart, double plotHeight) {
    if (chart.marker) {
        chart.marker->drag =
            chart.marker->drag == ChartMarker::Drag::AlongX ? ChartMarker::Drag::None : chart.marker->drag;
    }
    if (!chart.series.empty() || chart.grid) {
        m_items.emplace_back(ChartFigure{std::move(chart), plotHeight});
    }
}

void Content::signatures(const QStringList& captions) {
    m_items.emplace_back(Signatures{captions});
}

void Content::append(const Content& more) {
    m_items.insert(m_items.end(), more.m_items.begin(), more.m_items.end());
}

} // namespace waterline
