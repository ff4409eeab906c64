#include "core/io/table/archive.h"

#include "core/io/table/table_limits.h"

#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace waterline {

namespace {

InputError damagedArchive(const QString& name) {
    return errorAt(name, Tr::tr("The archive is truncated or damaged. Download or copy it again."));
}

/// One pass of libarchive over the members. As a stream it gives the member that `next` has reached.
class ArchivePass : public ByteStream {
public:
    ArchivePass(const Archive::Location& place, QString name) : m_name(std::move(name)) {
        if (place.stream) {
            archive_read_support_format_tar(m_reader.get());
            start(place.stream({}));
            return;
        }
        archive_read_support_format_zip_seekable(m_reader.get());
        archive_read_support_format_7zip(m_reader.get());
        m_content = place.content;
        check(m_content.isEmpty() ? archive_read_open_filename(
                                        m_reader.get(), QFile::encodeName(place.path).constData(), inputBytes)
                                  : archive_read_open_memory(m_reader.get(), m_content.constData(),
                                                             static_cast<std::size_t>(m_content.size())));
    }

    /// Of one compressed stream.
    ArchivePass(Bytes packed, QString name) : m_name(std::move(name)), m_size(table_limits::unpackedBytes) {
        archive_read_support_filter_bzip2(m_reader.get());
        archive_read_support_filter_xz(m_reader.get());
        archive_read_support_filter_zstd(m_reader.get());
        archive_read_support_format_raw(m_reader.get());
        start(std::move(packed));
        if (next() == nullptr || archive_filter_count(m_reader.get()) < 2) {
            throw damagedArchive(m_name);
        }
    }

    /// Null after the last.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_reader.get(), &entry);
        check(status == ARCHIVE_WARN ? ARCHIVE_OK : status); // such as a name that the locale cannot spell
        m_position = 0;
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    /// The limits are checked on the declared size, so a member must keep to it.
    void expect(qint64 size, ProgressReport report = {}) {
        m_size = size;
        m_report = std::move(report);
    }

    std::size_t read(char* into, std::size_t size) override {
        const la_ssize_t count = archive_read_data(m_reader.get(), into, size);
        check(count);
        m_position += count;
        if (m_source) {
            checkUnpackedSize(m_name, m_packedSize, m_position);
        }
        if (m_position > m_size) {
            throw damagedArchive(m_name);
        }
        if (m_report && m_size > 0) {
            m_report(static_cast<double>(m_position) / static_cast<double>(m_size));
        }
        return static_cast<std::size_t>(count);
    }

    /// A compressed tar file has its checksum after its last member.
    void readToEnd() {
        while (m_source && !m_source->take(inputBytes).isEmpty()) {
        }
    }

private:
    static constexpr int inputBytes = 1 << 16;

    void start(Bytes source) {
        m_source = std::move(source);
        check(archive_read_open(m_reader.get(), this, nullptr, feed, nullptr));
    }

    /// An exception must not pass through C code, so it is kept for `check`.
    static la_ssize_t feed(archive* /*reader*/, void* self, const void** bytes) {
        auto& pass = *static_cast<ArchivePass*>(self);
        try {
            pass.m_content = pass.m_source->take(inputBytes);
        } catch (...) {
            pass.m_failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
        pass.m_packedSize += pass.m_content.size();
        *bytes = pass.m_content.constData();
        return pass.m_content.size();
    }

    void check(la_ssize_t status) const {
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        if (status < 0) {
            throw damagedArchive(m_name);
        }
    }

    QString m_name;
    Bytes m_source;
    QByteArray m_content;
    std::exception_ptr m_failure;
    ProgressReport m_report;
    qint64 m_size = 0;
    qint64 m_position = 0;
    qint64 m_packedSize = 0;
    std::unique_ptr<archive, int (*)(archive*)> m_reader{archive_read_new(), archive_read_free};
};

QString nameOfMember(archive_entry* entry, int ordinal) {
    const char* name = archive_entry_pathname_utf8(entry);
    name = name != nullptr ? name : archive_entry_pathname(entry);
    const QString path = name != nullptr ? QString::fromUtf8(name) : QString::number(ordinal + 1);
    return path.startsWith("./") ? path.mid(2) : path;
}

} // namespace

Archive::Archive(Location place, QString name) : m_place(std::move(place)), m_name(std::move(name)) {
    constexpr qint64 largestHeld = table_limits::megabyte;
    qint64 roomToHold = 16 * largestHeld;
    const qint64 packed = m_place.content.isEmpty() ? QFileInfo(m_place.path).size() : m_place.content.size();
    qint64 unpacked = 0;
    ArchivePass pass(m_place, m_name);
    for (int ordinal = 0; archive_entry* entry = pass.next(); ++ordinal) {
        if (ordinal == table_limits::archiveEntries) {
            throw errorAt(m_name,
                          Tr::tr("The archive holds more than %1 files.").arg(table_limits::archiveEntries));
        }
        if (archive_entry_is_encrypted(entry) != 0) {
            throw errorAt(m_name, Tr::tr("The archive needs a password. Unpack it first."));
        }
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
            continue;
        }
        Member member{ordinal,
                      std::clamp<qint64>(archive_entry_size(entry), 0, table_limits::unpackedBytes + 1)};
        unpacked += member.size;
        checkUnpackedSize(m_name, m_place.stream ? unpacked : packed, unpacked);
        const QString path = nameOfMember(entry, ordinal);
        if (member.size <= std::min(largestHeld, roomToHold)) {
            pass.expect(member.size);
            member.held = pass.take();
            member.held->squeeze();
            roomToHold -= member.size;
        }
        if (!m_members.contains(path)) { // of two with one name the later counts, as it does when unpacking
            m_entries << path;
        }
        m_members[path] = member;
    }
    pass.readToEnd();
}

Bytes Archive::open(const QString& entry, const ProgressReport& report) const {
    const auto member = m_members.constFind(entry);
    if (member == m_members.cend()) {
        throw damagedArchive(m_name);
    }
    if (const std::optional<QByteArray>& held = member->held) {
        return memoryBytes(*held);
    }
    auto pass = std::make_unique<ArchivePass>(m_place, m_name);
    for (int ordinal = 0; ordinal <= member->ordinal; ++ordinal) {
        if (pass->next() == nullptr) {
            throw damagedArchive(m_name);
        }
    }
    pass->expect(member->size, report);
    return pass;
}

Bytes decompressed(Bytes packed, const QString& name) {
    return std::make_unique<ArchivePass>(std::move(packed), name);
}

} // namespace waterline
