#include "ui/forms/guesses_dialog.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "ui/common/card.h"
#include "ui/common/widgets.h"
#include "ui/forms/input_form.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace waterline {
namespace {

class GuessesDialog : public QDialog {
public:
    GuessesDialog(QWidget* parent, const Scenario& scenario, const std::vector<Guess>& guesses)
        : QDialog(parent), m_draft(scenario) {
        setObjectName("guessesDialog");
        setWindowTitle(Tr::tr("Replace the main guesses"));
        setMinimumWidth(fontMetrics().horizontalAdvance("0") * 84);
        auto* column = new QVBoxLayout(this);
        column->addWidget(plainLabel(guesses.empty() ? Tr::tr("No guess bears on this answer.")
                                                     : Tr::tr("Of all that you have not entered, these move "
                                                              "the answer most. Put in your own figures.")));
        for (const Guess& guess : guesses) {
            const QString holder = holderLabel(scenario, guess.input.spec->owner, guess.input.index);
            const QString swing = Tr::tr("A likely error moves the answer by %1")
                                      .arg(formatCompactMoney(guess.swing, scenario.currency));
            auto* card = new Card(holder.isEmpty() ? swing : Tr::tr("%1: %2").arg(holder, swing));
            card->body()->addWidget(new InputField(m_draft, guess.input));
            column->addWidget(card);
        }
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(makePrimary(makeButton(Tr::tr("Use these"), "guesses.use")),
                           QDialogButtonBox::AcceptRole);
        buttons->addButton(makeButton(Tr::tr("Cancel"), "guesses.cancel"), QDialogButtonBox::RejectRole);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &GuessesDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &GuessesDialog::reject);
    }

    [[nodiscard]] const Scenario& scenario() const { return m_draft.scenario(); }

    void accept() override {
        if (QWidget* refusing = commitFields(*this)) {
            refusing->setFocus();
        } else {
            QDialog::accept();
        }
    }

private:
    ScenarioDraft m_draft;
};

} // namespace

std::optional<Scenario> askToReplaceGuesses(QWidget* parent, const Scenario& scenario,
                                            const std::vector<Guess>& guesses) {
    GuessesDialog dialog(parent, scenario, guesses);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.scenario()) : std::nullopt;
}

} // namespace waterline
