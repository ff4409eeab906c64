#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace waterline {

/// A rounded panel that groups what belongs together. Add its content to `body()`.
class Card : public QWidget {
public:
    explicit Card(const QString& heading = {}, QWidget* parent = nullptr);

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    /// Outlines the card in the accent colour.
    void setHighlighted(bool highlighted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_body;
    bool m_highlighted = false;
};

/// The widget on a card of its own.
[[nodiscard]] Card* onCard(QWidget* content);

} // namespace waterline
