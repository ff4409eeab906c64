#include "ui/document/workspace_tab.h"

#include "core/base/tr.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"

namespace waterline {

namespace {

/// Fades the widget that it lies on, and lets the mouse through.
class Veil : public QWidget {
public:
    explicit Veil(QWidget* parent) : QWidget(parent) {
        setObjectName("outOfDate");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parent->rect());
        parent->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QColor wash = palette().color(QPalette::Window);
        wash.setAlpha(165);
        painter.fillRect(rect(), wash);
        const QString text = Tr::tr("Updating…");
        QRect badge = fontMetrics().boundingRect(text).adjusted(-12, -6, 12, 6);
        badge.moveCenter({width() / 2, badge.height()});
        painter.fillRect(badge, themeColors().text);
        painter.setPen(themeColors().surface);
        painter.drawText(badge, Qt::AlignCenter, text);
    }
};

} // namespace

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
    const bool isDue = m_isStale && isReady && isVisible();
    m_isStale = m_isStale && !isDue;
    showVeil();
    if (!isDue) {
        return;
    }
    try {
        refresh();
    } catch (const std::exception&) {
        emit m_document.failed(currentErrorMessage());
    }
}

void WorkspaceTab::setWorking(bool isWorking) {
    m_isWorking = isWorking;
    showVeil();
}

void WorkspaceTab::showVeil() {
    const bool isOutOfDate = isVisible() && (m_isWorking || (m_isStale && m_pace == Pace::WhenSettled));
    if (isOutOfDate && !m_veil) {
        m_veil = new Veil(this);
    }
    if (m_veil && m_veil->isHidden() == isOutOfDate) {
        m_veil->setVisible(isOutOfDate);
        m_veil->raise();
    }
}

} // namespace waterline
