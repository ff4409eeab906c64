#include "ui/jobs/job_views.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/io/jobs/job_log_reader.h"
#include "core/wording/run_tables.h"
#include "ui/common/messages.h"
#include "ui/common/waiting.h"
#include "ui/jobs/waiting_page.h"

#include <QFileDialog>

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
                         return std::ranges::any_of(evaluation.scenario.workloads,
                                                    &Workload::is<MeasuredUse>);
                     },
                 .make = [&tab] { return new WaitingPage(tab.document()); }});
}

void loadJobLog(QWidget* parent, Document& document, int workload, const std::function<void()>& done) {
    auto* dialog = new QFileDialog(parent, Tr::tr("Choose a job log with submit times"));
    dialog->setObjectName("openFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    const auto load = [=, &document](const QStringList& paths) {
        JobLogFile file;
        waitFor(Tr::tr("Reading the job log…"),
                [&](Progress& progress) { file = readJobLog(paths, {}, &progress); });
        document.edit(Tr::tr("Import"), [&](Scenario& scenario) {
            if (workload < 0) {
                scenario.workloads.push_back(
                    blankWorkload(WorkloadKind::Measured, freeWorkloadName(scenario, Tr::tr("Jobs"))));
            }
            const int index = workload < 0 ? static_cast<int>(scenario.workloads.size()) - 1 : workload;
            omitInput(scenario,
                      inputAt(scenario, &Workload::utilization, index)); // it would rescale the new hours
            adoptJobLog(scenario, index, file);
            fillDefaults(scenario);
        });
    };
    // Queued, so that the file dialog has gone before the wait begins.
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent,
        [=](const QStringList& paths) {
            if (runOrShowError(parent, Tr::tr("The file was not imported."), [&] { load(paths); }) && done) {
                done();
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace waterline
