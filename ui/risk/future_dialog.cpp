#include "ui/risk/future_dialog.h"

#include "core/base/tr.h"
#include "core/inputs/cases.h"
#include "core/risk/uncertain_inputs.h"
#include "core/wording/input_text.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/form_row.h"
#include "ui/forms/input_editor.h"
#include "ui/forms/number_field.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace waterline {
namespace {

/// A row for each input that the future changes.
class ChangeRows : public QWidget {
public:
    ChangeRows(const Scenario& scenario, Case& future)
        : m_scenario(scenario), m_future(future), m_rows(formColumn(this)) {
        m_rows->addStretch();
        for (const QString& path : future.changes.keys()) {
            addRow(path);
        }
    }

    void add(const QString& path) {
        if (!m_future.changes.contains(path)) {
            m_future.changes.insert(path, inputNumber(m_scenario, findInput(m_scenario, path).value()));
            addRow(path)->setFocus();
        }
    }

private:
    QWidget* addRow(const QString& path) {
        const InputRef input = findInput(m_scenario, path).value();
        const Case::Value value = m_future.changes[path];
        QWidget* editor = nullptr;
        if (const auto* number = std::get_if<double>(&value)) {
            auto* field = new NumberField("future." + path, inputLabel(m_scenario, input),
                                          numberFormatOf(m_scenario, *input.spec));
            field->setValue(*number);
            connect(field, &NumberField::edited, this,
                    [this, path](double typed) { m_future.changes[path] = typed; });
            editor = field;
        } else {
            editor = plainLabel(describeValue(m_scenario, *input.spec, asInputValue(value)));
        }
        auto* row = new FormRow(inputLabel(m_scenario, input), editor,
                                Tr::tr("As forecast: %1").arg(describeValue(m_scenario, input)));
        QToolButton* remove = quietButton(Tr::tr("Remove"), "future." + path + ".remove");
        row->addTrailing(remove);
        connect(remove, &QToolButton::clicked, this, [this, row, path] {
            m_future.changes.remove(path);
            retire(row);
        });
        m_rows->insertWidget(m_rows->count() - 1, row);
        return editor;
    }

    const Scenario& m_scenario;
    Case& m_future;
    QVBoxLayout* m_rows;
};

/// Demand and prices first, since most futures are about them.
std::vector<InputRef> inputsToChange(const Scenario& scenario) {
    std::vector<InputRef> inputs = allInputs(scenario);
    std::erase_if(inputs,
                  [](InputRef input) { return !canHaveRange(input) || !mayChangeInCase(*input.spec); });
    std::ranges::stable_partition(inputs, [](InputRef input) {
        return input.spec->member == &Workload::growth || input.spec->member == &Workload::demandFactor ||
               input.spec->member == &PriceTrend::priceChange;
    });
    return inputs;
}

} // namespace

void askForFuture(QWidget* parent, const Scenario& scenario, const Case& future,
                  const std::function<void(const Case&)>& take) {
    // A copy, since the document may replan while the dialog is open.
    const Scenario forecast = scenario; // NOLINT(performance-unnecessary-copy-initialization)
    Case edited = future;
    FormDialog dialog(parent, "futureDialog", Tr::tr("A future"), Tr::tr("Save"));
    const QLineEdit* name = dialog.addText("future.name", Tr::tr("Name"), future.name);
    auto* probability = new NumberField("future.probability", Tr::tr("Probability"),
                                        {.kind = NumberFormat::Kind::Percent, .maximum = 1});
    probability->setValue(future.probability.fraction);
    dialog.addField(Tr::tr("Probability"), probability);
    auto* chooser = new ChoiceBox("future.addChange", Tr::tr("Change an input"));
    chooser->setPlaceholderText(Tr::tr("Choose…"));
    for (const InputRef input : inputsToChange(forecast)) {
        chooser->addItem(inputLabel(forecast, input), inputPath(forecast, input));
    }
    dialog.addField(Tr::tr("Change an input"), chooser);
    auto* rows = new ChangeRows(forecast, edited);
    QScrollArea* area = scrollable(rows);
    area->setMinimumSize(dialog.fontMetrics().averageCharWidth() * 96, dialog.fontMetrics().height() * 15);
    dialog.addWide(area);
    QObject::connect(chooser, &QComboBox::activated, rows, [=] {
        rows->add(chooser->currentData().toString());
        chooser->setCurrentIndex(-1);
    });
    dialog.run([&] {
        edited.name = name->text().simplified();
        edited.probability = Share(probability->value().value_or(0));
        take(edited);
    });
}

} // namespace waterline
