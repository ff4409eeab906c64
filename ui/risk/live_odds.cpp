#include "ui/risk/live_odds.h"

namespace waterline {
namespace {

/// Longer than the gap between repeats of a held key, so that stepping a slider starts no simulation.
constexpr int pauseMilliseconds = 120;

} // namespace

LiveOdds& LiveOdds::of(Document& document) {
    auto* shared = document.findChild<LiveOdds*>();
    return shared ? *shared : *new LiveOdds(document);
}

LiveOdds::LiveOdds(Document& document) : QObject(&document), m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_runner.startWithUpdates<Odds>(
            [evaluation = m_simulated](Progress& progress, const std::function<void(Odds)>& publish) {
                publish(simulate(*evaluation, Sampling::of(evaluation->scenario), &progress, publish));
            },
            [this](Odds odds) {
                m_odds = std::move(odds);
                emit changed();
            });
    });
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& message) {
        m_failure = message;
        emit changed();
    });
    for (const auto signal : {&Document::opened, &Document::evaluationChanged, &Document::settled}) {
        connect(&document, signal, this, &LiveOdds::follow);
    }
    follow();
}

void LiveOdds::follow() {
    const EvaluationPtr wanted = m_document.isSettled() ? m_document.evaluation() : nullptr;
    if (wanted == m_simulated) {
        return;
    }
    m_simulated = wanted;
    m_runner.cancel();
    m_odds.reset();
    m_failure.clear();
    wanted ? m_pause.start() : m_pause.stop();
    emit changed();
}

} // namespace waterline
