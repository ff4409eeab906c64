#include "ui/wizard/review_page.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"
#include "core/wording/tables.h"
#include "core/wording/verdict.h"
#include "ui/common/card.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/folded_section.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/form_row.h"
#include "ui/forms/input_form.h"

#include <QLineEdit>

namespace waterline {

ReviewPage::ReviewPage(ScenarioDraft& draft)
    : WizardPage(draft, Owner::Option, Tr::tr("Review"),
                 Tr::tr("Check the demand and the options. Everything can still be changed afterwards.")) {}

void ReviewPage::setEvaluation(EvaluationPtr evaluation) {
    m_evaluation = std::move(evaluation);
    showEvaluation();
}

void ReviewPage::showEvaluation() {
    if (m_demand) {
        m_demand->setTable(m_evaluation ? demandTable(m_evaluation->scenario, m_evaluation->demand)
                                        : Table());
        m_demand->setVisible(m_evaluation != nullptr);
    }
    for (const auto& [id, plan] : m_plans) {
        const int evaluated = m_evaluation ? m_evaluation->scenario.optionIndex(id) : -1;
        plan->setText(evaluated < 0 ? QString() : describePlan(*m_evaluation, evaluated));
    }
}

void ReviewPage::build(QVBoxLayout& column) {
    column.addWidget(makeCatalogNotice());
    auto* summary = new Card;
    m_demand = new TableView("review.demand");
    summary->body()->addWidget(makeNameRow());
    summary->body()->addWidget(m_demand);
    column.addWidget(summary);

    auto* options = new Card(Tr::tr("Options to compare"));
    auto* rows = new QVBoxLayout;
    rows->setSpacing(0);
    m_plans.clear();
    for (int option = 0; option < std::ssize(scenario().options); ++option) {
        QLabel* plan = mutedLabel();
        plan->setContentsMargins(spacing::page + spacing::medium, 0, 0, spacing::small);
        m_plans.append({scenario().options[option].id, plan});
        rows->addWidget(makeOptionRow(option));
        rows->addWidget(plan);
    }
    showEvaluation();
    options->body()->addLayout(rows);
    options->body()->addWidget(mutedLabel(Tr::tr("Ready-made hybrids and plans of your own can be added "
                                                 "under “Change the options” on the Decision tab.")));
    column.addWidget(options);

    auto* assumptions = new Card;
    assumptions->body()->addWidget(new FoldedSection(
        "review.assumptions", Tr::tr("Every input and its source"), [this](QVBoxLayout& content) {
            auto* table = new TableView("review.assumptionsTable");
            table->setTitleShown(false);
            draft().watch(table, [this, table] {
                table->setTable(assumptionsTable(scenario(), QDate::currentDate()));
            });
            content.addWidget(table);
        }));
    column.addWidget(assumptions);
}

QWidget* ReviewPage::makeCatalogNotice() {
    auto* notice = new Notice(Tone::Warning);
    QPushButton* update = makeButton(Tr::tr("Update them"), "review.reprice");
    notice->addWidget(update);
    draft().watch(notice, [this, notice] {
        notice->setText(hasEarlierCatalog(scenario())
                            ? Tr::tr("The assumed values are those of the catalogue of %1. They stay as they "
                                     "are unless you update them.")
                                  .arg(scenario().catalogVersion)
                            : QString());
    });
    connect(update, &QPushButton::clicked, this, [this] { tryEdit(refreshAssumed); });
    return notice;
}

QWidget* ReviewPage::makeNameRow() {
    auto* edit = named(new QLineEdit(scenario().name), "name", Tr::tr("Name of the scenario"));
    connect(edit, &QLineEdit::textChanged, this, [this](const QString& text) {
        tryEdit([&](Scenario& draft) { draft.name = text.simplified(); });
    });
    return new FormRow(Tr::tr("Name of the scenario"), edit);
}

QWidget* ReviewPage::makeOptionRow(int option) {
    const Option& shown = scenario().options[option];
    const QString name = "options." + shown.id;
    auto* fold =
        new FoldedSection(name, optionLabel(scenario(), shown), [this, option, name](QVBoxLayout& content) {
            content.addWidget(new InputForm(draft(), name, inputsOf(scenario(), Owner::Option, option)));
            QPushButton* baseline = makeButton(Tr::tr("Compare the others with this"), name + ".baseline");
            QPushButton* remove = makeButton(Tr::tr("Leave out"), name + ".remove");
            remove->setEnabled(scenario().options.size() > 1);
            content.addLayout(buttonLine({baseline, remove}));
            connect(baseline, &QPushButton::clicked, this, [this, option] {
                tryEdit([option](Scenario& draft) { draft.baseline = draft.options[option].id; });
            });
            connect(remove, &QPushButton::clicked, this,
                    [this, option] { tryEdit([option](Scenario& draft) { removeOption(draft, option); }); });
        });
    draft().watch(fold, [this, fold, option] {
        fold->setSummary(scenario().baselineIndex() == option ? Tr::tr("the baseline") : QString());
    });
    return fold;
}

} // namespace waterline
