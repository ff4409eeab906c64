#pragma once

#include "core/base/table.h"
#include "ui/charts/chart_description.h"

#include <variant>

namespace waterline {

struct Paragraph {
    enum class Style { Headline, Lead, Finding, Subheading, Body, Bullet, Note };

    Style style = Style::Body;
    QString text;
};

struct ChartFigure {
    ChartDescription chart;
    double plotHeight = 0;
};

/// Lines to sign on, each with its caption.
struct Signatures {
    QStringList captions;
};

/// What a section says, in order and in plain text. The layout wraps it and breaks it into pages. Empty
/// texts, tables without rows and charts without data are left out.
class Content {
public:
    using Item = std::variant<Paragraph, Table, ChartFigure, Signatures>;

    void headline(const QString& text) { addParagraph(Paragraph::Style::Headline, text); }
    /// The section's finding, under its title.
    void lead(const QString& text) { addParagraph(Paragraph::Style::Lead, text); }
    /// What the next table shows. It stays on that table's page.
    void finding(const QString& text) { addParagraph(Paragraph::Style::Finding, text); }
    void subheading(const QString& text) { addParagraph(Paragraph::Style::Subheading, text); }
    void paragraph(const QString& text) { addParagraph(Paragraph::Style::Body, text); }
    void note(const QString& text) { addParagraph(Paragraph::Style::Note, text); }
    void bullets(const QStringList& texts, const QString& underSubheading = {});
    /// Under its title. A table too wide for the page is split by columns.
    void table(Table table);
    /// Under its finding and title. The height is in pixels, on a page about 680 wide and 960 high.
    void chart(ChartDescription chart, double plotHeight = 190);
    void signatures(const QStringList& captions);
    void append(const Content& more);

    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }
    [[nodiscard]] bool isEmpty() const { return m_items.empty(); }

private:
    void addParagraph(Paragraph::Style style, const QString& text);

    std::vector<Item> m_items;
};

} // namespace waterline
