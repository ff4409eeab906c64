#include "core/inputs/labels.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"
#include "core/inputs/queue_inputs.h"

#include <algorithm>

namespace waterline {
namespace {

QString titleFor(const QString& key, const std::vector<Choice>& titles) {
    const auto found = std::ranges::find(titles, key, &Choice::key);
    return found == titles.end() ? key : found->text();
}

} // namespace

const std::vector<Choice>& workloadKinds() {
    static const std::vector<Choice> kinds{{"steady", TR_LATER("GPUs and utilization")},
                                           {"measured", TR_LATER("Measured usage")},
                                           {"spend", TR_LATER("Monthly spend")},
                                           {"hours", TR_LATER("GPU-hours and a peak")},
                                           {"profile", TR_LATER("Daily, weekly or seasonal profile")},
                                           {"training", TR_LATER("Training job")},
                                           {"inference", TR_LATER("Inference service")}};
    return kinds;
}

const std::vector<Choice>& supplyKinds() {
    static const std::vector<Choice> kinds{{"cloud", TR_LATER("Public cloud")},
                                           {"committed", TR_LATER("Cloud commitment")},
                                           {"dedicated", TR_LATER("Dedicated private cloud")},
                                           {"owned", TR_LATER("Own servers")},
                                           {"api", TR_LATER("Hosted API")}};
    return kinds;
}

const std::vector<Choice>& placements() {
    static const std::vector<Choice> all{{"anywhere", TR_LATER("Anywhere")},
                                         {"cloud", TR_LATER("In public cloud")},
                                         {"dedicated", TR_LATER("In a dedicated private cloud")},
                                         {"owned", TR_LATER("On our own servers")},
                                         {"private", TR_LATER("Anywhere but public cloud")}};
    return all;
}

std::vector<Choice> gpuChoices() {
    std::vector<Choice> choices;
    for (const Gpu& gpu : builtInCatalog()->gpus) {
        choices.push_back({gpu.name});
    }
    return choices;
}

std::vector<Choice> countryChoices() {
    return {{"US"}, {"CA"}, {"DE"}, {"FR"}, {"GB"}, {"NL"}, {"SE"}, {"IN"}, {"JP"}};
}

QString kindLabel(WorkloadKind kind) {
    return workloadKinds().at(static_cast<size_t>(kind)).text();
}

QString kindLabel(SupplyKind kind) {
    return supplyKinds().at(static_cast<size_t>(kind)).text();
}

QString placementLabel(Placement placement) {
    return placements().at(static_cast<size_t>(placement)).text();
}

namespace {

const std::vector<Choice>& standardOptions() {
    static const std::vector<Choice> titles{{"on-demand", TR_LATER("Today")},
                                            {"best-cloud", TR_LATER("Stay and commit")},
                                            {"move", TR_LATER("Move")},
                                            {"same-gpu", TR_LATER("Same GPU")},
                                            {"on-premises", TR_LATER("Own")},
                                            {"dedicated", TR_LATER("Dedicated")},
                                            {"hybrid", TR_LATER("Best mix")},
                                            {"hosted-api", TR_LATER("Hosted API")},
                                            {"owned-base", TR_LATER("Owned base")},
                                            {"inference-on-premises", TR_LATER("Inference on-premises")},
                                            {"local-development", TR_LATER("Local development")},
                                            {"buy-later", TR_LATER("Buy later")},
                                            {"restricted-data", TR_LATER("Restricted data in-house")}};
    return titles;
}

QString sizeTitle(const Scenario& scenario, const Block& block) {
    const Supply& supply = scenario.supply(block.supply);
    const QString size =
        formatNumber(1.0 * block.nodes * scenario.hardwareOf(supply).as<Hardware>().gpusPerNode);
    return supply.is<Purchase>() ? Tr::tr("Buy %1 GPUs").arg(size)
           : supply.is<Rental>()
               ? Tr::tr("Rent %1 GPUs").arg(size)
               : Tr::tr("Commit %1 GPUs × %2 months").arg(size, formatNumber(supply.blockMonths()));
}

/// For the commitments that the program adds, whose ids name a term that may since have changed.
std::optional<QString> commitmentTitle(const Supply& supply) {
    const auto* terms = supply.find<Commitment>();
    if (!terms || (supply.id != terms->cloud + "-1y" && supply.id != terms->cloud + "-3y")) {
        return {};
    }
    const QString title = terms->termMonths == monthsPerYear ? Tr::tr("One-year commitment")
                          : terms->termMonths == 3 * monthsPerYear
                              ? Tr::tr("Three-year commitment")
                              : Tr::tr("Commitment for %n month(s)", nullptr, terms->termMonths);
    return terms->cloud == "cloud" ? title : Tr::tr("%1: %2").arg(shortened(terms->cloud), title);
}

} // namespace

bool isStandardOptionId(const QString& id) {
    return std::ranges::count(standardOptions(), id, &Choice::key) > 0;
}

QString wholeOptionLabel(const Scenario& scenario, const Option& option) {
    if (!option.name.isEmpty()) {
        return option.name;
    }
    if (option.id.startsWith(sizedOptionPrefix) && option.blocks.size() == 1) {
        const int supply = scenario.supplyIndex(option.blocks.front().supply);
        if (supply >= 0 && scenario.supplies[supply].comesInBlocks()) {
            return sizeTitle(scenario, option.blocks.front());
        }
    }
    if (const int supply = scenario.supplyIndex(option.id);
        supply >= 0 && !isStandardOptionId(option.id) &&
        isGiven(scenario.supplies[supply], &Place::provider) && scenario.supplies[supply].is<Place>()) {
        return supplyLabel(scenario.supplies[supply]);
    }
    if ((option.id == "on-demand" || option.id == "best-cloud") && runsOnUnlistedCluster(scenario)) {
        return option.id == "on-demand" ? Tr::tr("Cloud on demand") : Tr::tr("Cloud commitments");
    }
    return titleFor(option.id, standardOptions());
}

QString optionLabel(const Scenario& scenario, const Option& option) {
    return shortened(wholeOptionLabel(scenario, option));
}

QString supplyLabel(const Supply& supply) {
    static const std::vector<Choice> titles{{"cloud", TR_LATER("Public cloud")},

                                            {"dedicated", TR_LATER("Dedicated private cloud")},
                                            {"owned", TR_LATER("Own servers")},
                                            {"api", TR_LATER("Hosted API")}};
    if (const std::optional<QString> title = commitmentTitle(supply)) {
        return *title;
    }
    if (const auto* rental = supply.find<Rental>(); rental && supply.isFromMarket) {
        return Tr::tr("%1, %n month(s)", nullptr, rental->termMonths)
            .arg(rental->provider + ' ' + rental->gpu);
    }
    static const QString& providerKey = anySpec(&Place::provider).key;
    const QString provider =
        supply.is<Place>() && supply.isGiven(providerKey) ? supply.as<Place>().provider : QString();
    if (provider.isEmpty() || supply.id.contains(provider)) {
        return shortened(titleFor(supply.id, titles));
    }
    return shortened(std::ranges::count(titles, supply.id, &Choice::key) > 0
                         ? provider
                         : QString("%1 (%2)").arg(supply.id, provider));
}

QString nameOrSupplyLabel(const QString& name, const Supply& supply) {
    return name.isEmpty() ? supplyLabel(supply) : shortened(name);
}

QString workloadLabel(const Workload& workload) {
    return shortened(workload.name);
}

} // namespace waterline
