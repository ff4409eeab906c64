#pragma once

#include <QLabel>

namespace waterline {

/// What is wrong with a field, in plain text and the theme's colour for errors. Hidden while it is empty.
class ErrorLabel : public QLabel {
public:
    explicit ErrorLabel(const QString& name, QWidget* parent = nullptr);

    void setMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace waterline
