#include "ui/history/actuals_dialogs.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/history/plan_against_actual.h"
#include "core/history/saved_results.h"
#include "core/store/actuals_file.h"
#include "core/store/scenario_store.h"
#include "core/wording/variance_tables.h"
#include "ui/common/job_runner.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/number_field.h"

#include <QDateEdit>
#include <QFileDialog>

#include <algorithm>

namespace waterline {
namespace {

QDateEdit* addMonthField(FormDialog& dialog, const QString& label, QDate month) {
    QDateEdit* edit = named(new QDateEdit(QDate(month.year(), month.month(), 1)), "month", label);
    edit->setDisplayFormat("yyyy-MM");
    edit->setCurrentSection(QDateTimeEdit::MonthSection);
    dialog.addField(label, edit);
    return edit;
}

Table monthsPreview(const ImportedMonths& imported, const std::vector<MonthFigures>& known,
                    const QString& currency) {
    Table table{.title = Tr::tr("Months found"),
                .headers = {Tr::tr("Month"), Tr::tr("GPU-hours"), Tr::tr("Spend")},
                .note = imported.warnings.join(' ')};
    for (const MonthFigures& figures : imported.months) {
        const bool isKnown = std::ranges::count(known, figures.month, &MonthFigures::month) > 0;
        const QString month = formatMonth(figures.month);
        table.rows.push_back({{isKnown ? Tr::tr("%1 (replaces what you have)").arg(month) : month,
                               {formatNumber(figures.gpuHours), figures.gpuHours},
                               moneyCell(figures.spend, currency)}});
    }
    return table;
}

} // namespace

bool askForDecision(QWidget* parent, Library& library, RevisionRef revision) {
    const SavedResults results = library.revision(revision).results;
    const std::optional<Decision> earlier = library.decision(revision.scenario);
    FormDialog dialog(parent, "decisionDialog",
                      Tr::tr("Mark revision %1 as the decision taken").arg(revision.number), Tr::tr("Mark"));
    auto* option = new ChoiceBox("decidedOption", Tr::tr("Option chosen"));
    for (const SavedOption& saved : results.options) {
        const bool isRecommended = saved.id == results.outcome.recommended;
        option->addItem(isRecommended ? Tr::tr("%1 (recommended)").arg(saved.label) : saved.label, saved.id);
    }
    option->select(results.outcome.recommended);
    dialog.addField(Tr::tr("Option chosen"), option);
    const QDateEdit* start = addMonthField(dialog, Tr::tr("First month of the plan"),
                                           earlier && earlier->revision == revision.number
                                               ? earlier->plan.front().month
                                               : loadScenario(library, revision).timeline().date(0));
    dialog.addNote(
        earlier ? Tr::tr("This replaces the mark on revision %1. The months that you entered stay.")
                      .arg(earlier->revision)
                : Tr::tr("You can then enter each month’s usage and spend, and see whether the plan holds."));
    const QString& currency = results.outcome.currency;
    const auto isInOtherCurrency = [&currency](const Revision& other) {
        return other.results.outcome.currency != currency;
    };
    if (!library.actuals(revision.scenario).empty() &&
        std::ranges::any_of(library.revisions(revision.scenario), isInOtherCurrency)) {
        dialog.addNote(
            Tr::tr("The spend that you entered is not converted. It will be read as %1.").arg(currency));
    }
    return dialog.run([&] {
        const EvaluationPtr evaluation = evaluateAsSaved(loadScenario(library, revision), results);
        const int chosen = evaluation->scenario.optionIndex(option->currentData().toString());
        if (chosen < 0) {
            throw InputError(Tr::tr("This revision has no option “%1”.").arg(option->currentText()));
        }
        library.setDecision(revision.scenario,
                            decisionFor(*evaluation, chosen, revision.number, start->date()));
    });
}

bool askForMonth(QWidget* parent, Library& library, ScenarioId id, QDate month, const QString& currency) {
    FormDialog dialog(parent, "monthDialog", Tr::tr("A month’s usage and spend"), Tr::tr("Save"));
    const QDateEdit* when = addMonthField(dialog, Tr::tr("Month"), month);
    auto* hours = new NumberField("actualGpuHours", Tr::tr("GPU-hours"), {});
    auto* spend =
        new NumberField("actualSpend", Tr::tr("Spend"),
                        {.kind = NumberFormat::Kind::Money, .minimum = -1e15, .currency = currency});
    dialog.addField(Tr::tr("GPU-hours"), hours);
    dialog.addField(Tr::tr("Spend"), spend);
    dialog.addNote(
        Tr::tr("Count allocated hours of today's GPU. Spend is the month’s running cost "
               "before tax, with prepaid rent spread over its months, and without purchases of hardware "
               "or set-up."));
    for (const MonthFigures& known : library.actuals(id)) {
        if (known.month == when->date()) {
            hours->setValue(known.gpuHours);
            spend->setValue(known.spend.amount);
        }
    }
    return dialog.run([&] {
        if (!hours->value() || !spend->value()) {
            throw InputError(Tr::tr("Each month needs a date, GPU-hours of zero or more, and an amount."));
        }
        library.setActuals(id, {{when->date(), *hours->value(), Money(*spend->value())}});
    });
}

bool importMonths(QWidget* parent, Library& library, ScenarioId id, const QString& currency, QString path) {
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(parent, Tr::tr("Import months from a table or a bill"));
    }
    if (path.isEmpty()) {
        return false;
    }
    FormDialog dialog(parent, "importMonthsDialog", Tr::tr("Import months from a table or a bill"),
                      Tr::tr("Import"));
    auto* preview = new TableView("importedMonths");
    preview->setScrolls(true);
    preview->setMinimumHeight(280);
    preview->setTable({.title = Tr::tr("Reading the file…")});
    dialog.addWide(preview);
    dialog.setReady(false);

    std::vector<MonthFigures> months;
    JobRunner reader;
    QObject::connect(&reader, &JobRunner::failed, &dialog, [&](const QString& message) {
        preview->hide();
        dialog.showProblem(message);
    });
    reader.start([path, currency](Progress& progress) { return readActualsFile(path, currency, progress); },
                 [&](const ImportedMonths& imported) {
                     months = imported.months;
                     preview->setTable(monthsPreview(imported, library.actuals(id), currency));
                     dialog.setReady(true);
                 });
    return dialog.run([&] { library.setActuals(id, months); });
}

} // namespace waterline
