#include "ui/document/workspace_tab.h"

#include "ui/common/messages.h"

namespace waterline {

WorkspaceTab::WorkspaceTab(Document& document, Pace pace, QWidget* parent)
    : QWidget(parent), m_document(document), m_pace(pace) {
    connect(&document, &Document::evaluationChanged, this, &WorkspaceTab::invalidate);
    connect(&document, &Document::originChanged, this, &WorkspaceTab::invalidate);
    connect(&document, &Document::settled, this, &WorkspaceTab::refreshIfDue);
}

void WorkspaceTab::invalidate() {
    m_isStale = true;
    refreshIfDue();
}

void WorkspaceTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshIfDue();
}

void WorkspaceTab::refreshIfDue() {
    const bool isReady = m_pace == Pace::EveryMove ? m_document.hasPlans() : m_document.isSettled();
    if (!m_isStale || !isReady || !isVisible()) {
        return;
    }
    m_isStale = false;
    try {
        refresh();
    } catch (const std::exception&) {
        emit m_document.failed(currentErrorMessage());
    }
}

} // namespace waterline
