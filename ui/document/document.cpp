#include "ui/document/document.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/validation.h"
#include "core/market/shortlist.h"
#include "core/planning/planner.h"
#include "ui/common/job_runner.h"
#include "ui/common/waiting.h"
#include "ui/common/widgets.h"

#include <QUndoStack>

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

constexpr int undoLimit = 500;

/// `target` with the choices of `source` that no slider touches.
Scenario withChoicesOf(const Scenario& source, Scenario target) {
    target.name = source.name;
    target.options = source.options;
    target.baseline = source.baseline;
    target.requirements = source.requirements;
    return target;
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, State before)
        : QUndoCommand(withoutMnemonic(text)), m_document(document), m_before(std::move(before)),
          m_after(document.m_state) {}

    void undo() override { restore(m_before); }

    void redo() override {
        // Pushing calls this, when the change has been made already.
        if (std::exchange(m_isPushed, true)) {
            restore(m_after);
        }
    }

private:
    void restore(State state) {
        if (m_document.m_origin.isSaved()) {
            state.scenario.name = state.entered.name = m_document.scenario().name;
        }
        m_document.m_gesture.reset();
        m_document.setState(std::move(state));
    }

    Document& m_document;
    State m_before;
    State m_after;
    bool m_isPushed = false;
};

Document::Document(QObject* parent)
    : QObject(parent), m_undoStack(new QUndoStack(this)),
      m_planner(new JobRunner(this, JobRunner::Overtaking::Waits)), m_prover(new JobRunner(this)) {
    connect(m_prover, &JobRunner::failed, this, &Document::failed);
    m_undoStack->setUndoLimit(undoLimit);
    connect(m_planner, &JobRunner::failed, this, &Document::failed);
}

void Document::open(const Scenario& scenario, RevisionRef origin, bool modified) {
    requireValid(scenario);
    const Model model(scenario);
    m_evaluation = m_entered = evaluatePlans(model, model.givenPlans(), Detail::Quick);
    m_stored = modified ? std::nullopt : std::optional(scenario);
    m_state = {scenario, scenario};
    m_origin = origin;
    m_gesture.reset();
    m_planned = m_savedEvaluation = nullptr;
    m_undoStack->clear();
    m_planner->cancel();
    startPlanning();
    m_versionAtOpening = *m_version;
    emit opened();
    emit originChanged();

    emit scenarioChanged();
    emit evaluationChanged();
}

void Document::close() {
    m_prover->cancel();
    m_planner->cancel();
    m_undoStack->clear();
    m_evaluation = m_entered = m_planned = m_savedEvaluation = nullptr;
    m_state = {};
    m_origin = {};
    m_gesture.reset();
    m_isPlanCurrent = m_isProved = false;
    emit opened();
}

EvaluationPtr Document::finalEvaluation() const {
    const QString text = Tr::tr("Working out the plans…");
    waitUntil(
        text, [this] { return m_isProved || (!m_planner->isBusy() && !m_prover->isBusy()); },
        [this] { return m_prover->fraction(); });
    if (!m_isPlanCurrent) {
        throw Error(Tr::tr("The plans could not be worked out."));
    }
    const EvaluationPtr result = m_entered;
    waitFor(text, [&result](Progress& progress) { std::ignore = result->breakEvenAllAlike(0, &progress); });
    return result;
}

void Document::edit(const QString& text, const Change& change) {
    Scenario changed = entered();
    change(changed);
    if (movesShortlist(entered(), changed)) {
        refreshMarket(changed);
    }
    replace(text, changed);
}

void Document::replace(const QString& text, const Scenario& scenario) {
    const bool onlyChoicesDiffer = scenario != entered() && withChoicesOf(scenario, entered()) == scenario;
    commit(text, {onlyChoicesDiffer ? withChoicesOf(scenario, m_state.scenario) : scenario, scenario});
}

void Document::dropWhatIf() {
    commit(Tr::tr("Back to what was entered"), {entered(), entered()});
}

void Document::keepWhatIf() {
    Scenario kept = scenario();
    if (movesShortlist(entered(), kept)) {
        refreshMarket(kept);
    }
    commit(Tr::tr("Keep the what-if"), {kept, kept});
}

void Document::commit(const QString& text, State state) {
    endGesture();
    if (state.scenario != m_state.scenario || state.entered != m_state.entered) {
        State before = m_state;
        setState(std::move(state));
        m_undoStack->push(new Step(*this, text, std::move(before)));
    }
}

void Document::beginGesture(const QString& text) {
    endGesture();
    if (isOpen()) {
        m_gesture = Gesture{text, m_state};
    }
}

QString Document::moveGesture(const Change& change) {
    if (!m_gesture) {
        return {};
    }
    try {
        State state = m_gesture->start;
        change(state.scenario);
        if (state.scenario != m_state.scenario) {
            setState(std::move(state));
        }
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

void Document::endGesture() {
    std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture) {
        return;
    }
    if (gesture->start.scenario != m_state.scenario) {
        m_undoStack->push(new Step(*this, gesture->text, std::move(gesture->start)));
        showEntered(m_entered);
        emit evaluationChanged();
    }
    if (isSettled()) {
        emit settled();
    }
}

void Document::setState(State state) {
    requireValid(state.scenario);
    const bool replans = state.entered != m_state.entered;
    EvaluationPtr base = m_entered;
    if (replans) {
        requireValid(state.entered);
        const EvaluationPtr& source = m_planned ? m_planned : m_entered;
        const Model model(state.entered, &m_evaluation->model);
        base = evaluatePlans(model, carryPlans(model, source->scenario, source->plans), Detail::Quick);
    }
    std::swap(m_state, state);
    try {
        showEntered(base);
    } catch (const Error&) {
        m_state = std::move(state);
        throw;
    }
    if (replans) {
        startPlanning();
    }
    emit scenarioChanged();
    emit evaluationChanged();
    if (isSettled()) {
        emit settled();
    }
}

void Document::showEntered(EvaluationPtr evaluation) {
    m_evaluation = isWhatIf() ? evaluateWhatIf(evaluation, scenario(), m_evaluation,
                                               m_gesture ? Detail::Quick : Detail::Fine)
                              : evaluation;
    m_entered = std::move(evaluation);
}

void Document::startPlanning() {
    m_isPlanCurrent = m_isProved = false;
    m_prover->cancel();
    plan(*m_planner, Thoroughness::Quick, ++*m_version);
}

void Document::startProving() {
    plan(*m_prover, Thoroughness::Proved, *m_version);
}

void Document::plan(JobRunner& runner, Thoroughness thoroughness, quint64 version) {
    runner.start(
        [scenario = entered(), thoroughness, version, latest = m_version](Progress& progress) {
            EvaluationPtr planned = evaluate(scenario, &progress, thoroughness);
            // Spares the window the sweep, unless another edit has followed and nobody will see it.
            if (version == *latest) {
                std::ignore = planned->sweep(&progress);
            }
            return planned;
        },
        [this, version, thoroughness](const EvaluationPtr& planned) {
            acceptPlans(planned, version, thoroughness);
        });
}

void Document::acceptPlans(const EvaluationPtr& planned, quint64 version, Thoroughness thoroughness) {
    m_planned = planned;
    if (version == m_versionAtOpening) {
        m_savedEvaluation = planned;
    }
    if (version != *m_version) {
        return; // The next edit starts from these plans, and the answer for the latest one is on its way.
    }
    showEntered(planned);
    m_isPlanCurrent = true;
    m_isProved = thoroughness == Thoroughness::Proved ||
                 std::ranges::none_of(entered().options,
                                      [](const Option& option) { return option.planFrom.has_value(); });
    if (!m_isProved) {
        startProving();
    }
    emit evaluationChanged();
    if (isSettled()) {
        emit settled();
    }
}

void Document::markSaved(RevisionRef origin, const QString& name) {
    m_origin = origin;
    m_savedEvaluation = finalEvaluation();
    m_stored = m_state.entered;
    rename(name.isEmpty() ? scenario().name : name);
}

void Document::rename(const QString& name) {
    if (name != scenario().name) {
        if (m_stored) {
            m_stored->name = name;
        }
        State state = m_state;
        state.scenario.name = state.entered.name = name;
        setState(std::move(state));
    }
    emit originChanged();
}

} // namespace waterline
