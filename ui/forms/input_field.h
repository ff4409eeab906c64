#pragma once

#include "core/inputs/inputs.h"
#include "ui/forms/error_label.h"
#include "ui/forms/scenario_draft.h"

#include <QToolButton>

namespace waterline {

class FormRow;
class InputEditor;

/// One input of a draft as a form row: its editor, unit and help, where its value comes from, a way back to
/// the default, and what is wrong with it.
class InputField : public QWidget {
    Q_OBJECT

public:
    /// The editor is named by `inputControlName`.
    InputField(ScenarioDraft& draft, InputRef input, QWidget* parent = nullptr);
    /// As in NumberField.
    ~InputField() override { setFocusProxy(nullptr); }

    [[nodiscard]] InputRef input() const { return m_input; }
    /// Takes any text that is being typed. False if that is refused.
    bool commit();
    /// Shows a problem until the draft next changes.
    void setError(const QString& message);
    [[nodiscard]] QString error() const { return m_error->text(); }

private:
    void take(const InputValue& value);
    void accept(const InputValue& value);
    void refresh();
    void showOrigin(const Origin& origin);

    ScenarioDraft& m_draft;
    InputRef m_input;
    InputEditor* m_editor;
    ErrorLabel* m_error;
    QLabel* m_mark;
    QToolButton* m_confirm = nullptr;
    InputValue m_doubted; ///< a value far outside the usual, until the user confirms it
    QToolButton* m_reset;
    FormRow* m_row;
    std::optional<InputValue> m_refusedOver; ///< the draft's value, while the editor shows a refused one
};

/// "discount_rate", "workload.gpus" (one workload shows at a time), "supplies.cloud.speed"
[[nodiscard]] QString inputControlName(const Scenario& scenario, InputRef input);

} // namespace waterline
