#pragma once

#include "core/store/library.h"

#include <QAbstractTableModel>

namespace waterline {

/// The library's entries that match a search and a tag, in the order of any column.
class LibraryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Verdict, Tags, Saved, Revisions, Saving, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setEntries(std::vector<LibraryEntry> entries);
    /// An empty tag stands for any.
    void setFilter(const QString& query, const QString& tag);
    [[nodiscard]] const LibraryEntry& entry(int row) const { return *m_shown.at(row); }
    [[nodiscard]] QStringList tags() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange(const std::function<void()>& change);

    std::vector<LibraryEntry> m_entries;
    std::vector<const LibraryEntry*> m_shown;
    QString m_query;
    QString m_tag;
    int m_sortColumn = Saved;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace waterline
