#pragma once

#include "core/io/table/byte_stream.h"

struct zip;

namespace waterline {

/// A zip file or workbook. Its streams keep it open. Use it from one thread at a time.
class ZipArchive : public std::enable_shared_from_this<ZipArchive> {
public:
    /// Reads `content` if there is any, else the file at `path`. Throws InputError, also past the limits.
    ZipArchive(const QString& path, QString name, QByteArray content);

    [[nodiscard]] const QStringList& entries() const { return m_entries; }
    [[nodiscard]] Bytes open(const QString& entry, const ProgressReport& report = {}) const;

private:
    QString m_name;
    QByteArray m_content;
    std::shared_ptr<zip> m_zip;
    QStringList m_entries;
};

} // namespace waterline
