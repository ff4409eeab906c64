#include "ui/performance/input_slider.h"

#include "ui/common/widgets.h"
#include "ui/forms/input_editor.h"
#include "ui/forms/number_field.h"

namespace waterline {
namespace {

const InputSpec& sliderSpec(Owner owner, const QString& key) {
    return *std::ranges::find(inputTable(owner), key, &InputSpec::key);
}

/// The label carries the unit, which leaves the field room for the figure.
NumberFormat sliderFormat(const InputSpec& spec) {
    NumberFormat format = numberFormatOf(spec, {});
    format.unit.clear();
    format.optional = false;
    return format;
}

} // namespace

InputSlider::InputSlider(Document& document, Owner owner, const QString& key, const QString& label)
    : SliderRow(key, label, sliderFormat(sliderSpec(owner, key))), m_document(document),
      m_input{&sliderSpec(owner, key)} {
    setToolTip(plainToolTip(m_input.spec->help()));
    connect(this, &SliderRow::started, this, [this] { m_document.beginGesture(m_input.spec->label()); });
    connect(this, &SliderRow::moved, this, [this](double value) {
        field()->setError(
            m_document.moveGesture([&](Scenario& scenario) { setInput(scenario, m_input, value); }));
    });
    connect(this, &SliderRow::finished, &document, &Document::endGesture);
}

void InputSlider::present(int index, Range span, double step, double whenEmpty) {
    m_input.index = index;
    const InputValue input = inputValue(m_document.scenario(), m_input);
    const double value = std::holds_alternative<double>(input) ? std::get<double>(input) : whenEmpty;
    if (!m_document.isInGesture()) {
        setRange(span.low, std::max(span.high, value), step);
    }
    setValue(value);
}

} // namespace waterline
