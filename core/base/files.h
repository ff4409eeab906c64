#pragma once

#include <QByteArray>
#include <QString>

namespace waterline {

/// The whole file. Throws InputError if it cannot be read or is larger than `maxBytes`.
[[nodiscard]] QByteArray readFile(const QString& path, qint64 maxBytes);

/// Replaces the file in one step. Throws Error, and leaves an existing file as it was, on any failure.
void writeFileAtomically(const QString& path, const QByteArray& content);

} // namespace waterline
