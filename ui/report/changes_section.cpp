#include "ui/report/sections.h"

namespace waterline {

Content changesSection(const ReportSource& /*source*/, Progress& /*progress*/) {
    return {};
}

} // namespace waterline
