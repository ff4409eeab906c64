#pragma once

#include "ui/document/document.h"
#include "ui/forms/number_field.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace waterline {

/// The editor of one input's range, on two lines of a grid: its fields, and any error under them.
/// A range is taken once both ends are right; until then the error stands at the field that was typed in.
class RangeRow : public QObject {
    Q_OBJECT

public:
    static constexpr int linesUsed = 2;

    /// Its widgets, and the row itself, belong to the grid's widget.
    RangeRow(Document& document, QString path, QGridLayout& grid, int line);

    /// The document's scenario must have this input.
    void refresh();
    void focus() { m_low->setFocus(); }

private:
    [[nodiscard]] InputRef input() const;
    void take(NumberField& edited);
    void store(std::optional<Range> range);

    Document& m_document;
    QString m_path;
    QLabel* m_today;
    NumberField* m_low;
    NumberField* m_high;
    QLabel* m_origin;
    QToolButton* m_reset;
    std::optional<Range> m_shown;
};

} // namespace waterline
