#include "core/inputs/quote.h"

#include "core/base/errors.h"
#include "core/base/memo.h"
#include "core/base/tr.h"
#include "core/catalog/price_units.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/supply_facts.h"
#include "core/performance/typical_speed.h"

#include <algorithm>

namespace waterline {

namespace {

bool statesPrice(const Quote& quote, int supply) {
    return inputOrigin(quote.terms, priceInputOf(quote.terms, supply)).kind != Origin::Kind::Omitted;
}

void copyStated(Scenario& scenario, int supply, const Quote& quote, int from) {
    const double rate = quoteExchangeRate(scenario, quote).value_or(1);
    for (const InputRef input : inputsOf(quote.terms, Owner::Supply, from)) {
        if (Origin origin = inputOrigin(quote.terms, input); origin.kind != Origin::Kind::Omitted) {
            if (rate != 1 && input.spec->type == InputType::Money) {
                origin.provenance.source +=
                    QString(", 1 %1 = %2 %3")
                        .arg(quote.terms.currency, QString::number(rate, 'g', 5), scenario.currency);
            }
            setInput(
                scenario, {input.spec, supply},
                withMoneyScaled(*input.spec, inputValue(quote.terms, input), rate),
                {quote.supply().as<Hardware>().offer.isEmpty() ? Origin::Kind::Entered : Origin::Kind::Preset,
                 origin.provenance});
        }
    }
}

void dropFormerOffer(Scenario& scenario, int supply, bool changesProvider) {
    for (const InputRef input : inputsOf(scenario, Owner::Supply, supply)) {
        if (input.spec->scope == Scope::Offer || (input.spec->scope == Scope::Provider && changesProvider)) {
            omitInput(scenario, input);
            scenario.supplies[supply].ranges.remove(input.spec->key);
        }
    }
}

/// The position of the cloud's commitment for this term, which is added if there is none.
int commitmentFor(Scenario& scenario, const QString& cloud, int months) {
    const auto found = std::ranges::find_if(scenario.supplies, [&](const Supply& supply) {
        return supply.commitsTo(cloud) && supply.blockMonths() == months &&
               !isHeldAlready(scenario, supply.id);
    });
    if (found != scenario.supplies.end()) {
        return static_cast<int>(found - scenario.supplies.begin());
    }
    return addToPlans(scenario, blankCommitment(cloud, months / monthsPerYear));
}

/// What the user entered stays. An assumed commitment stays only if the new provider sells one.
void adoptCommitments(Scenario& scenario, int cloud, const Quote& quote, bool followsCatalog) {
    const QString id = scenario.supplies[cloud].id;
    const Offer* offer = scenario.catalog->findOffer(scenario.supply(id).as<Hardware>().offer);
    const bool isTodays = id == scenario.todaysCloud();
    // Today's cloud is the baseline, so it keeps a guessed discount where none is listed for its machine.
    const auto isListed = [&](int months) {
        return isTodays ? offerWithCommitment(*scenario.catalog, scenario.supply(id).as<OnDemand>(),
                                              months) != nullptr
                        : offer && listsCommitment(*scenario.catalog, *offer, months);
    };
    QList<int> offered;
    for (int from = 1; from < std::ssize(quote.terms.supplies); ++from) {
        const int months = quote.terms.supplies[from].blockMonths();
        if (followsCatalog ? isListed(months) : statesPrice(quote, from)) {
            offered << commitmentFor(scenario, id, months);
            if (!followsCatalog) {
                copyStated(scenario, offered.last(), quote, from);
            }
        }
    }
    for (int index = static_cast<int>(scenario.supplies.size()) - 1; index >= 0; --index) {
        const Supply& supply = scenario.supplies[index];
        if (supply.commitsTo(id) && !offered.contains(index) && !isHeldAlready(scenario, supply.id) &&
            !isGiven(supply, &Commitment::pricePerNodeHour)) {
            removeSupply(scenario, index);
        }
    }
}
} // namespace

std::optional<Block> Quote::block() const {
    return terms.options.empty() || terms.options.front().blocks.empty()
               ? std::nullopt
               : std::optional(terms.options.front().blocks.front());
}

void Quote::setBlock(const std::optional<Block>& block) {
    terms.options.clear();
    if (block) {
        terms.options.emplace_back(blankOption("quoted")).blocks = {*block};
    }
}

std::optional<Money> Quote::price() const {
    if (!statesPrice(*this, 0)) {
        return std::nullopt;
    }
    return usualQuote(kind(), supply().as<Hardware>().gpusPerNode,
                      Money(inputNumber(terms, priceInputOf(terms, 0))));
}

QString Quote::title() const {
    const auto& hardware = supply().as<Hardware>();
    const QString what = QString("%1, %2 × %3")
                             .arg((hardware.provider + ' ' + hardware.product).trimmed(),
                                  QString::number(hardware.gpusPerNode), hardware.gpu);
    return kind() == OfferKind::Dedicated
               ? what + ", " + Tr::tr("%n month(s)", nullptr, supply().blockMonths())
               : what;
}

Provenance Quote::source() const {
    return inputOrigin(terms, priceInputOf(terms, 0)).provenance;
}

Quote blankQuote(OfferKind kind, const QString& gpu, const QString& currency) {
    Scenario terms = blankScenario(Defaults::None);
    terms.supplies = {blankSupply(supplyKindFor(kind), "offer")};
    if (kind == OfferKind::Cloud) {
        terms.supplies.insert(terms.supplies.end(),
                              {blankCommitment("offer", 1), blankCommitment("offer", 3)});
    }
    setInput(terms, inputAt(terms, &Scenario::currency), currency);
    setInput(terms, inputAt(terms, &Hardware::gpu), gpu);
    setInput(terms, inputAt(terms, &Hardware::gpusPerNode), 8.0);
    if (kind == OfferKind::Dedicated) {
        setInput(terms, inputAt(terms, &Term::termMonths), 12.0);
    }
    return {{}, terms};
}

Quote quoteOf(const Offer& offer, const CatalogPtr& catalog) {
    Quote quote = blankQuote(offer.kind, offer.gpu, offer.currency);
    quote.id = offer.id;
    Scenario& terms = quote.terms;
    terms.catalog = catalog;
    const auto state = [&](InputHandle member, const InputValue& value, int supply = 0) {
        if (value != InputValue(QString())) {
            setInput(terms, inputAt(terms, member, supply), value,
                     {Origin::Kind::Entered, supply == 0 ? offer.provenance : offer.commitmentProvenance});
        }
    };
    state(&Hardware::offer, catalog->findOffer(offer.id) ? offer.id : QString());
    state(&Hardware::gpusPerNode, 1.0 * offer.gpusPerNode);
    state(&Place::note, offer.note);
    const bool namesRegion = !offer.region.isEmpty() && offer.region != "global" && offer.region != "unknown";
    state(&Place::product, namesRegion ? offer.product + ", " + offer.region : offer.product);
    for (int supply = 1; supply < std::ssize(terms.supplies); ++supply) {
        if (const auto price = offer.committedPrice(terms.supplies[supply].blockMonths())) {
            state(&Commitment::pricePerNodeHour, price->amount, supply);
        }
    }
    if (offer.kind == OfferKind::Dedicated) {
        state(&Term::termMonths, 1.0 * offer.termMonths);
        if (offer.upfrontShare > Share()) {
            state(&Term::upfrontShare, offer.upfrontShare.fraction);
        }
    }
    if (offer.spotPrice) {
        state(&OnDemand::spotPricePerNodeHour, offer.spotPrice->amount);
    }
    if (!offer.fabric.isEmpty()) {
        state(&FabricInputs::preset, fabricPresetFor(quote.supply(), &offer));
    }
    if (offer.networkGbps > 0) {
        state(&FabricInputs::gbpsPerNode, offer.networkGbps.value_or(0));
    }

    terms.defaults = Defaults::Typical;
    Assumptions assume(terms, Owner::Supply, 0);
    assumeFromOffer(assume, quote.supply(), offer);
    terms.defaults = Defaults::None;
    return quote;
}

std::vector<Quote> quotesOf(const CatalogPtr& catalog) {
    static Memo<CatalogPtr, std::vector<Quote>> memo(2);
    return memo.get(catalog, [&catalog] {
        std::vector<Quote> quotes;
        for (const Offer& offer : catalog->offers) {
            quotes.push_back(quoteOf(offer, catalog));
        }
        return quotes;
    });
}

void stampQuote(Quote& quote, const Provenance& source) {
    for (const InputRef input : allInputs(quote.terms)) {
        if (input.spec->owner == Owner::Supply &&
            inputOrigin(quote.terms, input).kind != Origin::Kind::Omitted) {
            setInput(quote.terms, input, inputValue(quote.terms, input), {Origin::Kind::Entered, source});
        }
    }
}

QString whyNotAdoptable(const Scenario& scenario, const Quote& quote) {
    if (!quote.price()) {
        return quote.kind() == OfferKind::Cloud ? Tr::tr("It has no on-demand price.")
                                                : Tr::tr("It has no price.");
    }
    if (!quoteExchangeRate(scenario, quote)) {
        return Tr::tr("There is no exchange rate between %1 and %2.")
            .arg(quote.terms.currency, scenario.currency);
    }
    const auto* servers = quote.supply().find<Purchase>();
    if (servers && scenario.defaults == Defaults::None && (servers->maxKw == 0 || servers->idleKw == 0)) {
        return Tr::tr("Its power is not known, and this scenario assumes nothing.");
    }
    return {};
}

void adoptQuote(Scenario& scenario, int supply, const Quote& quote) {
    if (const QString reason = whyNotAdoptable(scenario, quote); !reason.isEmpty()) {
        throw InputError(reason);
    }
    const Hardware before = scenario.supplies.at(supply).as<Hardware>();
    const auto& quoted = quote.supply().as<Hardware>();
    keepTodaysCloud(scenario);
    dropFormerOffer(scenario, supply, !before.provider.isEmpty() && before.provider != quoted.provider);
    // A catalogue price stays assumed, so that repricing follows the catalogue.
    const bool followsCatalog = scenario.defaults == Defaults::Typical && !quoted.offer.isEmpty();
    if (followsCatalog) {
        setInput(scenario, inputAt(scenario, &Hardware::offer, supply), quoted.offer);
    } else {
        copyStated(scenario, supply, quote, 0);
    }

    const Gpu* gpu = scenario.catalog->findGpu(quoted.gpu);
    const Gpu* reference = scenario.catalog->findGpu(scenario.referenceGpu);
    if (before.gpu != quoted.gpu && gpu && reference && !isGiven(quote.supply(), &Hardware::speed)) {
        const InputRef speed = inputAt(scenario, &Hardware::speed, supply);
        omitInput(scenario, speed);
        if (scenario.defaults == Defaults::None) {
            setInput(scenario, speed, typicalSpeed(*scenario.catalog, *gpu, *reference),
                     {Origin::Kind::Preset,
                      ownEstimate(TR_LATER("From the performance model, for a small language model"))});
        }
    }
    refreshAssumed(scenario);
    adoptCommitments(scenario, supply, quote, followsCatalog);
    if (const std::optional<Block> block = quote.block()) {
        // The price is for that size, unless the quote gives others.
        const double nodes = block->ramp.isEmpty() ? block->nodes : block->ramp.last().nodes;
        for (const InputHandle member :
             {InputHandle(&Delivery::minimumNodes), InputHandle(&Delivery::maximumNodes)}) {
            if (!isGiven(quote.supply(), &Delivery::minimumNodes) &&
                !isGiven(quote.supply(), &Delivery::maximumNodes)) {
                setInput(scenario, inputAt(scenario, member, supply), nodes,
                         {Origin::Kind::Entered, quote.source()});
            }
        }
        setSizeInMind(scenario, supply, block->nodes * quoted.gpusPerNode, block->ramp);
    }
    fillDefaults(scenario);
}

std::optional<double> quoteExchangeRate(const Scenario& scenario, const Quote& quote) {
    if (quote.terms.currency == scenario.currency) {
        return 1;
    }
    const bool statesRate = quote.terms.currency != "USD" && isGiven(quote.terms, &Scenario::exchangeRate);
    const auto units =
        statesRate ? quote.terms.exchangeRate : scenario.catalog->exchangeRate(quote.terms.currency);
    if (!units || (scenario.currency != "USD" && !scenario.exchangeRate)) {
        return std::nullopt;
    }
    return scenario.unitsPerUsd() / *units;
}

} // namespace waterline
