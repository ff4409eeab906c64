#pragma once

#include <QString>

namespace waterline {

[[nodiscard]] QString programVersion();

} // namespace waterline
