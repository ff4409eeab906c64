#pragma once

#include "core/risk/odds.h"
#include "ui/common/job_runner.h"
#include "ui/document/document.h"

namespace waterline {

/// The open scenario's odds, simulated in the background whenever it settles. A change stops the work.
class LiveOdds : public QObject {
    Q_OBJECT

public:
    /// The one that all views of this document share.
    [[nodiscard]] static LiveOdds& of(Document& document);

    /// Null from a change until the first draws are in. Always of the document's present evaluation.
    [[nodiscard]] const Odds* odds() const { return m_odds ? &*m_odds : nullptr; }
    /// Why there are none, if the simulation failed.
    [[nodiscard]] const QString& failure() const { return m_failure; }

signals:
    void changed();

private:
    explicit LiveOdds(Document& document);

    void follow();

    Document& m_document;
    EvaluationPtr m_simulated;
    std::optional<Odds> m_odds;
    QString m_failure;
    QTimer m_pause;
    JobRunner m_runner;
};

} // namespace waterline
