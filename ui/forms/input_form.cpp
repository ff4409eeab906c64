#include "ui/forms/input_form.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/forms/folded_section.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/number_field.h"

#include <QPointer>

#include <algorithm>
#include <map>

namespace waterline {
namespace {

/// Taking one field's value may rebuild others, so each is checked for still being there.
template <typename Field>
QWidget* firstRefusing(QWidget& container) {
    const QList<Field*> found = container.findChildren<Field*>();
    for (const QPointer<Field>& field : QList<QPointer<Field>>(found.begin(), found.end())) {
        if (field && container.isAncestorOf(field) && !field->commit()) {
            return field;
        }
    }
    return nullptr;
}

} // namespace

InputForm::InputForm(ScenarioDraft& draft, const QString& name, const std::vector<InputRef>& inputs,
                     const IsMain& isMain, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_main(new QVBoxLayout) {
    QVBoxLayout* column = formColumn(this);
    column->addLayout(m_main);

    std::map<Section, std::vector<InputRef>> folded;
    for (const InputRef& input : inputs) {
        if (isMain ? isMain(*input.spec) : !input.spec->isExpert) {
            addMainRow(new InputField(draft, input));
        } else {
            folded[input.spec->section].push_back(input);
        }
    }
    QVBoxLayout* foldColumn = column;
    if (folded.size() > 1) {
        auto* more = new FoldedSection(name + ".more", Tr::tr("More inputs"));
        column->addWidget(more);
        m_folds.push_back({more});
        foldColumn = &more->content();
        foldColumn->setContentsMargins(spacing::page, 0, 0, 0);
        foldColumn->setSpacing(0);
    }
    for (const auto& [section, members] : folded) {
        if (folded.size() > 1) {
            std::ranges::copy(members, std::back_inserter(m_folds.front().inputs));
        }
        addFold(*foldColumn, name + '.' + QString::number(static_cast<int>(section)), members);
    }
    draft.watch(this, [this] { summariseFolds(); });
}

void InputForm::addMainRow(QWidget* row) {
    m_main->addWidget(row);
}

void InputForm::addFold(QVBoxLayout& column, const QString& name, const std::vector<InputRef>& inputs) {
    auto* section = new FoldedSection(name, sectionLabel(inputs.front().spec->section),
                                      [this, inputs](QVBoxLayout& rows) {
                                          for (const InputRef& input : inputs) {
                                              rows.addWidget(new InputField(m_draft, input));
                                          }
                                      });
    column.addWidget(section);
    m_folds.push_back({section, inputs});
}

void InputForm::summariseFolds() {
    for (const Fold& fold : m_folds) {
        const auto entered = std::ranges::count_if(fold.inputs, [this](InputRef input) {
            return inputOrigin(m_draft.scenario(), input).kind == Origin::Kind::Entered;
        });
        fold.section->setSummary(
            entered > 0 ? Tr::tr("%n value(s) entered", nullptr, static_cast<int>(entered)) : QString());
    }
}

InputField* InputForm::reveal(InputRef input) {
    for (const Fold& fold : m_folds) {
        if (std::ranges::find(fold.inputs, input) != fold.inputs.end()) {
            fold.section->setOpen(true);
        }
    }
    const QList<InputField*> fields = findChildren<InputField*>();
    const auto found = std::ranges::find(fields, input, &InputField::input);
    return found == fields.end() ? nullptr : *found;
}

std::vector<InputRef> inputsWhere(const Scenario& scenario, Owner owner, int index,
                                  const std::function<bool(const InputSpec&)>& includes) {
    std::vector<InputRef> inputs = inputsOf(scenario, owner, index);
    std::erase_if(inputs, [&](InputRef input) { // A job log is loaded, never typed.
        return !includes(*input.spec) || input.spec->member == &MeasuredUse::jobs;
    });
    return inputs;
}

QWidget* commitFields(QWidget& container) {
    QWidget* refusing = firstRefusing<InputField>(container);
    if (!refusing) {
        refusing = firstRefusing<NumberField>(container);
    }
    if (refusing) {
        unfoldAround(*refusing);
    }
    return refusing;
}

} // namespace waterline
