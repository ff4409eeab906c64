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
    return {{"three-quotes", Tr::tr("Three quotes, with data in the EU"),
             Tr::tr("€140k a month at Azure, and made-up quotes for servers, a dedicated rental and a "
                    "reservation. Which should the board sign?")},
            {"university", Tr::tr("A university with a grant"),
             Tr::tr("A made-up Slurm log, a capital grant and no tax. What does it take to start 95 % of "
                    "jobs within four hours?")},
            {"start-up", Tr::tr("A start-up with credits"),
             Tr::tr("Cloud credits, an API bill, one training run on 256 GPUs and a launch that triples "
                    "traffic. Is it time to leave the API?")}};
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
