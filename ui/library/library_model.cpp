#include "ui/library/library_model.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "ui/common/widgets.h"

#include <QCollator>

namespace waterline {
namespace {

QString entryText(const LibraryEntry& entry, int column) {
    switch (column) {
    case LibraryModel::Name:
        return entry.name;
    case LibraryModel::Verdict:
        return entry.isDecided
                   ? Tr::tr("A decision is marked. The latest advice: %1").arg(entry.outcome.verdict)
                   : entry.outcome.verdict;
    case LibraryModel::Saving:
        return entry.outcome.recommended.isEmpty()
                   ? "–"
                   : formatCompactMoney(entry.outcome.saving, entry.outcome.currency);
    case LibraryModel::Tags:
        return entry.tags.join(", ");
    case LibraryModel::Revisions:
        return formatNumber(entry.revisions);
    default:
        return formatDate(entry.savedAt.toLocalTime().date());
    }
}

bool comesBefore(const LibraryEntry& a, const LibraryEntry& b, int column, const QCollator& collator) {
    switch (column) {
    case LibraryModel::Saving:
        return a.outcome.saving < b.outcome.saving;
    case LibraryModel::Revisions:
        return a.revisions < b.revisions;
    case LibraryModel::Saved:
        return a.savedAt < b.savedAt;
    default:
        return collator(entryText(a, column).toCaseFolded(), entryText(b, column).toCaseFolded());
    }
}

QVariant columnAlignment(int column) {
    const bool isFigure = column == LibraryModel::Saving || column == LibraryModel::Revisions;
    return (Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

void LibraryModel::setEntries(std::vector<LibraryEntry> entries) {
    if (entries != m_entries) {
        arrange([&] { m_entries = std::move(entries); });
    }
}

void LibraryModel::setFilter(const QString& query, const QString& tag) {
    if (query != m_query || tag != m_tag) {
        arrange([&] { std::tie(m_query, m_tag) = std::tie(query, tag); });
    }
}

void LibraryModel::sort(int column, Qt::SortOrder order) {
    arrange([&] { std::tie(m_sortColumn, m_sortOrder) = std::tie(column, order); });
}

void LibraryModel::arrange(const std::function<void()>& change) {
    beginResetModel();
    change();
    m_shown.clear();
    for (const LibraryEntry& entry : m_entries) {
        if (entry.matches(m_query) && (m_tag.isEmpty() || entry.tags.contains(m_tag, Qt::CaseInsensitive))) {
            m_shown.push_back(&entry);
        }
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(m_shown, [&](const LibraryEntry* a, const LibraryEntry* b) {
        return m_sortOrder == Qt::AscendingOrder ? comesBefore(*a, *b, m_sortColumn, collator)
                                                 : comesBefore(*b, *a, m_sortColumn, collator);
    });
    endResetModel();
}

QStringList LibraryModel::tags() const {
    QMap<QString, QString> tags;
    for (const LibraryEntry& entry : m_entries) {
        for (const QString& tag : entry.tags) {
            tags.insert(tag.toCaseFolded(), tag);
        }
    }
    return tags.values();
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int LibraryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return entryText(entry(index.row()), index.column());
    case Qt::ToolTipRole:
        return plainToolTip(entryText(entry(index.row()), index.column()));
    case Qt::TextAlignmentRole:
        return columnAlignment(index.column());
    default:
        return {};
    }
}

QVariant LibraryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return columnAlignment(section);
    }
    const QStringList headers{Tr::tr("Name"),  Tr::tr("Verdict"),   Tr::tr("Tags"),
                              Tr::tr("Saved"), Tr::tr("Revisions"), Tr::tr("Saving")};
    return role == Qt::DisplayRole ? headers.value(section) : QVariant();
}

} // namespace waterline
