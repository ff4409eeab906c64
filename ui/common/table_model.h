#pragma once

#include "core/base/table.h"

#include <QAbstractTableModel>

namespace waterline {

class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A table of the same shape keeps the view's selection and scroll position.
    void setTable(Table table);
    [[nodiscard]] const Table& table() const { return m_table; }
    /// An empty cell where the row is short.
    [[nodiscard]] const Cell& cell(int row, int column) const;
    [[nodiscard]] Qt::Alignment alignment(int column) const;
    void setActionColumns(const QList<int>& columns) { m_actionColumns = columns; }
    [[nodiscard]] bool isAction(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Table m_table;
    int m_columns = 0;
    QList<int> m_actionColumns;
};

/// A cell as a spreadsheet should receive it: figures unrounded, and text that cannot become a formula.
[[nodiscard]] QString spreadsheetText(const Cell& cell);
/// The whole table with its headers, separated by tabs.
[[nodiscard]] QString spreadsheetText(const Table& table);

} // namespace waterline
