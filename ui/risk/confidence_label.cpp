#include "ui/risk/confidence_label.h"

#include "core/base/tr.h"
#include "core/wording/confidence_text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/report/typography.h"

#include <QPainter>

namespace waterline {
namespace {

constexpr int dotRadius = 4;

} // namespace

Tone toneOf(Confidence::Level level) {
    switch (level) {
    case Confidence::Level::High:
        return Tone::Good;
    case Confidence::Level::TooClose:
    case Confidence::Level::TooShort:
    case Confidence::Level::Doubtful:
        return Tone::Warning;
    default:
        return Tone::Information;
    }
}

ConfidenceLabel::ConfidenceLabel(Document& document, QWidget* parent)
    : QLabel(parent), m_document(document), m_odds(LiveOdds::of(document)) {
    setObjectName("confidence");
    setTextFormat(Qt::PlainText);
    setContentsMargins(2 * dotRadius + spacing::medium, 0, 0, 0);
    connect(&m_odds, &LiveOdds::changed, this, &ConfidenceLabel::showConfidence);
    showConfidence();
}

void ConfidenceLabel::showConfidence() {
    ConfidenceText confidence;
    if (const Odds* odds = m_odds.odds()) {
        confidence = describeConfidence(*m_document.evaluation(), *odds);
    } else if (m_odds.failure().isEmpty()) {
        confidence.brief = Tr::tr("Working out the odds…");
    }
    m_tone =
        confidence.level == Confidence::Level::None ? std::nullopt : std::optional(toneOf(confidence.level));
    setForegroundRole(m_tone ? QPalette::WindowText : QPalette::PlaceholderText);
    setText(confidence.brief);
    setToolTip(m_tone ? plainToolTip(confidence.sentence) : QString());
    setAccessibleDescription(confidence.sentence);
    update();
}

void ConfidenceLabel::paintEvent(QPaintEvent* event) {
    QLabel::paintEvent(event);
    if (text().isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_tone ? toneColor(*m_tone) : themeColors().border);
    painter.drawEllipse(QPointF(dotRadius + 1, height() / 2.0), dotRadius, dotRadius);
}

} // namespace waterline
