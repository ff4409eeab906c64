#include "ui/performance/step_log_dialog.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/io/jobs/step_log.h"
#include "core/network/ring_all_reduce.h"
#include "core/performance/training_run.h"
#include "ui/common/messages.h"
#include "ui/common/waiting.h"
#include "ui/document/document.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>
#include <QWidget>

namespace waterline {

namespace {

void useStepTimes(QWidget* parent, Document& document, int supply, int likelyNodes, const QString& path) {
    std::vector<double> steps;
    waitFor(Tr::tr("Step times"), [&](Progress&) { steps = readStepTimes(path); });
    bool isAnswered = false;
    const int nodes =
        QInputDialog::getInt(parent, Tr::tr("Step times"), Tr::tr("On how many nodes did this run?"),
                             likelyNodes, 1, mostTrainingNodes, 1, &isAnswered);
    if (!isAnswered) {
        return;
    }
    const MeasuredJitter jitter = jitterOfSteps(std::move(steps), nodes);
    document.edit(Tr::tr("Step times"), [&](Scenario& scenario) {
        adoptJitter(scenario, supply, jitter, QFileInfo(path).fileName());
    });
    showInformation(
        parent,
        Tr::tr("The jitter of “%1” is now measured.").arg(supplyLabel(document.scenario().supplies[supply])),
        Tr::tr("%1 steps of about %2 show a jitter of %3 on each node, and a chance of %4 that a node stalls "
               "for %5. "
               "Left out as checkpoints or evaluations: %6. A node that is slow in every step does not show "
               "in such a log.")
            .arg(formatNumber(jitter.steps), formatDuration(jitter.medianSeconds),
                 formatPercent(jitter.nodeNoise.fraction, 2), formatPercent(jitter.stallChance.fraction, 2),
                 formatDuration(jitter.stallSeconds), formatNumber(jitter.pauses)));
}

} // namespace

void loadStepTimes(QWidget* parent, Document& document, int supply, int likelyNodes) {
    auto* dialog = new QFileDialog(parent, Tr::tr("Choose a log of step times"));
    dialog->setObjectName("openFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=, &document](const QString& path) {
            runOrShowError(parent, Tr::tr("The file was not imported."),
                           [&] { useStepTimes(parent, document, supply, likelyNodes, path); });
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace waterline
