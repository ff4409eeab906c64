#include "core/analysis/tables.h"
#include "core/base/tr.h"
#include "ui/report/sections.h"

namespace waterline {

Content assumptionsSection(const ReportSource& source) {
    Content content;
    content.lead(Tr::tr("Every input behind this paper was entered, measured from a log or a bill, or "
                        "assumed. Replace assumed prices with quotes before signing."));
    Table assumptions = assumptionsTable(source.evaluation->scenario, source.date);
    content.table(assumptions);
    return content;
}

} // namespace waterline
