#pragma once

#include "ui/document/document.h"
#include "ui/forms/slider_row.h"

namespace waterline {

/// A slider for one input of the open scenario. A drag is one undo step.
class InputSlider : public SliderRow {
public:
    /// Its object name is the input's key.
    InputSlider(Document& document, Owner owner, const QString& key, const QString& label);

    /// Shows the input on this workload or supply, or `whenEmpty` if it has no value. The slider spans from
    /// `low` to `high`, or further if the value lies beyond.
    void present(int index, Range span, double step, double whenEmpty = 0);

private:
    Document& m_document;
    InputRef m_input;
};

} // namespace waterline
