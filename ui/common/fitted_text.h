#pragma once

#include "core/base/explanation.h"
#include "ui/common/notice.h"

#include <QFont>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

#include <optional>

namespace waterline {

/// Text in a box of fixed height: it shrinks a little, and is then cut short, with the whole as its tooltip.
/// Unlike a label it never moves its neighbours, so the screen keeps still while a slider moves.
class FittedText : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    struct Style {
        double scale = 1;
        double leastScale = 0.88; ///< of the application's font, like `scale`
        QFont::Weight weight = QFont::Normal;
        int lines = 1; ///< at the least scale
        bool muted = false;
        bool alignsTop = false;
    };

    FittedText(const QString& objectName, Style style, QWidget* parent = nullptr);

    void setText(const QString& text, std::optional<Tone> tone = {});
    [[nodiscard]] QString text() const { return m_text; }
    /// Makes it open the explanation on a click, Enter or Space. An empty one makes it plain text again.
    void setExplainer(Explainer explain);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Style m_style;
    QString m_text;
    std::optional<Tone> m_tone;
    Explainer m_explain;
};

} // namespace waterline
