#include "ui/forms/slider_row.h"

#include "ui/forms/number_field.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

#include <algorithm>
#include <cmath>
#include <utility>

namespace waterline {

SliderRow::SliderRow(const QString& name, const QString& label, const NumberFormat& format, QWidget* parent)
    : QWidget(parent), m_label(new FittedText(name + ".label", {.leastScale = 0.92, .lines = 2}, this)),
      m_field(new NumberField(name, label, format, this)), m_slider(new QSlider(Qt::Horizontal, this)) {
    setObjectName(name + ".row");

    m_field->lineEdit()->setFixedWidth(fontMetrics().horizontalAdvance("0") * 10);
    m_slider->setObjectName(name + ".slider");
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_slider->installEventFilter(this);
    setLabel(label);
    setRange(0, 1, 0.01);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    layout->addWidget(m_label, 0, 0);
    layout->addWidget(m_field, 0, 1);
    layout->addWidget(m_slider, 1, 0, 1, 2);
    layout->addWidget(m_field->errorLabel(), 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        // Twelve digits drop the noise of the sum, so that 30 steps of 0.01 are saved as 0.3.
        const double sum = m_low + position * m_step;
        const double reached = std::abs(sum) < m_step * 1e-9 ? 0 : QString::number(sum, 'g', 12).toDouble();
        const double allowed = std::clamp(reached, m_field->format().minimum, m_field->format().maximum);
        m_field->setValue(allowed);
        announce(allowed);
    });
    connect(m_field, &NumberField::edited, this, [this](double typed) {
        placeHandle();
        announce(typed);
    });
}

void SliderRow::setRange(double low, double high, double step) {
    m_low = low;
    m_step = step > 0 ? step : 1;
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, static_cast<int>(std::clamp(std::round((high - low) / m_step), 1.0, 1e6)));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    placeHandle();
}

void SliderRow::setLabel(const QString& label) {
    m_label->setText(label);
    m_slider->setAccessibleName(label);
    m_field->lineEdit()->setAccessibleName(label);
}

void SliderRow::setValue(double value) {
    m_field->setValue(value);
    if (!m_slider->isSliderDown()) {
        placeHandle();
    }
}

double SliderRow::value() const {
    return m_field->value().value_or(m_low);
}

void SliderRow::placeHandle() {
    const QSignalBlocker blocker(m_slider);
    const double position = std::round((value() - m_low) / m_step);
    m_slider->setValue(static_cast<int>(std::clamp<double>(position, 0, m_slider->maximum())));
}

void SliderRow::announce(double value) {
    if (!std::exchange(m_changeIsOpen, true)) {
        emit started();
    }
    emit moved(value);
    if (!m_mouseIsDown) {
        m_changeIsOpen = false;
        emit finished();
    }
}

bool SliderRow::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_mouseIsDown = true;
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::Hide:
        m_mouseIsDown = false;
        if (std::exchange(m_changeIsOpen, false)) {
            emit finished();
        }
        break;
    case QEvent::Wheel:
        // Scrolling the panel must not change the inputs that pass under the pointer.
        if (!m_slider->hasFocus()) {
            event->ignore();
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace waterline
