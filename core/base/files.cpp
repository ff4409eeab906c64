#include "core/base/files.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace waterline {

QByteArray readFile(const QString& path, qint64 maxBytes) {
    if (QFileInfo(path).isDir()) {
        throw InputError(Tr::tr("%1 is a folder, not a file.").arg(path));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    // Read in pieces, since a pipe or a device does not know its size.
    constexpr qint64 megabyte = 1 << 20;
    QByteArray content;
    for (QByteArray piece = file.read(megabyte); !piece.isEmpty(); piece = file.read(megabyte)) {
        content += piece;
        if (content.size() > maxBytes || file.size() > maxBytes) {
            const QString limit = formatSignificant(static_cast<double>(maxBytes) / megabyte);
            throw InputError(Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, limit));
        }
    }
    if (file.error() != QFile::NoError) {
        throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    return content;
}

void writeFileAtomically(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // Flushing first makes a full disk fail here, before the target is replaced.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() ||
        !file.commit()) {
        throw Error(Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    }
}

} // namespace waterline
