#include "core/base/tr.h"
#include "core/scenario/input_rows.h"
#include "core/scenario/labels.h"
#include "core/scenario/validation.h"

namespace waterline {
namespace {

using enum SupplyKind;

void addHardwareRows(InputRows& rows) {
    rows.section(Section::Hardware);
    rows.kinds(Cloud, Dedicated, Owned);
    rows.add("offer", &Supply::offer, TR_LATER("Offer"))
        .help(TR_LATER("The catalogue entry or quote that its assumed values come from."))
        .expert();
    rows.add("gpu", &Supply::gpu, TR_LATER("GPU"))
        .help(TR_LATER("The type of GPU in its nodes."))
        .suggestions(gpuChoices());
    rows.add("gpus_per_node", &Supply::gpusPerNode, TR_LATER("GPUs in a node"))
        .help(TR_LATER("A node is one server or one cloud instance."))
        .range(1, 10000)
        .required();
    rows.add("speed", &Supply::speed, TR_LATER("Speed"))
        .help(TR_LATER("How many of the GPUs that demand is counted in one of these replaces."))
        .unit(TR_LATER("times the reference"))
        .positive(1000)
        .expert();
    rows.add("country", &Supply::country, TR_LATER("Country"))
        .help(TR_LATER("Where its hardware stands, as a two-letter code."))
        .suggestions(countryChoices())
        .expert();
}

void addPriceRows(InputRows& rows) {
    rows.section(Section::Prices);
    rows.add("price_per_node_hour", &Supply::pricePerNodeHour, TR_LATER("On-demand price"))
        .help(TR_LATER("The list price, paid only while a node is used."))
        .unit(TR_LATER("a node-hour"))
        .relativeSpread(0.15, 0.15)
        .only(Cloud);
    rows.add("price_per_node_hour", &Supply::pricePerNodeHour, TR_LATER("Committed price"))
        .help(TR_LATER("Paid for every hour of the term, used or not."))
        .unit(TR_LATER("a node-hour"))
        .relativeSpread(0.15, 0.15)
        .only(Committed);
    rows.add("price_per_node_month", &Supply::pricePerNodeMonth, TR_LATER("Rent"))
        .help(TR_LATER("A flat rent for the term, with power, space and repairs included."))
        .unit(TR_LATER("a node-month"))
        .relativeSpread(0.15, 0.15)
        .only(Dedicated);
    rows.kinds(Committed, Dedicated);
    rows.add("term_months", &Supply::termMonths, TR_LATER("Term"))
        .help(TR_LATER("How long each contract runs."))
        .unit(TR_LATER("months"))
        .range(1, maxHorizonMonths)
        .required();
    rows.add("upfront_share", &Supply::upfrontShare, TR_LATER("Paid up front"))
        .help(TR_LATER("The share of the rent that is paid on ordering."))
        .expert();
    rows.add("minimum_nodes", &Supply::minimumNodes, TR_LATER("Smallest order"))
        .help(TR_LATER("The provider takes no order for fewer nodes."))
        .unit(TR_LATER("nodes"))
        .range(1, 1e5)
        .only(Dedicated)
        .expert();
    const auto addTrend = [&rows] {
        return rows.add("price_change_per_year", &Supply::priceChange, TR_LATER("Price trend"))
            .help(TR_LATER(
                "How the price of a node changes. A block keeps the price of the month it is ordered."))
            .unit(TR_LATER("a year"));
    };
    addTrend().absoluteSpread(0.15, 0.15).only(Cloud, Dedicated, Api);
    addTrend().absoluteSpread(0.1, 0.1).only(Owned).expert();
    rows.add("egress_tiers", &Supply::egressTiers, TR_LATER("Price of data sent out"))
        .help(TR_LATER("From how many GB a month each price for a GB applies."))
        .only(Cloud, Dedicated, Owned)
        .expert();
    rows.kinds(Api);
    rows.add("price_per_million_input_tokens", &Supply::pricePerMillionInputTokens,
             TR_LATER("Price of input"))
        .help(TR_LATER("From the provider's price list."))
        .unit(TR_LATER("a million tokens"))
        .relativeSpread(0.15, 0.15)
        .required();
    rows.add("price_per_million_output_tokens", &Supply::pricePerMillionOutputTokens,
             TR_LATER("Price of output"))
        .help(TR_LATER("From the provider's price list."))
        .unit(TR_LATER("a million tokens"))
        .relativeSpread(0.15, 0.15)
        .required();
}

void addCloudRows(InputRows& rows) {
    rows.section(Section::Prices);
    rows.kinds(Cloud);
    rows.add("negotiated_discount", &Supply::negotiatedDiscount, TR_LATER("Negotiated discount"))
        .help(TR_LATER("Taken off on-demand and committed prices."));
    rows.section(Section::CloudExtras);
    rows.add("whole_nodes", &Supply::wholeNodes, TR_LATER("Billed in whole nodes"))
        .help(TR_LATER("Each hour's use is rounded up to whole nodes."))
        .expert();
    rows.add("max_on_demand_nodes", &Supply::maxOnDemandNodes, TR_LATER("Most nodes on demand"))
        .help(TR_LATER("Your quota, or what the provider can deliver. Demand above it goes unserved."))
        .unit(TR_LATER("nodes"))
        .expert();
    rows.add("spot_price_per_node_hour", &Supply::spotPricePerNodeHour, TR_LATER("Spot price"))
        .help(TR_LATER("For work that can be interrupted."))
        .unit(TR_LATER("a node-hour"))
        .relativeSpread(0.3, 0.3)
        .expert();
    rows.add("spot_lost_share", &Supply::spotLostShare, TR_LATER("Spot work lost"))
        .help(TR_LATER("The share of paid spot hours that interruptions waste."))
        .range(0, 0.95)
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("support_tiers", &Supply::supportTiers, TR_LATER("Support plan"))
        .help(TR_LATER("From how much spend a month each share of that spend applies."))
        .range(0, 1)
        .moneyThresholds()
        .expert();
    rows.add("support_minimum_per_month", &Supply::supportMinimumPerMonth,
             TR_LATER("Least charge for support"))
        .help(TR_LATER("In any month in which the cloud is used."))
        .unit(TR_LATER("a month"))
        .expert();
    rows.add("cross_zone_price_per_gb", &Supply::crossZonePricePerGb,
             TR_LATER("Price of traffic between zones"))
        .help(TR_LATER("Both sides together."))
        .unit(TR_LATER("a GB"))
        .expert();
    rows.add("vcpus_per_node", &Supply::vcpusPerNode, TR_LATER("CPU in a node"))
        .help(TR_LATER("Included in the node's price."))
        .unit(TR_LATER("vCPUs"))
        .expert();
    rows.add("memory_gb_per_node", &Supply::memoryGbPerNode, TR_LATER("Main memory in a node"))
        .help(TR_LATER("Included in the node's price."))
        .unit(TR_LATER("GB"))
        .expert();
    rows.add("price_per_vcpu_hour", &Supply::pricePerVcpuHour, TR_LATER("Price of further CPU"))
        .help(TR_LATER("For what you need beyond the node's own."))
        .unit(TR_LATER("a vCPU-hour"))
        .expert();
    rows.add("price_per_memory_gb_hour", &Supply::pricePerMemoryGbHour, TR_LATER("Price of further memory"))
        .help(TR_LATER("For what you need beyond the node's own."))
        .unit(TR_LATER("a GB-hour"))
        .expert();
}

void addStorageRows(InputRows& rows) {
    rows.section(Section::Storage);
    rows.kinds(Cloud, Dedicated);
    const auto addPrice = [&rows](const char* key, Money Supply::* member, const char* label) {
        rows.add(key, member, label)
            .help(TR_LATER("Each place stores the share of the data that matches its share of the work."))
            .unit(TR_LATER("a GB-month"))
            .expert();
    };
    addPrice("object_storage_price", &Supply::objectStoragePrice, TR_LATER("Price of object storage"));
    addPrice("block_storage_price", &Supply::blockStoragePrice, TR_LATER("Price of disks"));
    addPrice("file_storage_price", &Supply::fileStoragePrice, TR_LATER("Price of a fast file system"));
}

void addSiteRows(InputRows& rows) {
    rows.section(Section::Site);
    rows.kinds(Dedicated, Owned);
    rows.add("lead_months", &Supply::leadMonths, TR_LATER("Lead time"))
        .help(TR_LATER("From the order until the nodes do work."))
        .unit(TR_LATER("months"))
        .range(0, maxHorizonMonths)
        .relativeSpread(0.5, 0.5);
    rows.add("staff_per_year", &Supply::staffPerYear, TR_LATER("Staff"))
        .help(TR_LATER("What it takes beyond the people you would need in the cloud, whatever the size."))
        .unit(TR_LATER("a year"))
        .relativeSpread(0.5, 0.5);
    rows.add("setup_cost", &Supply::setupCost, TR_LATER("Set-up"))
        .help(TR_LATER("Paid once, with the first order."))
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("availability", &Supply::availability, TR_LATER("Availability"))
        .help(TR_LATER("The share of the nodes that work at any time."))
        .positive(1)
        .expert();

    rows.section(Section::Moving);
    rows.add("migration_cost", &Supply::migrationCost, TR_LATER("Migration"))
        .help(TR_LATER("The work of moving here, paid once."))
        .relativeSpread(0.5, 0.5)
        .only(Cloud, Dedicated, Owned)
        .expert();
    rows.add("exit_data_gb", &Supply::exitDataGb, TR_LATER("Data to move out of the cloud"))
        .help(TR_LATER("Charged once at the cloud's price for data sent out."))
        .unit(TR_LATER("GB"))
        .expert();
    rows.add("parallel_months", &Supply::parallelMonths, TR_LATER("Paying for both"))
        .help(TR_LATER("For how long after the move the work still runs in the cloud as well."))
        .unit(TR_LATER("months"))
        .range(0, 36)
        .expert();
    rows.add("parallel_share", &Supply::parallelShare, TR_LATER("Work that runs twice"))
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
