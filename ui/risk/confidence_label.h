#pragma once

#include "core/risk/confidence.h"
#include "ui/common/notice.h"
#include "ui/risk/live_odds.h"

namespace waterline {

[[nodiscard]] Tone toneOf(Confidence::Level level);

/// One line for beside the verdict, on how sure it is. The whole sentence is its tooltip.
class ConfidenceLabel : public QLabel {
    Q_OBJECT

public:
    explicit ConfidenceLabel(Document& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showConfidence();

    Document& m_document;
    LiveOdds& m_odds;
    std::optional<Tone> m_tone; ///< empty while there is no answer
};

} // namespace waterline
