#pragma once

#include "core/io/table/byte_stream.h"

#include <QHash>

namespace waterline {

/// A zip, 7z or tar file, or a workbook.
class Archive {
public:
    /// Where the bytes are. Zip and 7z need a path or the content, since their index is at the end.
    struct Location {
        QString path;
        QByteArray content;
        ByteOpener stream;
    };

    /// Throws InputError, also past the limits.
    Archive(Location place, QString name);

    [[nodiscard]] const QStringList& entries() const { return m_entries; }
    [[nodiscard]] Bytes open(const QString& entry, const ProgressReport& report = {}) const;

private:
    struct Member {
        int ordinal = 0;
        qint64 size = 0;
        std::optional<QByteArray> held; ///< small ones are kept, since a tar file is searched from its start
    };

    Location m_place;
    QString m_name;
    QStringList m_entries;
    QHash<QString, Member> m_members;
};

/// Unpacks bzip2, xz or zstd.
[[nodiscard]] Bytes decompressed(Bytes packed, const QString& name);

} // namespace waterline
