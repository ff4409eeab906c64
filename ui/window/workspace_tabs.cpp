#include "ui/window/workspace_tabs.h"

#include "core/base/tr.h"
#include "ui/common/messages.h"
#include "ui/fit/fit_tab.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/guesses_dialog.h"
#include "ui/history/history_tab.h"
#include "ui/history/revision_notice.h"
#include "ui/jobs/job_views.h"
#include "ui/offers/offers_tab.h"
#include "ui/performance/models_tab.h"
#include "ui/risk/confidence_label.h"
#include "ui/risk/result_pages.h"
#include "ui/risk/risk_tab.h"
#include "ui/workspace/options_tab.h"
#include "ui/workspace/result_views.h"

#include <algorithm>

namespace waterline {
namespace {

QWidget* makeDecisionTab(Document& document, OptionFocus& focus) {
    auto* tab = new ViewTab("decision", document, focus);
    tab->addView(breakEvenView(document));
    tab->addView(
        {.name = "walkAway",
         .label = Tr::tr("What would flip it"),
         .isWorthShowing =
             [](const Evaluation& evaluation) { return evaluation.recommended && evaluation.runnerUp; },
         .make = [&] { return new WalkAwayPage(document); }});
    tab->addView(sideBySideView());
    tab->addView(
        {.name = "fit", .label = Tr::tr("Beside cost"), .make = [&] { return new FitTab(document); }});
    tab->addView({.name = "options", .label = Tr::tr("Change the options"), .make = [&] {
                      return new OptionsTab(document, focus);
                  }});
    return tab;
}

/// What can be done about the verdict, without leaving it.
void addVerdictActions(Workspace& workspace, Document& document) {
    QToolButton* guesses = quietButton(Tr::tr("Replace the main guesses…"), "replaceGuesses");
    QToolButton* speed = quietButton(Tr::tr("Why this speed?"), "whyThisSpeed");
    workspace.addVerdictRemark(guesses);
    workspace.addVerdictRemark(speed);
    QObject::connect(speed, &QToolButton::clicked, &workspace,
                     [&workspace] { workspace.showPage("models"); });
    QObject::connect(guesses, &QToolButton::clicked, &workspace, [&] {
        runOrShowError(&workspace, Tr::tr("The change was not made."), [&] {
            const EvaluationPtr evaluation = document.finalEvaluation();
            if (const std::optional<Scenario> changed =
                    askToReplaceGuesses(&workspace, document.entered(), guessesWorthReplacing(*evaluation))) {
                document.replace(Tr::tr("Edit inputs"), *changed);
            }
        });
    });
    const auto follow = [=, &document] {
        speed->setVisible(std::ranges::any_of(document.scenario().workloads, &Workload::is<ModelWork>));
    };
    follow();
    QObject::connect(&document, &Document::scenarioChanged, speed, follow);
}

} // namespace

void addTabs(Workspace& workspace, Document& document, Library& library) {
    auto* focus = new OptionFocus(document, &workspace);
    workspace.addTab("decision", Tr::tr("Decision"),
                     [&document, focus] { return makeDecisionTab(document, *focus); });
    workspace.addTab("money", Tr::tr("Money"), [&document, focus] { return makeMoneyTab(document, *focus); });
    workspace.addTab("capacity", Tr::tr("Capacity"), [&document, focus] {
        ViewTab* tab = makeCapacityTab(document, *focus);
        addJobViews(*tab);
        return tab;
    });
    workspace.addTab("offers", Tr::tr("Offers"), [&] { return new OffersTab(document, library); });
    workspace.addTab("risk", Tr::tr("Risk"), [&] { return new RiskTab(document); });
    workspace.addTab("models", Tr::tr("Models"), [&] { return new ModelsTab(document); });
    workspace.addTab("history", Tr::tr("History"), [&] { return new HistoryTab(document, library); });
    const auto showHistory = [&] { workspace.setTabShown("history", document.origin().isSaved()); };
    showHistory();
    QObject::connect(&document, &Document::originChanged, &workspace, showHistory);

    workspace.addNotice(new RevisionNotice(document, library));
    workspace.addVerdictRemark(new ConfidenceLabel(document));
    addVerdictActions(workspace, document);
}

} // namespace waterline
