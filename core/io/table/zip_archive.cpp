#include "core/io/table/zip_archive.h"

#include "core/base/tr.h"
#include "core/io/table/table_limits.h"

#include <QFileInfo>

#include <zip.h>

namespace waterline {
namespace {

InputError damagedZip(const QString& name) {
    return errorAt(name, Tr::tr("The archive is truncated or damaged. Download or copy it again."));
}

class ZipEntryStream : public ByteStream {
public:
    ZipEntryStream(std::shared_ptr<const ZipArchive> archive, zip_file_t* file, zip_uint64_t size,
                   QString name, ProgressReport report)
        : m_archive(std::move(archive)), m_file(file, zip_fclose), m_size(size), m_name(std::move(name)),
          m_report(std::move(report)) {}

    std::size_t read(char* into, std::size_t size) override {
        const zip_int64_t count = zip_fread(m_file.get(), into, size);
        // The limits were checked on the declared size, so an entry must keep to it.
        if (count < 0 || m_position + static_cast<zip_uint64_t>(count) > m_size) {
            throw damagedZip(m_name);
        }
        m_position += static_cast<zip_uint64_t>(count);
        if (m_report && m_size > 0) {
            m_report(static_cast<double>(m_position) / static_cast<double>(m_size));
        }
        return static_cast<std::size_t>(count);
    }

private:
    std::shared_ptr<const ZipArchive> m_archive;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    zip_uint64_t m_size;
    zip_uint64_t m_position = 0;
    QString m_name;
    ProgressReport m_report;
};

zip_t* openZip(const QString& path, const QByteArray& content) {
    if (content.isEmpty()) {
        return zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr);
    }
    zip_source_t* source =
        zip_source_buffer_create(content.constData(), static_cast<zip_uint64_t>(content.size()), 0, nullptr);
    zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (archive == nullptr) {
        zip_source_free(source);
    }
    return archive;
}

} // namespace

ZipArchive::ZipArchive(const QString& path, QString name, QByteArray content)
    : m_name(std::move(name)), m_content(std::move(content)), m_zip(openZip(path, m_content), zip_discard) {
    if (!m_zip) {
        throw damagedZip(m_name);
    }
    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    if (count > table_limits::archiveEntries) {
        throw errorAt(m_name,
                      Tr::tr("The archive holds more than %1 files.").arg(table_limits::archiveEntries));
    }
    const qint64 packed = m_content.isEmpty() ? QFileInfo(path).size() : m_content.size();
    qint64 unpacked = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), static_cast<zip_uint64_t>(index), 0, &entry) != 0) {
            throw damagedZip(m_name);
        }
        if (entry.encryption_method != ZIP_EM_NONE) {
            throw errorAt(m_name, Tr::tr("The archive needs a password. Unpack it first."));
        }
        unpacked += static_cast<qint64>(std::min<zip_uint64_t>(entry.size, table_limits::unpackedBytes + 1));
        checkUnpackedSize(m_name, packed, unpacked);
        m_entries << QString::fromUtf8(entry.name);
    }
}

Bytes ZipArchive::open(const QString& entry, const ProgressReport& report) const {
    const auto index = static_cast<zip_uint64_t>(m_entries.indexOf(entry));
    zip_stat_t details;
    if (zip_stat_index(m_zip.get(), index, 0, &details) != 0) {
        throw damagedZip(m_name);
    }
    zip_file_t* file = zip_fopen_index(m_zip.get(), index, 0);
    if (file == nullptr) {
        throw errorAt(m_name,
                      Tr::tr("The archive is damaged, or packed in an unusual way. Unpack it first."));
    }
    return std::make_unique<ZipEntryStream>(shared_from_this(), file, details.size, m_name, report);
}

} // namespace waterline
