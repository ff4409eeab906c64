#include "core/io/table/byte_stream.h"

#include "core/base/tr.h"
#include "core/io/table/table_limits.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <zlib.h>

#include <cstring>

namespace waterline {
namespace {

constexpr qsizetype chunkBytes = 1 << 16;

class FileStream : public ByteStream {
public:
    FileStream(const QString& path, ProgressReport report) : m_file(path), m_report(std::move(report)) {
        const QFileInfo info(path);
        if (!info.isFile()) {
            throw errorAt(path, info.exists() ? Tr::tr("This is not an ordinary file.")
                                              : Tr::tr("There is no such file."));
        }
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            throw errorAt(path, m_file.errorString());
        }
        m_size = static_cast<double>(std::max<qint64>(m_file.size(), 1));
    }

    std::size_t read(char* into, std::size_t size) override {
        const qint64 count = m_file.read(into, static_cast<qint64>(size));
        if (count < 0) {
            throw errorAt(m_file.fileName(), m_file.errorString());
        }
        if (m_report) {
            m_report(static_cast<double>(m_file.pos()) / m_size);
        }
        return static_cast<std::size_t>(count);
    }

private:
    QFile m_file;
    ProgressReport m_report;
    double m_size = 1;
};

/// Bytes in hand, then those of another stream, converted to UTF-8 if there is a decoder.
class BufferedStream : public ByteStream {
public:
    BufferedStream(QByteArray first, Bytes rest, std::optional<QStringConverter::Encoding> encoding = {})
        : m_held(std::move(first)), m_rest(std::move(rest)) {
        if (encoding) {
            m_decoder.emplace(*encoding);
            m_held = converted(m_held);
        }
    }

    std::size_t read(char* into, std::size_t size) override {
        while (m_used == m_held.size()) {
            if (!m_decoder) {
                return m_rest ? m_rest->read(into, size) : 0;
            }
            const QByteArray raw = m_rest->take(chunkBytes);
            if (raw.isEmpty()) {
                return 0;
            }
            m_held = converted(raw);
            m_used = 0;
        }
        const std::size_t count = std::min(size, static_cast<std::size_t>(m_held.size() - m_used));
        std::memcpy(into, m_held.constData() + m_used, count);
        m_used += static_cast<qsizetype>(count);
        return count;
    }

private:
    QByteArray converted(const QByteArray& raw) { return m_encoder.encode(QString(m_decoder->decode(raw))); }

    QByteArray m_held;
    qsizetype m_used = 0;
    Bytes m_rest;
    std::optional<QStringDecoder> m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
};

class GzipStream : public ByteStream {
public:
    GzipStream(Bytes packed, QString name) : m_packed(std::move(packed)), m_name(std::move(name)) {
        constexpr int gzipWindow = 16 + MAX_WBITS;
        if (inflateInit2(&m_zlib, gzipWindow) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~GzipStream() override { inflateEnd(&m_zlib); }
    Q_DISABLE_COPY_MOVE(GzipStream)

    std::size_t read(char* into, std::size_t size) override {
        m_zlib.next_out = reinterpret_cast<Bytef*>(into);
        m_zlib.avail_out = static_cast<uInt>(size);
        while (m_zlib.avail_out == size && hasInput()) {
            if (m_isBetweenMembers && *m_zlib.next_in == 0) { // padding that tape tools add
                ++m_zlib.next_in;
                --m_zlib.avail_in;
                continue;
            }
            const int status = inflate(&m_zlib, Z_NO_FLUSH);
            m_isBetweenMembers = status == Z_STREAM_END;
            if (m_isBetweenMembers) {
                inflateReset(&m_zlib);
            } else if (status != Z_OK) {
                throw errorAt(m_name, Tr::tr("The archive is damaged. Download or copy it again."));
            }
        }
        const std::size_t count = size - m_zlib.avail_out;
        if (count == 0 && !m_isBetweenMembers) {
            throw errorAt(m_name, Tr::tr("The archive is truncated. Download or copy it again."));
        }
        m_unpackedSize += static_cast<qint64>(count);
        checkUnpackedSize(m_name, m_packedSize, m_unpackedSize);
        return count;
    }

private:
    bool hasInput() {
        if (m_zlib.avail_in == 0) {
            m_input = m_packed->take(chunkBytes);
            m_packedSize += m_input.size();
            m_zlib.next_in = reinterpret_cast<Bytef*>(m_input.data());
            m_zlib.avail_in = static_cast<uInt>(m_input.size());
        }
        return m_zlib.avail_in > 0;
    }

    Bytes m_packed;
    QString m_name;
    QByteArray m_input;
    z_stream m_zlib{};
    qint64 m_packedSize = 0;
    qint64 m_unpackedSize = 0;
    bool m_isBetweenMembers = false;
};

/// Without a byte-order mark, UTF-16 shows as a zero beside most Latin letters.
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& head) {
    if (const auto marked = QStringConverter::encodingForData(head)) {
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    qsizetype littleEndian = 0;
    qsizetype bigEndian = 0;
    for (qsizetype index = 0; index + 1 < head.size(); index += 2) {
        littleEndian += head[index] != 0 && head[index + 1] == 0 ? 1 : 0;
        bigEndian += head[index] == 0 && head[index + 1] != 0 ? 1 : 0;
    }
    if (std::max(littleEndian, bigEndian) * 5 <= head.size() * 2) {
        return std::nullopt;
    }
    return littleEndian > bigEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

QByteArray ByteStream::take(qsizetype size) {
    QByteArray bytes;
    while (bytes.size() < size) {
        const qsizetype held = bytes.size();
        bytes.resize(std::min(size, held + chunkBytes));
        const std::size_t count = read(bytes.data() + held, static_cast<std::size_t>(bytes.size() - held));
        bytes.resize(held + static_cast<qsizetype>(count));
        if (count == 0) {
            break;
        }
    }
    return bytes;
}

Bytes fileBytes(const QString& path, const ProgressReport& report) {
    return std::make_unique<FileStream>(path, report);
}

Bytes memoryBytes(const QByteArray& content) {
    return std::make_unique<BufferedStream>(content, nullptr);
}

Bytes gunzipped(Bytes packed, const QString& name) {
    return std::make_unique<GzipStream>(std::move(packed), name);
}

Bytes decodedText(Bytes raw) {
    QByteArray head = raw->take(1024);
    const auto encoding = wideEncoding(head);
    while (head.startsWith("\xEF\xBB\xBF")) {
        head.remove(0, 3);
    }
    return std::make_unique<BufferedStream>(head, std::move(raw), encoding);
}

void checkUnpackedSize(const QString& name, qint64 packed, qint64 unpacked) {
    using namespace table_limits;
    if (unpacked > unpackedBytes || (unpacked > unpackedFreely && unpacked / unpackRatio > packed)) {
        throw errorAt(name, Tr::tr("The archive unpacks past the limit of %1 GB, or of %2 times its size.")
                                .arg(unpackedBytes >> 30U)
                                .arg(unpackRatio));
    }
}

} // namespace waterline
