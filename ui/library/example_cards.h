#pragma once

#include "core/scenario/scenario.h"

#include <QWidget>

namespace waterline {

/// The built-in examples: cards on a first run, and a row of buttons under the user's own scenarios.
class ExampleCards : public QWidget {
    Q_OBJECT

public:
    explicit ExampleCards(QWidget* parent = nullptr);

    void setCompact(bool compact);

signals:
    void chosen(const waterline::Scenario& scenario);

private:
    QWidget* m_cards;
    QWidget* m_buttons;
};

} // namespace waterline
