#include "ui/common/table_view.h"

#include "core/base/tr.h"
#include "ui/common/explanation_dialog.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QVBoxLayout>

namespace waterline {

TableView::TableView(const QString& objectName, QWidget* parent)
    : QWidget(parent), m_title(headingLabel()), m_grid(new TableGrid), m_note(mutedLabel()) {
    setObjectName(objectName);
    named(m_grid, objectName + "Grid", Tr::tr("Table"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::small);
    column->addWidget(m_title);
    column->addWidget(m_grid, 1);
    column->addWidget(m_note);
    column->addStretch();
    m_title->hide();
    m_note->hide();
    connect(m_grid, &TableGrid::cellChosen, this, [this](int row, int place) {
        const std::vector<Cell>& cells = table().rows[row].cells;
        if (place < std::ssize(cells)) {
            showExplanation(this, cells[place].explain);
        }
    });
}

void TableView::setTable(Table table) {
    m_title->setText(table.title);
    m_title->setVisible(m_titleShown && !table.title.isEmpty());
    m_note->setText(table.note);
    m_note->setHidden(table.note.isEmpty());
    if (const QString name = accessibleName().isEmpty() ? table.title : accessibleName(); !name.isEmpty()) {
        m_grid->setAccessibleName(name);
    }
    m_grid->setTable(std::move(table));
}

void TableView::setScrolls(bool scrolls) {
    m_grid->setFitsRows(!scrolls);
}

void TableView::setTitleShown(bool shown) {
    m_titleShown = shown;
    m_title->setVisible(shown && !m_title->text().isEmpty());
}

} // namespace waterline
