#include "ui/forms/input_field.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/usual_prices.h"
#include "core/inputs/validation.h"
#include "core/wording/input_text.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/form_row.h"
#include "ui/forms/input_editor.h"

namespace waterline {
namespace {

QString markOfOrigin(const Origin& origin) {
    if (origin.kind == Origin::Kind::Measured) {
        return Tr::tr("Measured");
    }
    if (origin.kind != Origin::Kind::Assumed && origin.kind != Origin::Kind::Preset) {
        return {};
    }
    return origin.provenance.basis == Basis::Estimate ? Tr::tr("Estimate") : Tr::tr("Assumed");
}

} // namespace

InputField::InputField(ScenarioDraft& draft, InputRef input, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_input(input) {
    const QString name = inputControlName(draft.scenario(), input);
    setObjectName(name + ".input");
    m_editor = makeInputEditor(*input.spec, name);
    m_error = new ErrorLabel(name + ".problem");
    m_mark = mutedLabel();
    m_mark->setObjectName(name + ".origin");
    m_mark->setWordWrap(false);
    m_mark->setContentsMargins(spacing::medium, spacing::small + 2, spacing::small, 0);
    m_reset = quietButton(Tr::tr("Reset"), name + ".reset");
    m_reset->setAccessibleName(Tr::tr("Reset %1 to its default").arg(input.spec->label()));
    m_reset->setToolTip(plainToolTip(m_reset->accessibleName()));

    m_row = new FormRow(input.spec->label(), m_editor);
    m_confirm = quietButton(Tr::tr("Yes, keep it"), name + ".confirm");
    m_confirm->hide();
    connect(m_confirm, &QToolButton::clicked, this, [this] { accept(InputValue(m_doubted)); });
    m_row->addTrailing(m_confirm);
    m_row->addTrailing(m_mark);
    m_row->addTrailing(m_reset);
    m_row->addBelowEditor(m_error);
    formColumn(this)->addWidget(m_row);
    setFocusProxy(m_editor);
    draft.watch(this, [this] { refresh(); });

    connect(m_editor, &InputEditor::edited, this, &InputField::take);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_refusedOver.reset();
        m_editor->revert();
        m_editor->setFocus();
        m_draft.edit([this](Scenario& scenario) { resetToDefault(scenario, m_input); });
    });
}

bool InputField::commit() {
    return m_editor->commit() && !m_refusedOver;
}

void InputField::setError(const QString& message) {
    m_error->setMessage(message);
}

void InputField::take(const InputValue& value) {
    const auto* number = std::get_if<double>(&value);
    const QString doubt = number && checkValue(*m_input.spec, value).isEmpty()
                              ? doubtAboutPrice(m_draft.scenario(), m_input, *number)
                              : QString();
    if (doubt.isEmpty()) {
        accept(value);
        return;
    }
    m_doubted = value;
    m_refusedOver = inputValue(m_draft.scenario(), m_input);
    m_confirm->show();
    setError(doubt);
}

void InputField::accept(const InputValue& value) {
    m_confirm->hide();
    QString problem = checkValue(*m_input.spec, value);
    m_refusedOver.reset();
    if (problem.isEmpty()) {
        try {
            m_draft.edit([&](Scenario& scenario) { changeInput(scenario, m_input, value); });
        } catch (const std::exception&) {
            problem = currentErrorMessage();
        }
    }
    if (!problem.isEmpty()) {
        m_refusedOver = inputValue(m_draft.scenario(), m_input);
    }
    setError(problem);
}

void InputField::refresh() {
    const Scenario& scenario = m_draft.scenario();
    if (m_refusedOver != inputValue(scenario, m_input)) {
        m_refusedOver.reset();
        setError({});
        m_confirm->hide();
        m_editor->showInput(scenario, m_input);
    }
    showOrigin(inputOrigin(scenario, m_input));
}

void InputField::showOrigin(const Origin& origin) {
    const QString mark = markOfOrigin(origin);
    m_mark->setText(mark);
    m_mark->setVisible(!mark.isEmpty());
    m_reset->setVisible(origin.kind == Origin::Kind::Entered && m_input.spec->presence != Presence::Required);
    m_row->setHelp(m_input.spec->help());
    m_row->setSource(describeSource(origin.provenance, QDate::currentDate()));
}

QString inputControlName(const Scenario& scenario, InputRef input) {
    return input.spec->owner == Owner::Workload ? "workload." + input.spec->key : inputPath(scenario, input);
}

} // namespace waterline
