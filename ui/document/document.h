#pragma once

#include "core/analysis/evaluation.h"
#include "core/store/library.h"

#include <QObject>

class QUndoStack;

namespace waterline {

class JobRunner;

/// The open scenario, its results and its undo history.
///
/// Once one is open the scenario is always valid, and `evaluation()` is always of that very scenario. An edit
/// prices the present plans at once, and new plans follow from a worker. A drag is a what-if: it leaves what
/// was entered alone and holds today's signatures, until it is kept.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scenario&)>;

    explicit Document(QObject* parent = nullptr);

    /// Starts a new undo history. Pass `modified` for work that is stored nowhere, such as the wizard's.
    /// Throws InputError, and changes nothing, if the scenario is not valid.
    void open(const Scenario& scenario, RevisionRef origin = {}, bool modified = false);
    void close();
    [[nodiscard]] bool isOpen() const { return m_evaluation != nullptr; }

    /// As shown: with the what-if, if there is one.
    [[nodiscard]] const Scenario& scenario() const { return m_state.scenario; }
    [[nodiscard]] const Scenario& entered() const { return m_state.entered; }
    /// Null only while nothing is open.
    [[nodiscard]] EvaluationPtr evaluation() const { return m_evaluation; }
    /// False from opening until the planner first answers; the evaluation is not fit to show until then.
    [[nodiscard]] bool hasPlans() const { return m_planned != nullptr; }
    /// Whether the plans were made for the inputs as they stand, though perhaps not yet proved.
    [[nodiscard]] bool arePlansCurrent() const { return m_isPlanCurrent; }
    /// Whether the evaluation is final: the planner has caught up, and no slider is held.
    [[nodiscard]] bool isSettled() const { return m_isProved && !m_gesture; }
    /// The final evaluation of what was entered, for saving and export. It waits if the worker is behind, and
    /// may
    /// throw Cancelled.
    [[nodiscard]] EvaluationPtr finalEvaluation() const;

    /// One undo step, named `text`, on what was entered. It ends a what-if, unless it changes only the
    /// choices.
    /// Throws InputError, and changes nothing, if the result is not valid.
    void edit(const QString& text, const Change& change);
    void replace(const QString& text, const Scenario& scenario);

    /// A drag is one undo step. Each move applies to the scenario as it was when the drag began; one that
    /// gives an invalid scenario is passed over, and returns why.
    void beginGesture(const QString& text);
    QString moveGesture(const Change& change);
    void endGesture();
    [[nodiscard]] bool isInGesture() const { return m_gesture.has_value(); }

    [[nodiscard]] bool isWhatIf() const { return m_state.scenario != m_state.entered; }
    void dropWhatIf();
    /// Makes it what was entered, and plans anew.
    void keepWhatIf();

    [[nodiscard]] QUndoStack* undoStack() const { return m_undoStack; }
    [[nodiscard]] bool isModified() const { return isOpen() && m_stored != m_state.entered; }

    /// Its place in the library, if it has one.
    [[nodiscard]] RevisionRef origin() const { return m_origin; }
    /// The results as opened or last saved. Null until there are any.
    [[nodiscard]] EvaluationPtr savedEvaluation() const { return m_savedEvaluation; }
    /// Follows `finalEvaluation`. `name` is the one that the library gave it; empty keeps the present one.
    void markSaved(RevisionRef origin, const QString& name = {});
    /// Follows a change of name in the library. It is neither an undo step nor a modification.
    void rename(const QString& name);

signals:
    /// Another scenario was opened, or the open one was closed.
    void opened();
    void scenarioChanged();
    /// After every change of the scenario, and again when new plans arrive.
    void evaluationChanged();
    /// The evaluation has become final.
    void settled();
    /// The origin, the name or the saved version changed.
    void originChanged();

    /// Planning, or a view of the results, failed.
    void failed(const QString& message);

private:
    class Step;

    struct State {
        Scenario scenario;
        Scenario entered;
    };
    struct Gesture {
        QString text;
        State start;
    };

    void setState(State state);
    void commit(const QString& text, State state);
    void showEntered(EvaluationPtr evaluation);
    void startPlanning();
    void startProving();
    void plan(JobRunner& runner, Thoroughness thoroughness, quint64 version);
    void acceptPlans(const EvaluationPtr& planned, quint64 version, Thoroughness thoroughness);

    State m_state;
    std::optional<Scenario> m_stored;
    std::optional<Gesture> m_gesture;
    RevisionRef m_origin;
    EvaluationPtr m_evaluation;
    EvaluationPtr m_planned; ///< the planner's latest answer, perhaps for an earlier state
    EvaluationPtr m_entered; ///< the same as m_evaluation, but for a what-if

    EvaluationPtr m_savedEvaluation;
    std::shared_ptr<std::atomic<quint64>> m_version = std::make_shared<std::atomic<quint64>>(0);
    quint64 m_versionAtOpening = 0;
    bool m_isPlanCurrent = false;
    bool m_isProved = false;
    QUndoStack* m_undoStack;
    JobRunner* m_planner; ///< gives a first answer
    JobRunner* m_prover;  ///< then improves and proves it
};

} // namespace waterline
