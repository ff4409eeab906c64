#pragma once

#include "ui/common/fitted_text.h"
#include "ui/forms/number_format.h"

#include <QWidget>

class QSlider;

namespace waterline {

class NumberField;

/// A label and a typed field above a slider.
/// Every change by the user is `started`, any number of `moved`, then `finished`: one undo step.
class SliderRow : public QWidget {
    Q_OBJECT

public:
    /// The slider is named `name` + ".slider" and the field `name`.
    SliderRow(const QString& name, const QString& label, const NumberFormat& format,
              QWidget* parent = nullptr);

    /// What the slider spans. The field still takes anything that its format allows.
    void setRange(double low, double high, double step);
    void setLabel(const QString& label);
    /// Emits nothing.
    void setValue(double value);
    [[nodiscard]] double value() const;

    [[nodiscard]] QSlider* slider() const { return m_slider; }
    [[nodiscard]] NumberField* field() const { return m_field; }

signals:
    void started();
    void moved(double value);
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeHandle();
    void announce(double value);

    FittedText* m_label;
    NumberField* m_field;
    QSlider* m_slider;
    double m_low = 0;
    double m_step = 0.01;
    bool m_mouseIsDown = false;
    bool m_changeIsOpen = false;
};

} // namespace waterline
