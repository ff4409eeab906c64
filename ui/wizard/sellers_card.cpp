#include "ui/wizard/sellers_card.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/own_plans.h"
#include "ui/common/messages.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_row.h"
#include "ui/forms/input_form.h"
#include "ui/wizard/currency_row.h"

#include <QCheckBox>
#include <QGridLayout>

namespace waterline {
namespace {

QStringList providersOfGpu(const Scenario& scenario) {
    const Gpu* gpu = scenario.catalog->findGpu(scenario.referenceGpu);
    QStringList providers;
    for (const Offer& offer : scenario.catalog->offers) {
        if (offer.kind == OfferKind::Cloud && offer.price && gpu && offer.gpu == gpu->name) {
            providers << offer.provider;
        }
    }
    providers.removeDuplicates();
    providers.sort(Qt::CaseInsensitive);
    return providers;
}

QWidget* makeProviderRow(ScenarioDraft& draft) {
    const QString label = Tr::tr("Whom you pay today");
    auto* box = new ChoiceBox("todaysProvider", label);
    auto* row = new FormRow(
        label, box, Tr::tr("Its list prices, commitments and terms stand in until you enter your own."));
    draft.watch(row, [&draft, box, row] {
        const Scenario& scenario = draft.scenario();
        const int cloud = scenario.supplyIndex(scenario.todaysCloud());
        row->setHidden(cloud < 0);
        if (cloud < 0) {
            return;
        }
        const Supply& today = scenario.supplies[cloud];
        const QString& provider = today.as<Place>().provider;
        QStringList providers = providersOfGpu(scenario) << provider;
        providers.removeDuplicates();
        box->clear();
        for (const QString& name : providers) {
            box->addItem(name, name);
        }
        box->select(provider);
        row->setSource(isGiven(today, &Place::provider) || isGiven(today, &Hardware::offer)
                           ? QString()
                           : Tr::tr("Assumed"));
    });
    QObject::connect(box, &QComboBox::activated, row, [&draft, box] {
        runOrShowError(box, Tr::tr("The change was not made."), [&, provider = box->currentText()] {
            draft.edit([&](Scenario& scenario) { setTodaysProvider(scenario, provider); });
        });
    });
    return row;
}

QWidget* makeKindsRow(ScenarioDraft& draft, const std::vector<InputRef>& kinds) {
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins(0, spacing::small, 0, 0);
    for (const InputRef input : kinds) {
        auto* box = named(new QCheckBox(input.spec->label()), input.spec->key, input.spec->label());
        box->setToolTip(plainToolTip(input.spec->help()));
        grid->addWidget(box, grid->count() / 3, grid->count() % 3);
        draft.watch(box, [&draft, box, input] {
            box->setChecked(inputValue(draft.scenario(), input) == InputValue(true));
        });
        QObject::connect(box, &QCheckBox::clicked, &draft, [&draft, input](bool isChecked) {
            draft.edit([&](Scenario& scenario) { changeInput(scenario, input, isChecked); });
        });
    }
    return new FormRow(Tr::tr("Who else you would buy from"), boxes);
}

bool isKindOfSeller(const InputSpec& spec) {
    return spec.section == Section::Market && spec.key.startsWith("buy_");
}

} // namespace

Card* makeSellersCard(ScenarioDraft& draft) {
    const Scenario& scenario = draft.scenario();
    auto* card = new Card(Tr::tr("For all your work"));
    card->body()->addWidget(
        new InputForm(draft, "referenceGpu", {inputAt(scenario, &Scenario::referenceGpu)}));
    card->body()->addWidget(makeProviderRow(draft));
    card->body()->addWidget(new CurrencyRow(draft, "workload.currency"));
    card->body()->addWidget(makeKindsRow(draft, inputsWhere(scenario, Owner::Scenario, 0, isKindOfSeller)));
    card->body()->addWidget(
        new InputForm(draft, "market",
                      inputsWhere(scenario, Owner::Scenario, 0,
                                  [](const InputSpec& spec) {
                                      return spec.section == Section::Market && !isKindOfSeller(spec);
                                  }),
                      [](const InputSpec& spec) { return spec.member == &Market::gpuChange; }));
    return card;
}

} // namespace waterline
