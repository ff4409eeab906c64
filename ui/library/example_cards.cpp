#include "ui/library/example_cards.h"

#include "core/base/tr.h"
#include "core/io/scenario/scenario_file.h"
#include "ui/common/card.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace waterline {
namespace {

struct Example {
    QString key; ///< of its file in resources/examples
    QString title;
    QString summary;
};

std::vector<Example> builtInExamples() {
    return {{"growing-cloud-bill", Tr::tr("A growing cloud bill"),
             Tr::tr("$190k a month on cloud GPUs, growing by 30 % a year. Is it time to commit, to rent or "
                    "to buy?")},
            {"product-launch", Tr::tr("A small product with a launch"),
             Tr::tr("Four GPUs by day, one at night, and twelve for the fortnight of a launch. Does hardware "
                    "pay at this size?")},
            {"three-teams", Tr::tr("Three teams on one budget"),
             Tr::tr("Inference, training and development share over 300 GPUs at peak. Which mix costs least, "
                    "and who pays what?")}};
}

Scenario exampleScenario(const Example& example) {
    Scenario scenario = readScenarioFile(":/examples/" + example.key + ".json");
    scenario.name = example.title;
    return scenario;
}

} // namespace

ExampleCards::ExampleCards(QWidget* parent) : QWidget(parent), m_cards(new QWidget), m_buttons(new QWidget) {
    auto* cardColumn = new QVBoxLayout(m_cards);
    auto* cardRow = new QHBoxLayout;
    cardColumn->setContentsMargins(0, spacing::page, 0, 0);
    cardColumn->setSpacing(spacing::large);
    cardColumn->addWidget(headingLabel(Tr::tr("Or look at an example first")));
    cardColumn->addLayout(cardRow);
    cardColumn->addWidget(
        mutedLabel(Tr::tr("Scenarios that you save will be listed on this page. They stay on "
                          "this computer.")));

    auto* buttonRow = new QHBoxLayout(m_buttons);
    buttonRow->setContentsMargins({});
    buttonRow->addWidget(mutedLabel(Tr::tr("Examples")));

    for (const Example& example : builtInExamples()) {
        const auto opener = [this, &example](const QString& text, const QString& prefix) {
            QPushButton* button = makeButton(text, prefix + example.key);
            button->setAccessibleName(Tr::tr("Open the example “%1”").arg(example.title));
            connect(button, &QPushButton::clicked, this, [this, example] {
                runOrShowError(this, Tr::tr("The scenario could not be opened."),
                               [&] { emit chosen(exampleScenario(example)); });
            });
            return button;
        };
        auto* card = new Card(example.title);
        card->body()->addWidget(plainLabel(example.summary));
        card->body()->addStretch();
        card->body()->addWidget(opener(Tr::tr("Open the example"), "example_"), 0, Qt::AlignLeft);
        cardRow->addWidget(card, 1);
        buttonRow->addWidget(opener(withoutMnemonic(example.title), "compactExample_"));
    }
    buttonRow->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_cards);
    column->addWidget(m_buttons);
    setCompact(false);
}

void ExampleCards::setCompact(bool compact) {
    m_cards->setVisible(!compact);
    m_buttons->setVisible(compact);
}

} // namespace waterline
