#include "ui/common/explanation_dialog.h"

#include "core/base/tr.h"
#include "ui/common/card.h"
#include "ui/common/messages.h"
#include "ui/common/table_grid.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDialog>

namespace waterline {
namespace {

Table termsTable(const Explanation& explanation) {
    Table table{.headers = {Tr::tr("Item"), Tr::tr("Source"), Tr::tr("Value")}, .textColumns = 2};
    if (std::ranges::all_of(explanation.terms, &QString::isEmpty, &Explanation::Term::source)) {
        table.headers[1].clear();
    }
    for (const Explanation::Term& term : explanation.terms) {
        table.rows.push_back(
            {{{term.explain ? term.label + QStringLiteral("\u00A0›") : term.label, {}, term.explain},
              term.source,
              {term.value, {}, term.explain}}});
    }
    return table;
}

class ExplanationDialog : public QDialog {
public:
    explicit ExplanationDialog(QWidget* parent) : QDialog(parent) {
        setObjectName("explanation");
        setWindowTitle(Tr::tr("How this is worked out"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(720, 500);
        m_result->setObjectName("explanationResult");
        m_formula->setObjectName("explanationFormula");
        m_filledIn->setFont(scaledFont(1, QFont::Medium));
        m_terms->setFitsRows(false);
        m_terms->setSelectionBehavior(QAbstractItemView::SelectRows);

        auto* card = new Card;
        card->body()->addWidget(m_terms);
        QPushButton* close = makeButton(Tr::tr("Close"), "closeExplanation");
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_back);
        buttons->addWidget(m_hint, 1);
        buttons->addWidget(close, 0, Qt::AlignRight);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
        for (QLabel* label : {m_path, m_title, m_result, m_formula, m_filledIn}) {
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            column->addWidget(label);
        }
        column->addWidget(card, 1);
        column->addLayout(buttons);

        m_back->setShortcut(QKeySequence::Back);
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        connect(m_back, &QPushButton::clicked, this, [this] {
            m_trail.pop_back();
            showLast();
        });
        connect(m_terms, &TableGrid::cellChosen, this, [this](int row) {
            if (const Explainer explain = m_trail.back().terms[row].explain) {
                runOrShowError(this, windowTitle(), [&] { descendTo(explain()); });
            }
        });
    }

    void descendTo(Explanation explanation) {
        m_trail.push_back(std::move(explanation));
        showLast();
    }

private:
    void showLast() {
        const Explanation& shown = m_trail.back();
        QStringList path;
        for (size_t step = 0; step + 1 < m_trail.size(); ++step) {
            path << m_trail[step].title;
        }
        const bool leadsOn =
            std::ranges::any_of(shown.terms, [](const auto& term) { return bool(term.explain); });
        m_path->setText(path.join(QStringLiteral("  ›  ")));
        m_title->setText(shown.title);
        m_result->setText(shown.result);
        m_formula->setText(shown.formula);
        m_filledIn->setText(shown.filledIn);
        m_hint->setText(leadsOn ? Tr::tr("Choose a line marked › to see what is behind it.") : QString());
        for (QLabel* label : {m_path, m_formula, m_filledIn}) {
            label->setHidden(label->text().isEmpty());
        }
        m_terms->setTable(termsTable(shown));
        m_terms->clearSelection();
        m_terms->scrollToTop();
        m_terms->setFocus();
        m_back->setEnabled(m_trail.size() > 1);
    }

    std::vector<Explanation> m_trail;
    QLabel* m_path = mutedLabel();
    QLabel* m_title = headingLabel();
    QLabel* m_result = titleLabel();
    QLabel* m_formula = plainLabel();
    QLabel* m_filledIn = plainLabel();
    QLabel* m_hint = mutedLabel();
    TableGrid* m_terms = named(new TableGrid, "explanationTerms", Tr::tr("Values and sources"));
    QPushButton* m_back = makeButton(Tr::tr("Back"), "explanationBack");
};

} // namespace

void showExplanation(QWidget* parent, const Explainer& explain) {
    if (!explain) {
        return;
    }
    runOrShowError(parent, Tr::tr("How this is worked out"), [&] {
        Explanation explanation = explain();
        auto* dialog = new ExplanationDialog(parent->window());
        dialog->descendTo(std::move(explanation));
        dialog->open();
    });
}

} // namespace waterline
