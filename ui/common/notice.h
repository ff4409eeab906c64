#pragma once

#include <QLabel>

namespace waterline {

enum class Tone { Information, Good, Warning, Error };

[[nodiscard]] QColor toneColor(Tone tone);
/// A disc in the tone's colour, with its sign.
void paintBadge(QPainter& painter, const QRect& box, Tone tone);

/// A tinted strip with a plain-text message. Hidden while it has none.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(Tone tone = Tone::Information, const QString& text = {}, QWidget* parent = nullptr);

    void setText(const QString& text);
    void setTone(Tone tone);
    [[nodiscard]] QString text() const { return m_label->text(); }
    /// Puts a button or the like after the message.
    void addWidget(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    QLabel* m_label;
};

} // namespace waterline
