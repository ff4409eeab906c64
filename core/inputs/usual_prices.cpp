#include "core/inputs/usual_prices.h"

#include "core/base/format.h"
#include "core/base/tr.h"

namespace waterline {
namespace {

/// Estimates in US dollars, several times wider than the catalogue's prices.
struct UsualPrice {
    Range usd;
    double units = 1; ///< that the input's price is for
    QString unit;
};

std::optional<UsualPrice> usualPriceOf(const Scenario& scenario, InputRef input) {
    constexpr Range gpuHour{0.05, 50};
    const InputHandle member = input.spec->member;
    if (member == &Spend::ratePerGpuHour) {
        return UsualPrice{gpuHour, 1, Tr::tr("a GPU-hour")};
    }
    if (member == &Room::pricePerKwh) {
        return UsualPrice{{0.005, 2}, 1, input.spec->unit()};
    }
    if (input.spec->owner != Owner::Supply || input != priceInputOf(scenario, input.index)) {
        return {};
    }
    const Supply& supply = scenario.supplies[input.index];
    const int cloud =
        supply.is<Commitment>() ? scenario.supplyIndex(supply.as<Commitment>().cloud) : input.index;
    const auto* hardware = cloud >= 0 ? scenario.supplies[cloud].find<Hardware>() : nullptr;
    if (!hardware) {
        return {};
    }
    const double gpus = std::max(1, hardware->gpusPerNode);
    return supply.is<Purchase>()
               ? UsualPrice{{300, 300'000}, gpus, Tr::tr("a GPU")}
               : UsualPrice{gpuHour, supply.is<Rental>() ? gpus * hoursPerMonth : gpus, Tr::tr("a GPU-hour")};
}

} // namespace

std::vector<InputRef> unitPricesOf(const Scenario& scenario) {
    std::vector<InputRef> inputs;
    for (int index = 0; index < std::ssize(scenario.workloads); ++index) {
        if (scenario.workloads[index].is<Spend>()) {
            inputs.push_back(inputAt(scenario, &Spend::ratePerGpuHour, index));
        }
    }
    for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
        inputs.push_back(priceInputOf(scenario, index));
        if (scenario.supplies[index].is<Room>()) {
            inputs.push_back(inputAt(scenario, &Room::pricePerKwh, index));
        }
    }
    return inputs;
}

std::optional<Range> usualRangeMissed(const Scenario& scenario, InputRef input, double value) {
    const std::optional<UsualPrice> usual = usualPriceOf(scenario, input);
    const std::optional<double> rate =
        scenario.exchangeRate ? scenario.unitsPerUsd() : scenario.catalog->exchangeRate(scenario.currency);
    if (!usual || !rate || value == 0) {
        return {};
    }
    const Range range{usual->usd.low * usual->units * *rate, usual->usd.high * usual->units * *rate};
    return value < range.low || value > range.high ? std::optional(range) : std::nullopt;
}

QString doubtAboutPrice(const Scenario& scenario, InputRef input, double value) {
    const std::optional<Range> range = usualRangeMissed(scenario, input, value);
    const std::optional<UsualPrice> known = usualPriceOf(scenario, input);
    if (!range || !known) {
        return {};
    }
    const UsualPrice& usual = *known;
    const auto price = [&](double amount) {
        return formatPrice(Money(amount / usual.units), scenario.currency);
    };
    return Tr::tr("%1 %2 is far outside the usual %3 to %4. Is that what you meant?")
        .arg(price(value), usual.unit, price(range->low), price(range->high));
}

} // namespace waterline
