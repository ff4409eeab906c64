#pragma once

#include "ui/common/table_grid.h"

#include <QLabel>

namespace waterline {

/// Shows a `Table` with its title and note. Choosing an amount opens its explanation, and Copy suits a
/// spreadsheet. It is as tall as its rows unless `setScrolls` is called. It looks best on a `Card`.
class TableView : public QWidget {
    Q_OBJECT

public:
    /// The accessible name is the table's title until `setAccessibleName` gives another.
    explicit TableView(const QString& objectName, QWidget* parent = nullptr);

    void setTable(Table table);
    [[nodiscard]] const Table& table() const { return m_grid->table(); }
    /// Takes the room it is given and scrolls the rows under their headers.
    void setScrolls(bool scrolls);
    void setTitleShown(bool shown);
    /// For selection and `cellChosen`.
    [[nodiscard]] TableGrid* grid() const { return m_grid; }

private:
    QLabel* m_title;
    TableGrid* m_grid;
    QLabel* m_note;
    bool m_titleShown = true;
};

} // namespace waterline
