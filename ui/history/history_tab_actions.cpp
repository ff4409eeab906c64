#include "core/base/tr.h"
#include "core/store/scenario_store.h"
#include "ui/common/messages.h"
#include "ui/common/waiting.h"
#include "ui/forms/form_dialog.h"
#include "ui/history/actuals_dialogs.h"
#include "ui/history/compare_dialog.h"
#include "ui/history/history_tab.h"
#include "ui/history/reprice_dialog.h"

#include <QLineEdit>

// What the buttons of HistoryTab do.
namespace waterline {

bool HistoryTab::mayLeave() {
    return !document().isModified() ||
           confirm(this, Tr::tr("Discard your unsaved changes?"),
                   Tr::tr("To keep them as a revision, cancel and save first."), Tr::tr("Discard"));
}

void HistoryTab::openRevision() {
    const RevisionRef revision = selected();
    if (mayLeave()) {
        document().open(loadScenario(m_library, revision), revision);
    }
}

void HistoryTab::restoreRevision() {
    const RevisionRef revision = selected();
    if (mayLeave()) {
        const Scenario scenario = loadScenario(m_library, revision);
        EvaluationPtr evaluation;
        waitFor(Tr::tr("Working out the plans…"), [&](Progress& progress) {
            evaluation = evaluate(scenario, &progress);
            std::ignore = evaluation->breakEvenAllAlike(0, &progress);
        });
        document().open(scenario, saveScenario(m_library, revision.scenario, scenario.name, *evaluation,
                                               Tr::tr("Restored from revision %1").arg(revision.number)));
    }
}

void HistoryTab::branchRevision() {
    const RevisionRef revision = selected();
    if (!mayLeave()) {
        return;
    }
    FormDialog dialog(this, "branchDialog", Tr::tr("Branch from revision %1").arg(revision.number),
                      Tr::tr("Branch"));
    const QLineEdit* name =
        dialog.addText("branchName", Tr::tr("Name"), m_library.freeName(m_library.name(revision.scenario)));
    dialog.addNote(Tr::tr("A branch is a new scenario with the history up to this revision."));
    dialog.run([&] {
        const RevisionRef branch = m_library.latest(m_library.branch(revision, name->text()));
        document().open(loadScenario(m_library, branch), branch);
    });
}

void HistoryTab::compareRevisions() {
    QList<int> numbers = selection();
    const bool withUnsaved = numbers.size() == 1 && document().isModified();
    if (numbers.size() == 1 && !withUnsaved) {
        const int later = std::max(2, numbers.first());
        numbers = {later - 1, later};
    }
    std::vector<ComparedScenario> scenarios;
    for (const int number : std::as_const(numbers)) {
        scenarios.push_back(
            comparedRevision(m_library, {m_shownOrigin.scenario, number}, Tr::tr("Revision %1").arg(number)));
    }
    if (withUnsaved) {
        scenarios.push_back({Tr::tr("Unsaved changes"), document().finalEvaluation()->scenario, {}});
    }
    showComparison(this, std::move(scenarios));
}

void HistoryTab::markDecision() {
    if (askForDecision(this, m_library, selected())) {
        invalidate();
    }
}

void HistoryTab::reprice() {
    showRepricing(this, m_library, document());
}

} // namespace waterline
