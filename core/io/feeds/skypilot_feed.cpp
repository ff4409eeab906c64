#include "core/base/tr.h"
#include "core/io/feeds/feed_readers.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/table/table_reader.h"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace waterline {

namespace {

/// One row: a machine, or GPUs alone, in one zone.
struct ZonePrice {
    QString instance;
    QString accelerator;
    double gpus = 0;
    QString region;
    QString zone;
    std::optional<Money> onDemand;
    std::optional<Money> spot;
};

QString providerOfInstance(const QString& name) {
    static const QRegularExpression google(R"(^[a-z]\d[a-z]?-[a-z]+-\d+g?$)");
    static const QRegularExpression amazon(R"(^[a-z][a-z\d-]+\.\w+$)");
    if (name.startsWith("Standard_") || name.contains(".GPU")) {
        return name.contains(".GPU") ? "OCI" : "Azure";
    }
    return name.isEmpty() || name.contains(google) ? "GCP" : (name.contains(amazon) ? "AWS" : QString());
}

/// As the feed names the GPUs that one of Google's machines has.
QString acceleratorOfHost(const GpuInstance& host) {
    const QString gpu = catalogGpuNamed(host.gpu);
    if (gpu.startsWith("A100 80GB") || host.name.startsWith("a3-mega")) {
        return gpu.startsWith("A100") ? "A100-80GB" : "H100-MEGA";
    }
    return gpu.startsWith("RTX PRO 6000") ? "RTXPRO6000" : gpu.section(' ', 0, 0);
}

std::optional<Money> sumOfPrices(std::optional<Money> one, std::optional<Money> other) {
    return one && other ? std::optional(*one + *other) : std::nullopt;
}

std::optional<Money> medianOfZones(const std::vector<ZonePrice>& zones,
                                   std::optional<Money> ZonePrice::* member) {
    std::vector<Money> prices;
    for (const ZonePrice& zone : zones) {
        if (const std::optional<Money> price = zone.*member) {
            prices.push_back(*price);
        }
    }
    std::ranges::sort(prices);
    return prices.empty() ? std::nullopt
                          : std::optional((prices[(prices.size() - 1) / 2] + prices[prices.size() / 2]) / 2);
}

std::vector<ZonePrice> readZonePrices(const TableSource& source, PriceFeed& feed) {
    TableReader table(source, {});
    const int instance = table.column({"InstanceType"});
    const int accelerator = table.column({"AcceleratorName"});
    const int count = table.column({"AcceleratorCount"});
    const int region = table.column({"Region"});
    const int zone = table.column({"AvailabilityZone"});
    const int price = table.column({"Price"});
    const int spot = table.column({"SpotPrice"});
    std::vector<ZonePrice> rows;
    while (table.next()) {
        countFeedRow(feed);
        const QString name = table.text(instance).left(100);
        if (!table.cell(accelerator).empty() || findGpuInstance(name)) {
            rows.push_back({name, table.text(accelerator).left(100), table.number(count).value_or(0),
                            table.text(region).left(100), table.text(zone).left(100),
                            feedPrice(table.number(price).value_or(0)),
                            feedPrice(table.number(spot).value_or(0))});
        }
    }
    return rows;
}

FeedOffer offerOfZones(const std::vector<ZonePrice>& zones) {
    const ZonePrice& first = zones.front();
    const auto known = findGpuInstance(first.instance);
    const QString gpu = catalogGpuNamed(known && known->gpus ? known->gpu : first.accelerator);
    FeedOffer offer{.provider = providerOfInstance(first.instance),
                    .product = known ? known->name : first.instance,
                    .region = first.region,
                    .gpu = gpu.isEmpty() ? first.accelerator : gpu,
                    .gpus = first.gpus > 0 ? std::optional(first.gpus) : std::nullopt,
                    .onDemand = medianOfZones(zones, &ZonePrice::onDemand),
                    .spot = medianOfZones(zones, &ZonePrice::spot),
                    .zones = static_cast<int>(zones.size())};
    for (const ZonePrice& zone : zones) {
        offer.lowestSpot =
            zone.spot && (!offer.lowestSpot || zone.spot < offer.lowestSpot) ? zone.spot : offer.lowestSpot;
    }
    if (first.instance.isEmpty()) {
        offer.unusable = Tr::tr("It is for the GPUs without their machine.");
    } else if (first.accelerator.isEmpty()) {
        offer.unusable = Tr::tr("It is for the machine without its GPUs.");
    }
    return offer;
}

} // namespace

void readSkyPilotPrices(const TableSource& source, PriceFeed& feed) {
    const std::vector<ZonePrice> rows = readZonePrices(source, feed);
    std::map<std::tuple<QString, QString, double>, const ZonePrice*> attachable;
    for (const ZonePrice& row : rows) {
        if (row.instance.isEmpty()) {
            attachable[{row.zone, row.accelerator, row.gpus}] = &row;
        }
    }
    // Google prices a machine and its GPUs on separate rows. The latter is for all of its GPUs.
    std::map<std::pair<QString, QString>, std::vector<ZonePrice>> byRegion;
    for (ZonePrice row : rows) {
        if (const auto host = row.accelerator.isEmpty() ? findGpuInstance(row.instance) : std::nullopt) {
            const auto gpus = attachable.find({row.zone, acceleratorOfHost(*host), host->gpus.value_or(0)});
            if (gpus != attachable.end()) {
                const ZonePrice& cards = *gpus->second;
                row = {row.instance,
                       cards.accelerator,
                       cards.gpus,
                       row.region,
                       row.zone,
                       sumOfPrices(row.onDemand, cards.onDemand),
                       sumOfPrices(row.spot, cards.spot)};
            }
        }
        byRegion[{row.instance.isEmpty() ? row.accelerator + QString::number(row.gpus) : row.instance,
                  row.region}]
            .push_back(row);
    }
    for (auto& [place, zones] : byRegion) {
        const auto lacksGpus = [](const ZonePrice& zone) { return zone.accelerator.isEmpty(); };
        if (!std::ranges::all_of(zones, lacksGpus)) {
            std::erase_if(zones, lacksGpus);
        }
        feed.offers.push_back(offerOfZones(zones));
    }
}

} // namespace waterline
