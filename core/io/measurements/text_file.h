#pragma once

#include <QString>

namespace waterline {

/// Bytes as text: UTF-8, or whatever a byte-order mark says, as when PowerShell redirects output.
[[nodiscard]] QString decodedText(const QByteArray& bytes);

} // namespace waterline
