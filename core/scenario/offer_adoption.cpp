#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"
#include "core/scenario/assumptions.h"
#include "core/scenario/defaults.h"
#include "core/scenario/editing.h"

#include <algorithm>

namespace waterline {
namespace {

/// Units of the scenario's currency for one of the offer's.
std::optional<double> offerExchangeRate(const Scenario& scenario, const Offer& offer) {
    if (offer.currency == scenario.currency) {
        return 1;
    }
    const auto offerUnits = catalogExchangeRate(offer.currency);
    if (!offerUnits || (scenario.currency != "USD" && !scenario.exchangeRate)) {
        return std::nullopt;
    }
    return scenario.unitsPerUsd() / *offerUnits;
}

/// A catalogue price stays assumed, so that repricing follows the catalogue; anything else is entered.
void takeFromOffer(Scenario& scenario, int supply, const Offer& offer, const ProposedValue& proposed) {
    const auto input = findInput(scenario, Owner::Supply, supply, proposed.key);
    const bool followsCatalog = scenario.defaults == Defaults::Typical && !offer.isOwn && findOffer(offer.id);
    if (!input) {
        return;
    }
    if (followsCatalog || std::holds_alternative<std::monostate>(proposed.value)) {
        omitInput(scenario, *input);
    } else {
        setInput(scenario, *input,
                 withMoneyScaled(*input->spec, proposed.value, *offerExchangeRate(scenario, offer)),
                 {Origin::Kind::Entered, proposed.provenance});
    }
    scenario.supplies[supply].ranges.remove(proposed.key);
}

/// What was agreed with one provider does not carry over to another.
void omitProviderTerms(Scenario& scenario, int supply) {
    for (const char* key : {"negotiated_discount", "max_on_demand_nodes", "egress_tiers", "support_tiers",
                            "support_minimum_per_month"}) {
        if (const auto input = findInput(scenario, Owner::Supply, supply, key)) {
            omitInput(scenario, *input);
        }
    }
}

/// The options that may sign commitments with this cloud.
std::vector<Option*> optionsThatCommit(Scenario& scenario, const QString& cloud) {
    std::vector<Option*> options;
    for (Option& option : scenario.options) {
        const auto isCommitment = [&](const QString& name) {
            const Supply* supply = scenario.findSupply(name);
            return supply && supply->cloud == cloud;
        };
        const bool isStandard =
            option.overflow == cloud && (option.id == "best-cloud" || option.id == "hybrid");
        if (option.planFrom && (isStandard || std::ranges::any_of(*option.planFrom, isCommitment))) {
            options.push_back(&option);
        }
    }
    return options;
}

void adoptCommitment(Scenario& scenario, const QString& cloud, const Offer& offer, int years, Money price) {
    const int term = years * monthsPerYear;
    const auto found = std::ranges::find_if(scenario.supplies, [&](const Supply& supply) {
        return supply.cloud == cloud && supply.termMonths == term;
    });
    const int index = static_cast<int>(found - scenario.supplies.begin());
    if (found == scenario.supplies.end()) {
        Supply commitment = blankCommitment(cloud, years);
        commitment.name = freeSupplyName(scenario, commitment.name);
        for (Option* option : optionsThatCommit(scenario, cloud)) {
            option->planFrom->append(commitment.name);
        }
        scenario.supplies.push_back(commitment);
    }
    takeFromOffer(scenario, index, offer, {"price_per_node_hour", price.amount, offer.commitmentProvenance});
}

void adoptCommitments(Scenario& scenario, const QString& cloud, const Offer& offer) {
    if (offer.oneYearPrice) {
        adoptCommitment(scenario, cloud, offer, 1, *offer.oneYearPrice);
    }
    if (offer.threeYearPrice) {
        adoptCommitment(scenario, cloud, offer, 3, *offer.threeYearPrice);
    }
    for (int index = static_cast<int>(scenario.supplies.size()) - 1; index >= 0; --index) {
        const Supply& supply = scenario.supplies[index];
        const bool isOffered = (supply.termMonths == 12 && offer.oneYearPrice) ||
                               (supply.termMonths == 36 && offer.threeYearPrice);
        const bool isSigned = std::ranges::count(scenario.existing, supply.name, &ExistingBlock::supply) > 0;
        if (supply.cloud == cloud && !isOffered && !isSigned) {
            removeSupply(scenario, index);
        }
    }
}

} // namespace

OfferKind offerKindOf(SupplyKind kind) {
    return kind == SupplyKind::Owned       ? OfferKind::Server
           : kind == SupplyKind::Dedicated ? OfferKind::Dedicated
                                           : OfferKind::Cloud;
}

std::vector<ProposedValue> valuesOfOffer(const Offer& offer, int gpusPerNode) {
    const double scale = static_cast<double>(gpusPerNode) / offer.gpusPerNode;
    std::vector<ProposedValue> values;
    const auto addFigure = [&](const QString& key, std::optional<double> figure, const QString& field) {
        Provenance provenance = offer.provenance;
        provenance.basis = offer.estimatedFields.contains(field) ? Basis::Estimate : provenance.basis;
        values.push_back({key, figure ? InputValue(*figure * scale) : InputValue(), provenance});
    };
    const auto addPrice = [&](const QString& key, std::optional<Money> price) {
        addFigure(key, price ? std::optional(price->amount) : std::nullopt, "price_usd");
    };
    if (offer.kind == OfferKind::Cloud) {
        addPrice("price_per_node_hour", offer.price);
        addPrice("spot_price_per_node_hour", offer.spotPrice);
        addFigure("vcpus_per_node", offer.vcpus, "vcpu");
        addFigure("memory_gb_per_node", offer.memoryGib, "ram_gib");
        const QString country = countryOfCloudRegion(offer.region);
        values.push_back({"country", country.isEmpty() ? InputValue() : country, offer.provenance});
    } else if (offer.kind == OfferKind::Dedicated) {
        addPrice("price_per_node_month", offer.price);
        values.push_back({"term_months", static_cast<double>(offer.termMonths), offer.provenance});
        values.push_back({"minimum_nodes", std::ceil(1.0 * std::max(1, offer.minimumGpus) / gpusPerNode),
                          offer.provenance});
    } else {
        addPrice("price_per_node", offer.price);
        addFigure("max_kw", offer.maxKw, "max_kw");
        addFigure("idle_kw", offer.idleKw, "idle_kw");
        addFigure("rack_units", scale <= 1 ? offer.rackUnits : std::nullopt, "rack_units");
    }
    return values;
}

QString whyNotAdoptable(const Scenario& scenario, const Offer& offer) {
    if (!offer.price) {
        return offer.kind == OfferKind::Cloud ? Tr::tr("It has no on-demand price.")
                                              : Tr::tr("It has no price.");
    }
    if (!offerExchangeRate(scenario, offer)) {
        return Tr::tr("There is no exchange rate between %1 and %2.").arg(offer.currency, scenario.currency);
    }
    if (offer.kind == OfferKind::Server && scenario.defaults == Defaults::None &&
        !(offer.maxKw && offer.idleKw)) {
        return Tr::tr("Its power is not known, and this scenario assumes nothing.");
    }
    return {};
}

void adoptOffer(Scenario& scenario, const QString& supplyName, const Offer& offer) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it may refer into a supply that moves
    const QString name = supplyName;
    const int index = scenario.supplyIndex(name);
    if (index < 0) {
        throw InputError(Tr::tr("There is no supply named “%1”.").arg(name));
    }
    if (const QString reason = whyNotAdoptable(scenario, offer); !reason.isEmpty()) {
        throw InputError(reason);
    }
    const Offer* before = findOffer(scenario.supplies[index].offer);
    if (before && before->provider != offer.provider) {
        omitProviderTerms(scenario, index);
    }
    const bool changesGpu = scenario.supplies[index].gpu != offer.gpu;
    setInput(scenario, *findInput(scenario, Owner::Supply, index, "offer"), offer.id);
    std::vector<ProposedValue> values = valuesOfOffer(offer, offer.gpusPerNode);
    values.push_back({"gpu", offer.gpu, offer.provenance});
    values.push_back({"gpus_per_node", static_cast<double>(offer.gpusPerNode), offer.provenance});
    values.push_back({"busy_kw", {}, {}});
    for (const ProposedValue& proposed : values) {
        takeFromOffer(scenario, index, offer, proposed);
    }
    const Gpu* gpu = findGpu(offer.gpu);
    const Gpu* reference = findGpu(scenario.referenceGpu);
    if (changesGpu && gpu && reference) {
        const InputRef speed = *findInput(scenario, Owner::Supply, index, "speed");
        omitInput(scenario, speed);
        if (scenario.defaults == Defaults::None) {
            setInput(scenario, speed, estimatedSpeed(*gpu, *reference),
                     {Origin::Kind::Entered, ownEstimate(TR_LATER("From the two GPUs' data sheets"))});
        }
    }
    if (offer.kind == OfferKind::Cloud) {
        adoptCommitments(scenario, name, offer);
    }
    refreshAssumed(scenario);
}

} // namespace waterline
