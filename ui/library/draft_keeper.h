#pragma once

#include "core/store/drafts.h"
#include "ui/document/document.h"

#include <QTimer>

namespace waterline {

/// Keeps a draft of the document for as long as it is modified, at most half a second behind.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    DraftKeeper(Document& document, Drafts& drafts, QObject* parent = nullptr);

    /// Call it when the window closes with the user's consent. Saving or closing the document needs no call.
    void discard();

    void keepWizard(const QByteArray& state);
    void discardWizard();

signals:
    /// No draft could be written. It is said once, until writing works again.
    void failed(const QString& message);

private:
    void followDocument();
    void write();

    Document& m_document;
    Drafts& m_drafts;
    QTimer m_timer;
    bool m_isDocumentDue = false;
    std::optional<QByteArray> m_dueWizard;
    bool m_hasFailed = false;
};

} // namespace waterline
