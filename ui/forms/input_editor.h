#pragma once

#include "core/inputs/inputs.h"
#include "ui/forms/number_format.h"

#include <QWidget>

namespace waterline {

/// The control for one row of the input table.
class InputEditor : public QWidget {
    Q_OBJECT

public:
    /// As in NumberField.
    ~InputEditor() override { setFocusProxy(nullptr); }

    /// Shows the input's value. Emits nothing.
    virtual void showInput(const Scenario& scenario, InputRef input) = 0;
    /// Takes any text that is being typed. False if that is refused.
    virtual bool commit() { return true; }
    /// Drops text that was refused.
    virtual void revert() {}

signals:
    void edited(const waterline::InputValue& value);

protected:
    /// Makes `control` the whole of the editor.
    void fillWith(QWidget* control);
};

/// The editor that suits the row's type. Its main control gets `name` as its object name.
[[nodiscard]] InputEditor* makeInputEditor(const InputSpec& spec, const QString& name);

[[nodiscard]] NumberFormat numberFormatOf(const InputSpec& spec, const QString& currency);
/// The same, with months by their names.
[[nodiscard]] NumberFormat numberFormatOf(const Scenario& scenario, const InputSpec& spec);

/// Whether the input needs an answer and has none.
[[nodiscard]] bool isUnanswered(const Scenario& scenario, InputRef input);

} // namespace waterline
