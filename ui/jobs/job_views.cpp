#include "ui/jobs/job_views.h"

#include "core/base/tr.h"
#include "core/inputs/queue_inputs.h"
#include "core/wording/run_tables.h"
#include "ui/jobs/waiting_page.h"

namespace waterline {

void addJobViews(ViewTab& tab) {
    tab.addView({.name = "runs",
                 .label = Tr::tr("Runs"),
                 .rows = {{{.name = "placedRunsTable", .table = placedRunsTable}}},
                 .showsOneOption = true,
                 .pace = WorkspaceTab::Pace::WhenSettled,
                 .isWorthShowing = [](const Evaluation& evaluation) { return evaluation.demand.hasRuns(); }});
    tab.addView({.name = "waiting",
                 .label = Tr::tr("Waiting"),
                 .isWorthShowing =
                     [](const Evaluation& evaluation) {
                         return std::ranges::any_of(evaluation.scenario.workloads, hasJobLog);
                     },
                 .make = [&tab] { return new WaitingPage(tab.document()); }});
}

} // namespace waterline
