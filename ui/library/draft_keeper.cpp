#include "ui/library/draft_keeper.h"

#include "core/store/scenario_store.h"
#include "ui/common/messages.h"

#include <utility>

namespace waterline {

DraftKeeper::DraftKeeper(Document& document, Drafts& drafts, QObject* parent)
    : QObject(parent), m_document(document), m_drafts(drafts) {
    m_timer.setInterval(400);
    connect(&m_timer, &QTimer::timeout, this, &DraftKeeper::write);
    connect(&document, &Document::scenarioChanged, this, &DraftKeeper::followDocument);
    connect(&document, &Document::originChanged, this, &DraftKeeper::followDocument);
    connect(&document, &Document::opened, this, &DraftKeeper::followDocument);
}

void DraftKeeper::discard() {
    m_isDocumentDue = false;
    m_drafts.discard(DraftKind::Workspace);
}

void DraftKeeper::keepWizard(const QByteArray& state) {
    m_dueWizard = state;
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void DraftKeeper::discardWizard() {
    m_dueWizard.reset();
    // What a finished wizard has become must be on disk before its own draft goes.
    write();
    m_drafts.discard(DraftKind::Wizard);
}

void DraftKeeper::followDocument() {
    if (!m_document.isInGesture() && !m_document.isModified()) {
        discard();
        return;
    }
    m_isDocumentDue = true;
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void DraftKeeper::write() {
    // Writing would make a slider stutter; it follows as soon as the slider is let go.
    if (m_document.isInGesture()) {
        return;
    }
    m_timer.stop();
    try {
        if (const std::optional<QByteArray> state = std::exchange(m_dueWizard, {})) {
            m_drafts.keep(DraftKind::Wizard, {}, *state);
        }
        if (!m_document.isModified()) {
            discard();
        } else if (std::exchange(m_isDocumentDue, false)) {
            m_drafts.keep(DraftKind::Workspace, m_document.scenario().name,
                          draftContent({m_document.entered(), m_document.origin()}));
        }
        m_hasFailed = false;
    } catch (const std::exception&) {
        if (!std::exchange(m_hasFailed, true)) {
            emit failed(currentErrorMessage());
        }
    }
}

} // namespace waterline
