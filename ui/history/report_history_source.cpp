#include "ui/history/report_history_source.h"

#include "core/store/scenario_store.h"

namespace waterline {

ReportHistory reportHistoryOf(Library& library, RevisionRef origin, bool isModified) {
    if (!origin.isSaved() || library.latest(origin.scenario).number < origin.number) {
        return {};
    }
    ReportHistory history{.previousRevision = isModified ? origin.number : origin.number - 1,
                          .decision = library.decision(origin.scenario),
                          .actuals = library.actuals(origin.scenario)};
    if (history.previousRevision > 0) {
        history.previous = loadScenario(library, {origin.scenario, history.previousRevision});
    }
    if (history.decision) {
        history.decided = loadScenario(library, {origin.scenario, history.decision->revision});
    }
    return history;
}

} // namespace waterline
