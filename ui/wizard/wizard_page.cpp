#include "ui/wizard/wizard_page.h"

#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/folded_section.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/input_editor.h"
#include "ui/forms/input_form.h"

#include <QJsonArray>
#include <QLineEdit>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace waterline {

WizardPage::WizardPage(ScenarioDraft& draft, Owner listed, const QString& title, const QString& introduction)
    : m_draft(draft), m_title(title), m_layout(formColumn(this)), m_problem(new Notice(Tone::Error)) {
    m_problem->setObjectName("wizard.problem");
    auto* content = new QWidget;
    m_scrolled = new QVBoxLayout(content);
    m_scrolled->setContentsMargins(0, 0, spacing::small, 0);
    m_scrolled->addStretch();
    m_area = scrollable(content);
    m_layout->addWidget(titleLabel(title));
    m_layout->addWidget(plainLabel(introduction));
    m_layout->addWidget(m_problem);
    m_layout->addWidget(m_area, 1);

    connect(&draft, &ScenarioDraft::reshaped, this, [this, listed](Owner owner) {
        if (owner == listed) {
            rebuild();
        }
    });
    connect(&draft, &ScenarioDraft::changed, this, [this] { m_problem->setText({}); });
}

void WizardPage::addToolLine(QLayout* line) {
    m_layout->insertLayout(m_layout->indexOf(m_problem), line);
}

void WizardPage::tryEdit(const std::function<void(Scenario&)>& change) {
    try {
        m_draft.edit(change);
    } catch (const std::exception&) {
        m_problem->setText(currentErrorMessage());
    }
}

void WizardPage::ensureBuilt() {
    if (!m_body) {
        m_body = new QWidget;
        build(*formColumn(m_body));
        m_scrolled->insertWidget(0, m_body);
        m_body->show();
        tabInLayoutOrder(*window());
    }
}

void WizardPage::rebuild() {
    if (!m_body) {
        return;
    }
    const QJsonObject view = WizardPage::saveView();
    const QWidget* focused = window()->focusWidget();
    const QString focusName = focused && m_body->isAncestorOf(focused) ? focused->objectName() : QString();
    retire(std::exchange(m_body, nullptr));
    ensureBuilt();
    openFolds(view);
    if (auto* again = focusName.isEmpty() ? nullptr : m_body->findChild<QWidget*>(focusName)) {
        again->setFocus();
    }
}

void WizardPage::showEvent(QShowEvent* event) {
    ensureBuilt();
    QWidget::showEvent(event);
}

void WizardPage::bringToView(QWidget& widget) {
    widget.setFocus();
    // The error's own line is laid out only once control returns to the event loop.
    QTimer::singleShot(0, &widget, [area = m_area, &widget] {
        if (area->isAncestorOf(&widget)) {
            area->ensureWidgetVisible(&widget, 0, 4 * spacing::page);
        }
    });
}

bool WizardPage::commit() {
    QWidget* refusing = commitFields(*this);
    if (refusing) {
        bringToView(*refusing);
    }
    return !refusing;
}

void WizardPage::showProblem(const Problem& problem) {
    ensureBuilt();
    if (const auto input = findInput(scenario(), problem.owner, problem.index, problem.key)) {
        for (InputForm* form : findChildren<InputForm*>()) {
            if (InputField* field = form->reveal(*input)) {
                unfoldAround(*field);
                field->setError(problem.message);
                bringToView(*field);
                return;
            }
        }
    }
    m_problem->setText(describeDraftProblem(scenario(), problem));
}

QJsonObject WizardPage::saveView() const {
    QJsonArray folds;
    for (const FoldedSection* section : findChildren<FoldedSection*>()) {
        if (section->isOpen()) {
            folds << section->objectName();
        }
    }
    QJsonObject typed;
    for (const QLineEdit* edit : findChildren<QLineEdit*>()) {
        if (edit->isModified() && !edit->objectName().isEmpty()) {
            typed[edit->objectName()] = edit->text();
        }
    }
    return {{"folds", folds}, {"typed", typed}};
}

void WizardPage::openFolds(const QJsonObject& view) {
    for (const auto& name : view["folds"].toArray()) {
        if (auto* section = findChild<FoldedSection*>(name.toString())) {
            section->setOpen(true);
        }
    }
}

void WizardPage::restoreView(const QJsonObject& view) {
    ensureBuilt();
    openFolds(view);
    const QJsonObject typed = view["typed"].toObject();
    for (const QString& name : typed.keys()) {
        if (auto* edit = findChild<QLineEdit*>(name)) {
            edit->setText(typed[name].toString());
            edit->setModified(true);
        }
    }
}

QString describeDraftProblem(const Scenario& scenario, const Problem& problem) {
    QString place;
    if (const auto input = findInput(scenario, problem.owner, problem.index, problem.key)) {
        place = inputLabel(scenario, *input);
    } else if (problem.owner == Owner::Workload) {
        place = workloadLabel(scenario.workloads.at(problem.index));
    } else if (problem.owner == Owner::Supply) {
        place = supplyLabel(scenario.supplies.at(problem.index));
    } else if (problem.owner == Owner::Option) {
        place = optionLabel(scenario, scenario.options.at(problem.index));
    }
    return place.isEmpty() ? problem.message : Tr::tr("%1: %2").arg(place, problem.message);
}

std::vector<Problem> draftProblems(const Scenario& scenario) {
    std::vector<Problem> problems;
    for (const InputRef& input : allInputs(scenario)) {
        if (isUnanswered(scenario, input)) {
            problems.push_back(
                {input.spec->owner, input.index, input.spec->key, -1, Tr::tr("This needs an answer.")});
        }
    }
    std::ranges::move(findProblems(scenario), std::back_inserter(problems));
    return problems;
}

} // namespace waterline
