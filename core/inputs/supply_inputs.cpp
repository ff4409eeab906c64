#include "core/base/tr.h"
#include "core/inputs/input_rows.h"
#include "core/inputs/labels.h"
#include "core/inputs/validation.h"

namespace waterline {
namespace {

using enum SupplyKind;

void addHardwareRows(InputRows& rows) {
    rows.section(Section::Hardware);
    rows.add("offer", &Hardware::offer, TR_LATER("Offer"))
        .help(TR_LATER("The catalogue entry that its assumed values come from."))
        .expert()
        .ofOffer();
    rows.add("provider", &Place::provider, TR_LATER("Provider"))
        .help(TR_LATER("Who sells it. With a price of your own, it is a quote and takes nothing from a "
                       "catalogue offer."))
        .ofOffer()
        .expert();
    rows.add("product", &Place::product, TR_LATER("Product"))
        .help(TR_LATER("What the provider calls it."))
        .ofOffer()
        .expert();
    rows.add("note", &Place::note, TR_LATER("Note"))
        .help(TR_LATER("Anything to remember about the offer."))
        .ofOffer()
        .expert();
    rows.add("gpu", &Hardware::gpu, TR_LATER("GPU"))
        .help(TR_LATER("The type of GPU in its nodes."))
        .suggestions(gpuChoices())
        .ofOffer();
    rows.add("gpus_per_node", &Hardware::gpusPerNode, TR_LATER("GPUs in a node"))
        .help(TR_LATER("A node is one server or one cloud instance."))
        .range(1, 10000)
        .required()
        .ofOffer();
    rows.add("speed", &Hardware::speed, TR_LATER("Speed"))
        .help(TR_LATER("How many of the GPUs that demand is counted in one of these replaces."))
        .unit(TR_LATER("times today's GPU"))
        .positive(1000)
        .expert();
    const auto addCountry = [&rows] {
        return rows.add("country", &Place::country, TR_LATER("Country"))
            .help(TR_LATER("Where its hardware stands, as a two-letter code."))
            .suggestions(countryChoices())
            .expert();
    };
    addCountry().only(Cloud, Dedicated, Api).ofOffer();
    addCountry().only(Owned);
}

void addPriceRows(InputRows& rows) {
    rows.section(Section::Prices);
    rows.add("price_per_node_hour", &OnDemand::pricePerNodeHour, TR_LATER("On-demand price"))
        .help(TR_LATER("The list price, paid only while a node is used."))
        .unit(TR_LATER("a node-hour"))
        .relativeSpread(0.15, 0.15)
        .ofOffer();
    rows.add("price_per_node_hour", &Commitment::pricePerNodeHour, TR_LATER("Committed price"))
        .help(TR_LATER("Paid for every hour of the term, used or not."))
        .unit(TR_LATER("a node-hour"))
        .relativeSpread(0.15, 0.15)
        .ofOffer();
    rows.add("price_per_node_month", &Rental::pricePerNodeMonth, TR_LATER("Rent"))
        .help(TR_LATER("A flat rent for the term, with power, space and repairs included."))
        .unit(TR_LATER("a node-month"))
        .relativeSpread(0.15, 0.15)
        .ofOffer();
    rows.add("term_months", &Term::termMonths, TR_LATER("Term"))
        .help(TR_LATER("How long each contract runs."))
        .unit(TR_LATER("months"))
        .range(1, maxHorizonMonths)
        .required()
        .ofOffer();

    rows.add("minimum_nodes", &Delivery::minimumNodes, TR_LATER("Smallest order"))
        .help(TR_LATER("The provider takes no order for fewer nodes."))
        .unit(TR_LATER("nodes"))
        .range(1, 1e5)
        .expert()
        .ofOffer();
    rows.add("maximum_nodes", &Delivery::maximumNodes, TR_LATER("Largest order"))
        .help(TR_LATER("The price holds for no more nodes than this."))
        .unit(TR_LATER("nodes"))
        .range(1, 1e6)
        .expert()
        .ofOffer();
    const auto addTrend = [&rows] {
        return rows.add("price_change_per_year", &PriceTrend::priceChange, TR_LATER("Price trend"))
            .help(TR_LATER("How the price of a node changes. An order keeps the price of the month in which "
                           "it is placed."))
            .unit(TR_LATER("a year"));
    };
    addTrend().absoluteSpread(0.12, 0.13).only(Cloud, Dedicated, Api);
    addTrend().absoluteSpread(0.08, 0.15).only(Owned).expert();
    rows.add("egress_tiers", &Hardware::egressTiers, TR_LATER("Price of data sent out"))
        .help(TR_LATER("From how many GB a month each price for a GB applies."))
        .expert()
        .ofProvider();
    rows.add("price_per_million_input_tokens", &HostedApi::pricePerMillionInputTokens,
             TR_LATER("Price of input"))
        .help(TR_LATER("From the provider's price list."))
        .unit(TR_LATER("a million tokens"))
        .relativeSpread(0.15, 0.15)
        .required();
    rows.add("price_per_million_output_tokens", &HostedApi::pricePerMillionOutputTokens,
             TR_LATER("Price of output"))
        .help(TR_LATER("From the provider's price list."))
        .unit(TR_LATER("a million tokens"))
        .relativeSpread(0.15, 0.15)
        .required();
}

void addCloudRows(InputRows& rows) {
    rows.section(Section::Prices);
    rows.add("paid_today", &OnDemand::isPaidToday, TR_LATER("This is the cloud that we pay today"))
        .help(TR_LATER(
            "The rate that you enter with your spend is then its price, in place of the list price."));
    rows.add("negotiated_discount", &OnDemand::negotiatedDiscount, TR_LATER("Negotiated discount"))
        .help(TR_LATER("Taken off the on-demand price, and off commitments where it applies to them."))
        .ofProvider();
    rows.section(Section::CloudExtras);
    rows.add("whole_nodes", &OnDemand::wholeNodes, TR_LATER("Billed in whole nodes"))
        .help(
            TR_LATER("Each hour's use is rounded up to whole instances, except where it comes from a bill."))
        .expert();
    rows.add("smallest_instance_gpus", &OnDemand::smallestInstanceGpus, TR_LATER("Smallest instance"))
        .help(TR_LATER(
            "Where part of a node can be had at the same price for a GPU. Leave it empty for whole nodes."))
        .unit(TR_LATER("GPUs"))
        .range(1, 10000)
        .ofOffer()
        .expert();
    rows.add("max_on_demand_nodes", &OnDemand::maxOnDemandNodes, TR_LATER("Most nodes on demand"))
        .help(TR_LATER("Your quota, or what the provider can deliver. Demand above it goes unserved."))
        .unit(TR_LATER("nodes"))
        .expert()
        .ofProvider();
    rows.add("spot_price_per_node_hour", &OnDemand::spotPricePerNodeHour, TR_LATER("Spot price"))
        .help(TR_LATER("For work that can be interrupted."))
        .unit(TR_LATER("a node-hour"))
        .relativeSpread(0.3, 0.3)
        .expert()
        .ofOffer();
    rows.add("spot_lost_share", &OnDemand::spotLostShare, TR_LATER("Spot work lost"))
        .help(TR_LATER("The share of paid spot hours that interruptions waste."))
        .range(0, 0.95)
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("support_tiers", &OnDemand::supportTiers, TR_LATER("Support plan"))
        .help(TR_LATER("From how much spend a month each share of that spend applies."))
        .range(0, 1)
        .moneyThresholds()
        .expert()
        .ofProvider();
    rows.add("support_minimum_per_month", &OnDemand::supportMinimumPerMonth,
             TR_LATER("Least charge for support"))
        .help(TR_LATER("In any month in which the cloud is used."))
        .unit(TR_LATER("a month"))
        .expert()
        .ofProvider();
    rows.add("cross_zone_price_per_gb", &OnDemand::crossZonePricePerGb,
             TR_LATER("Price of traffic between zones"))
        .help(TR_LATER("Both sides together."))
        .unit(TR_LATER("a GB"))
        .expert();
    rows.add("vcpus_per_node", &OnDemand::vcpusPerNode, TR_LATER("CPU in a node"))
        .help(TR_LATER("Included in the node's price."))
        .unit(TR_LATER("vCPUs"))
        .expert()
        .ofOffer();
    rows.add("memory_gb_per_node", &OnDemand::memoryGbPerNode, TR_LATER("Main memory in a node"))
        .help(TR_LATER("Included in the node's price."))
        .unit(TR_LATER("GB"))
        .expert()
        .ofOffer();
    rows.add("price_per_vcpu_hour", &OnDemand::pricePerVcpuHour, TR_LATER("Price of further CPU"))
        .help(TR_LATER("For what you need beyond the node's own."))
        .unit(TR_LATER("a vCPU-hour"))
        .expert();
    rows.add("price_per_memory_gb_hour", &OnDemand::pricePerMemoryGbHour, TR_LATER("Price of further memory"))
        .help(TR_LATER("For what you need beyond the node's own."))
        .unit(TR_LATER("a GB-hour"))
        .expert();
}

void addStorageRows(InputRows& rows) {
    rows.section(Section::Storage);
    const auto addPrice = [&rows](const char* key, Money RentedStorage::* member, const char* label) {
        rows.add(key, member, label)
            .help(TR_LATER("Each place stores the share of the data that matches its share of the work."))
            .unit(TR_LATER("a GB-month"))
            .expert();
    };
    addPrice("object_storage_price", &RentedStorage::objectStoragePrice, TR_LATER("Price of object storage"));
    addPrice("block_storage_price", &RentedStorage::blockStoragePrice, TR_LATER("Price of disks"));
    addPrice("file_storage_price", &RentedStorage::fileStoragePrice, TR_LATER("Price of a fast file system"));
}

void addSiteRows(InputRows& rows) {
    rows.section(Section::Site);
    rows.add("lead_months", &Delivery::leadMonths, TR_LATER("Lead time"))
        .help(TR_LATER("From the order until the nodes do work."))
        .unit(TR_LATER("months"))
        .range(0, maxHorizonMonths)
        .relativeSpread(0.5, 0.5);
    rows.add("staff_per_year", &Site::staffPerYear, TR_LATER("Staff"))
        .help(TR_LATER("What it takes beyond the people you would need in the cloud, whatever the size."))
        .unit(TR_LATER("a year"))
        .relativeSpread(0.5, 0.5);
    rows.add("staff_per_gpu_year", &Site::staffPerGpuYear, TR_LATER("Staff by size"))
        .help(TR_LATER("On top of that, for each GPU in service."))
        .unit(TR_LATER("a GPU-year"))
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("setup_per_node", &Site::setupPerNode, TR_LATER("Set-up by size"))
        .help(TR_LATER("Paid with every order."))
        .unit(TR_LATER("a node"))
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("site", &Site::site, TR_LATER("Site"))
        .help(TR_LATER("Offers of one kind with the same name here, in one country, share staff, set-up "
                       "and the site's limits."))
        .expert();
    rows.add("available_from_month", &Supply::availableFromMonth, TR_LATER("Available from"))
        .month()
        .help(TR_LATER("It cannot be ordered or used earlier."))
        .range(0, maxHorizonMonths)
        .only(Cloud, Committed, Dedicated, Owned)
        .expert()
        .ofOffer();
    rows.add("upkeep_per_year", &OnDemand::upkeepPerYear, TR_LATER("Upkeep of this provider"))
        .help(TR_LATER("What it takes to run one more cloud, once it is used."))
        .unit(TR_LATER("a year"))
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("overhead_share", &Hardware::overheadShare, TR_LATER("Faults and support"))
        .help(TR_LATER("What a provider's faults and slow support add to its rent."))
        .relativeSpread(0.5, 0.5)
        .only(Cloud, Dedicated)
        .expert();
    rows.add("setup_cost", &Site::setupCost, TR_LATER("Set-up"))
        .help(TR_LATER("Paid once, with the first order."))
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("availability", &Delivery::availability, TR_LATER("Availability"))
        .help(TR_LATER("The share of the nodes that work at any time."))
        .positive(1)
        .expert();

    rows.section(Section::Moving);
    rows.add("migration_cost", &Hardware::migrationCost, TR_LATER("Migration"))
        .help(TR_LATER("The work of moving here, paid once."))
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("exit_data_gb", &Hardware::exitDataGb, TR_LATER("Data to move out of the cloud"))
        .help(TR_LATER("Charged once at the cloud's price for data sent out."))
        .unit(TR_LATER("GB"))
        .expert();
    rows.add("parallel_months", &Hardware::parallelMonths, TR_LATER("Paying for both"))
        .help(TR_LATER("For how long after the move the work still runs in the cloud as well."))
        .unit(TR_LATER("months"))
        .range(0, 36)
        .expert();
    rows.add("parallel_share", &Hardware::parallelShare, TR_LATER("Work that runs twice"))
        .help(TR_LATER("The share of all demand that is also paid for on demand in that time."))
        .expert();
}

} // namespace

void addSupplyRows(InputRows& rows) {
    addHardwareRows(rows);
    addPriceRows(rows);
    addCloudRows(rows);
    addStorageRows(rows);
    addSiteRows(rows);
}

} // namespace waterline
