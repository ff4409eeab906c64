#include "ui/risk/ranges_page.h"

#include "core/base/tr.h"
#include "core/risk/uncertain_inputs.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/input_editor.h"

#include <algorithm>

namespace waterline {
namespace {

InputRef settingOf(const QString& key) {
    return {&*std::ranges::find(inputTable(Owner::Scenario), key, &InputSpec::key)};
}

} // namespace

RangesPage::RangesPage(Document& document)
    : RiskPage(document, Pace::EveryMove), m_card(new Card),
      m_others(new ChoiceBox("risk.addRange", Tr::tr("Give another input a range"))) {
    m_card->body()->addWidget(mutedLabel(
        Tr::tr("Each draw picks every input from within its range, most often near today's value. Rents "
               "and resale value tend to move together, and so do the workloads. Make both ends the "
               "same for an input that you are sure of.")));
    auto* line = new QHBoxLayout;
    line->addWidget(m_others, 1, Qt::AlignTop);
    m_draws = addSetting(*line, "risk_draws");
    m_seed = addSetting(*line, "risk_seed");
    m_card->body()->addLayout(line);
    addWidget(m_card);

    connect(m_others, &QComboBox::activated, this, &RangesPage::addInput);
    connect(&document, &Document::opened, this, [this] {
        m_added.clear();
        m_builtFor.clear();
    });
}

NumberField* RangesPage::addSetting(QHBoxLayout& line, const QString& key) {
    const InputRef input = settingOf(key);
    auto* field = new NumberField(key, input.spec->label(), numberFormatOf(*input.spec, {}));
    field->setToolTip(plainToolTip(input.spec->help()));
    QLabel* label = plainLabel(input.spec->label());
    label->setBuddy(field);
    line.addSpacing(spacing::large);
    line.addWidget(label);
    line.addWidget(field);
    connect(field, &NumberField::edited, this, [this, input](double value) {
        runOrShowError(this, Tr::tr("The change could not be made."), [&] {
            document().edit(input.spec->label(),
                            [&](Scenario& scenario) { setInput(scenario, input, value); });
        });
    });
    return field;
}

void RangesPage::refresh() {
    const Scenario& scenario = document().scenario();
    QStringList paths;
    for (const InputRef input : allInputs(scenario)) {
        const QString path = canHaveRange(input) ? inputPath(scenario, input) : QString();
        if (!path.isEmpty() && (plausibleRange(scenario, input) || m_added.contains(path))) {
            paths << path;
        }
    }
    if (const QStringList wanted = paths + QStringList(scenario.currency); wanted != m_builtFor) {
        m_builtFor = wanted;
        rebuild(paths);
    }
    for (RangeRow* row : std::as_const(m_rows)) {
        row->refresh();
    }
    m_draws->setValue(scenario.riskDraws);
    m_seed->setValue(scenario.riskSeed);
    setStatus({});
}

void RangesPage::rebuild(const QStringList& paths) {
    // Hiding a field that is being typed in takes its text, and its input may be gone.
    for (RangeRow* row : std::exchange(m_rows, {})) {
        for (NumberField* field : m_grid->findChildren<NumberField*>()) {
            field->disconnect(row);
        }
    }
    retire(m_grid);
    m_grid = new QWidget;
    auto* grid = new QGridLayout(m_grid);
    grid->setContentsMargins(0, spacing::medium, 0, 0);
    grid->setHorizontalSpacing(spacing::large);
    grid->setVerticalSpacing(spacing::small);
    int column = 0;
    for (const QString& heading : {Tr::tr("Input"), Tr::tr("Today"), Tr::tr("Low"), Tr::tr("High")}) {
        grid->addWidget(mutedLabel(heading), 0, column++);
    }
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(4, 2);
    for (const QString& path : paths) {
        const int line = 1 + static_cast<int>(m_rows.size()) * RangeRow::linesUsed;
        m_rows[path] = new RangeRow(document(), path, *grid, line);
    }
    m_card->body()->addWidget(m_grid);

    const Scenario& scenario = document().scenario();
    m_others->clear();
    m_others->addItem(Tr::tr("Give another input a range…"));
    for (const InputRef input : allInputs(scenario)) {
        if (canHaveRange(input) && !m_rows.contains(inputPath(scenario, input))) {
            m_others->addItem(inputLabel(scenario, input), inputPath(scenario, input));
        }
    }
}

void RangesPage::addInput(int entry) {
    const QString path = m_others->itemData(entry).toString();
    if (path.isEmpty()) {
        return;
    }
    m_added << path;
    invalidate();
    // The row has no place to scroll to until it is laid out.
    QTimer::singleShot(0, this, [this, path] {
        if (RangeRow* row = m_rows.value(path)) {
            row->focus();
            findChild<QScrollArea*>()->ensureWidgetVisible(focusWidget());
        }
    });
}

} // namespace waterline
