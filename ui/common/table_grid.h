#pragma once

#include "ui/common/table_model.h"

#include <QTableView>

namespace waterline {

/// The cells of a `TableView`. Columns share the width, and long text wraps.
class TableGrid : public QTableView {
    Q_OBJECT

public:
    explicit TableGrid(QWidget* parent = nullptr);

    void setTable(Table table);
    [[nodiscard]] const Table& table() const { return m_model->table(); }
    void setFitsRows(bool fits);
    /// Their cells look like links. Answer `cellChosen` to act on them.
    void setActionColumns(const QList<int>& columns) { m_model->setActionColumns(columns); }
    /// Puts the selection on the clipboard, or the whole table if there is none.
    void copy() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// A cell was clicked, or Enter was pressed on it.
    void cellChosen(int row, int column);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void measureColumns();
    void arrangeCells();
    [[nodiscard]] std::vector<int> sharedWidths(int available) const;
    [[nodiscard]] int heightOfRow(int row) const;

    TableModel* m_model;
    std::vector<int> m_naturalWidths;
    std::vector<int> m_leastWidths;
    bool m_fitsRows = true;
    int m_contentHeight = 0;
};

} // namespace waterline
