#include "ui/forms/input_editor.h"

#include "core/base/tr.h"
#include "core/catalog/price_units.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/list_editors.h"
#include "ui/forms/number_field.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace waterline {
namespace {

class NumberEditor : public InputEditor {
public:
    NumberEditor(const InputSpec& spec, const QString& name)
        : m_field(new NumberField(name, spec.label(), {})) {
        fillWith(m_field);
        m_field->lineEdit()->setPlaceholderText(spec.presence == Presence::Required ? QString()
                                                                                    : Tr::tr("not set"));
        connect(m_field, &NumberField::edited, this, [this](double value) { emit edited(value * m_factor); });
        connect(m_field, &NumberField::cleared, this, [this] { emit edited({}); });
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        const InputValue value = inputValue(scenario, input);
        const bool isUnquoted = input.spec->scope != Scope::Company && value == InputValue(0.0) &&
                                inputOrigin(scenario, input).kind == Origin::Kind::Omitted;
        const bool empty =
            !std::holds_alternative<double>(value) || isUnanswered(scenario, input) || isUnquoted;
        showNumber(numberFormatOf(scenario, *input.spec),
                   empty ? std::nullopt : std::optional(std::get<double>(value)));
    }

    bool commit() override { return m_field->commit(); }

    void revert() override { m_field->revert(); }

protected:
    virtual void showNumber(NumberFormat format, std::optional<double> value) {
        showScaled(std::move(format), value, 1);
    }

    /// Shows `value / factor`, and multiplies what is typed.
    void showScaled(NumberFormat format, std::optional<double> value, double factor) {
        m_factor = factor;
        format.minimum /= factor;
        format.maximum /= factor;
        m_field->setFormat(std::move(format));
        m_field->setValue(value ? std::optional(*value / factor) : value);
    }

private:
    NumberField* m_field;
    double m_factor = 1;
};

/// A rent, in whichever unit the user was quoted it.
class RentEditor : public NumberEditor {
public:
    RentEditor(const InputSpec& spec, const QString& name, OfferKind kind)
        : NumberEditor(spec, name), m_kind(kind),
          m_unit(new ChoiceBox(name + ".unit", Tr::tr("What the price is for"))) {
        for (const QuoteUnit unit : quoteUnits(kind)) {
            m_unit->addItem(quoteUnitLabel(unit), static_cast<int>(unit));
        }
        auto* line = static_cast<QHBoxLayout*>(layout());
        line->setStretch(0, 0);
        line->addWidget(m_unit, 0, Qt::AlignTop);
        line->addStretch(1);
        connect(m_unit, &QComboBox::currentIndexChanged, this, [this] { showInUnit(); });
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        m_gpusPerNode =
            std::max(1, scenario.hardwareOf(scenario.supplies.at(input.index)).as<Hardware>().gpusPerNode);
        NumberEditor::showInput(scenario, input);
    }

private:
    void showNumber(NumberFormat format, std::optional<double> value) override {
        m_format = std::move(format);
        m_format.unit.clear();
        m_nodePrice = value;
        showInUnit();
    }

    void showInUnit() {
        const auto unit = static_cast<QuoteUnit>(m_unit->currentData().toInt());
        showScaled(m_format, m_nodePrice, nodePriceFactor(m_kind, unit, m_gpusPerNode));
    }

    OfferKind m_kind;
    ChoiceBox* m_unit;
    NumberFormat m_format;
    std::optional<double> m_nodePrice;
    int m_gpusPerNode = 1;
};

class FlagEditor : public InputEditor {
public:
    FlagEditor(const InputSpec& spec, const QString& name)
        : m_box(named(new QCheckBox(Tr::tr("Yes")), name, spec.label())) {
        fillWith(m_box);
        layout()->setContentsMargins(0, 4, 0, 0);
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { emit edited(checked); });
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        m_box->setChecked(inputValue(scenario, input) == InputValue(true));
    }

private:
    QCheckBox* m_box;
};

QString textOfInput(const Scenario& scenario, InputRef input) {
    const InputValue value = inputValue(scenario, input);
    return std::holds_alternative<QString>(value) ? std::get<QString>(value) : QString();
}

class TextEditor : public InputEditor {
public:
    TextEditor(const InputSpec& spec, const QString& name)
        : m_edit(named(new QLineEdit, name, spec.label())) {
        fillWith(m_edit);
        connect(m_edit, &QLineEdit::editingFinished, this, &InputEditor::commit);
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        if (const QString text = textOfInput(scenario, input); text != m_taken) {
            m_taken = text;
            revert();
        }
    }

    bool commit() override {
        if (m_edit->text() != m_taken) {
            emit edited(m_edit->text().trimmed());
        }
        return true;
    }

    void revert() override { m_edit->setText(m_taken); }

private:
    QLineEdit* m_edit;
    QString m_taken;
};

/// A fixed choice, or suggestions among which other text may be typed.
class ChoiceEditor : public InputEditor {
public:
    ChoiceEditor(const InputSpec& spec, const QString& name) : m_box(new ChoiceBox(name, spec.label())) {
        fillWith(m_box);
        if (spec.isOptional) {
            m_box->addItem(Tr::tr("not set"));
        }
        for (const Choice& choice : spec.choices) {
            m_box->addItem(choice.text(), choice.key);
        }
        m_box->setPlaceholderText(Tr::tr("not set"));
        if (spec.type == InputType::Text) {
            m_box->setEditable(true);
            m_box->setInsertPolicy(QComboBox::NoInsert);
            m_box->lineEdit()->setAccessibleName(spec.label());
            connect(m_box->lineEdit(), &QLineEdit::editingFinished, this, &InputEditor::commit);
        }
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            const QVariant key = m_box->itemData(index);
            emit edited(key.isValid() ? InputValue(key.toString()) : InputValue());
        });
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        m_key = textOfInput(scenario, input);
        revert();
    }

    bool commit() override {
        if (m_box->isEditable() && m_box->currentText() != m_shown) {
            const QString typed = m_box->currentText().trimmed();
            const int index = m_box->findText(typed, Qt::MatchFixedString);
            emit edited(index < 0 ? typed : m_box->itemData(index).toString());
        }
        return true;
    }

    void revert() override {
        m_box->select(m_key);
        if (m_box->currentIndex() < 0) {
            m_box->setEditText(m_key);
        }
        m_shown = m_box->currentText();
    }

private:
    ChoiceBox* m_box;
    QString m_key;
    QString m_shown;
};

InputEditor* makeNumberEditor(const InputSpec& spec, const QString& name) {
    if (spec.key.endsWith("price_per_node_hour")) {
        return new RentEditor(spec, name, OfferKind::Cloud);
    }
    if (spec.member == &Rental::pricePerNodeMonth) {
        return new RentEditor(spec, name, OfferKind::Dedicated);
    }
    return new NumberEditor(spec, name);
}

} // namespace

void InputEditor::fillWith(QWidget* control) {
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->addWidget(control, 1);
    setFocusProxy(control);
}

InputEditor* makeInputEditor(const InputSpec& spec, const QString& name) {
    if (spec.isNumeric()) {
        return makeNumberEditor(spec, name);
    }
    if (spec.type == InputType::Flag) {
        return new FlagEditor(spec, name);
    }
    if (spec.type == InputType::Text && spec.choices.empty()) {
        return new TextEditor(spec, name);
    }
    if (spec.type == InputType::Text || spec.type == InputType::Choice) {
        return new ChoiceEditor(spec, name);
    }
    if (spec.type == InputType::Numbers) {
        return spec.listLength > 0 ? makeProfileEditor(spec, name) : makeSeriesEditor(spec, name);
    }
    return makeRowsEditor(spec, name);
}

NumberFormat numberFormatOf(const InputSpec& spec, const QString& currency) {
    using Kind = NumberFormat::Kind;
    const Kind kind = spec.type == InputType::Whole     ? Kind::Whole
                      : spec.type == InputType::Money   ? Kind::Money
                      : spec.type == InputType::Percent ? Kind::Percent
                                                        : Kind::Number;
    return {kind, spec.minimum, spec.maximum, spec.unit(), currency, spec.isOptional};
}

bool isUnanswered(const Scenario& scenario, InputRef input) {
    return input.spec->presence == Presence::Required &&
           inputOrigin(scenario, input).kind == Origin::Kind::Omitted;
}

NumberFormat numberFormatOf(const Scenario& scenario, const InputSpec& spec) {
    NumberFormat format = numberFormatOf(spec, scenario.currency);
    if (spec.isMonth) {
        format.kind = NumberFormat::Kind::Month;
        format.timeline = scenario.timeline();
    }
    return format;
}

} // namespace waterline
