#include "core/base/version.h"

namespace waterline {

QString programVersion() {
    return WATERLINE_VERSION;
}

} // namespace waterline
