#include "ui/report/sections.h"

namespace waterline {

Content performanceSection(const ReportSource& /*source*/, Progress& /*progress*/) {
    return {};
}

} // namespace waterline
