#include "ui/report/sections.h"

namespace waterline {

RiskContent riskContent(const ReportSource& /*source*/, Progress& /*progress*/) {
    return {};
}

} // namespace waterline
