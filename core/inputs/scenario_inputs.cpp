#include "core/base/tr.h"
#include "core/catalog/regions.h"
#include "core/inputs/input_rows.h"
#include "core/inputs/labels.h"
#include "core/inputs/validation.h"

#include <limits>

namespace waterline {
namespace {

std::vector<Choice> regionChoices() {
    std::vector<Choice> choices;
    for (const Region& region : builtInCatalog()->regions) {
        choices.push_back({region.key, region.label});
    }
    return choices;
}

void addFinanceRows(InputRows& rows) {
    rows.section(Section::Finance);
    rows.add("horizon_months", &Scenario::horizonMonths, TR_LATER("Horizon"))
        .help(TR_LATER("How far ahead the options are compared."))
        .unit(TR_LATER("months"))
        .range(1, maxHorizonMonths);
    rows.add("discount_rate", &Scenario::discountRate, TR_LATER("Discount rate"))
        .help(TR_LATER("Your cost of capital, nominal and after tax."))
        .unit(TR_LATER("a year"))
        .range(0, 1)
        .absoluteSpread(0.03, 0.03);
    rows.add("tax_rate", &Scenario::taxRate, TR_LATER("Tax rate"))
        .help(TR_LATER("Tax savings assume that the company has taxable profit. Enter 0 if it has none."));
    rows.add("electricity_change_per_year", &Scenario::electricityChange, TR_LATER("Electricity inflation"))
        .help(TR_LATER("How the price of electricity changes."))
        .unit(TR_LATER("a year"))
        .absoluteSpread(0.03, 0.03)
        .expert();
    rows.add("wage_change_per_year", &Scenario::wageChange, TR_LATER("Wage inflation"))
        .help(TR_LATER("How the cost of staff changes."))
        .unit(TR_LATER("a year"))
        .expert();

    rows.section(Section::Currency);
    rows.add("currency", &Scenario::currency, TR_LATER("Currency"))
        .help(TR_LATER("The three-letter code of the currency that all amounts are in."))
        .suggestions({{"USD"}, {"EUR"}, {"GBP"}, {"CHF"}, {"CAD"}, {"JPY"}, {"INR"}});
    rows.add("exchange_rate", &Scenario::exchangeRate, TR_LATER("Exchange rate"))
        .help(TR_LATER("Turns the catalogue's US dollar prices into your currency."))
        .unit(TR_LATER("for one US dollar"))
        .positive(1e7);
    rows.add("exchange_rate_date", &Scenario::exchangeRateDate, TR_LATER("Date of the exchange rate"))
        .help(TR_LATER("The day for which the rate holds, such as 2026-10-29."));
}

void addDataRows(InputRows& rows) {
    rows.section(Section::Data);
    rows.add("egress_gb_per_gpu_hour", &Scenario::egressGbPerGpuHour, TR_LATER("Data sent out"))
        .help(TR_LATER("Data that leaves a provider for the internet (egress)."))
        .unit(TR_LATER("GB a GPU-hour"))
        .range(0, 1e6)
        .relativeSpread(0.5, 0.5);
    rows.add("object_storage_gb", &Scenario::objectStorageGb, TR_LATER("Data in object storage"))
        .help(TR_LATER("Data sets and archives."))
        .unit(TR_LATER("GB"));
    rows.add("block_storage_gb", &Scenario::blockStorageGb, TR_LATER("Data on disks"))
        .help(TR_LATER("Volumes attached to servers."))
        .unit(TR_LATER("GB"))
        .expert();
    rows.add("file_storage_gb", &Scenario::fileStorageGb, TR_LATER("Data on a fast file system"))
        .help(TR_LATER("Shared storage that feeds the GPUs. Training jobs add their checkpoints to it."))
        .unit(TR_LATER("GB"))
        .expert();
    rows.add("cross_zone_gb_per_gpu_hour", &Scenario::crossZoneGbPerGpuHour,
             TR_LATER("Traffic between zones"))
        .help(TR_LATER("Data that moves between a cloud's availability zones."))
        .unit(TR_LATER("GB a GPU-hour"))
        .range(0, 1e6)
        .expert();
    rows.add("transfer_gb_per_gpu_hour", &Scenario::transferGbPerGpuHour,
             TR_LATER("Data moved between places"))
        .help(TR_LATER("In a hybrid, what work that runs elsewhere sends back to your own site."))
        .unit(TR_LATER("GB a GPU-hour"))
        .range(0, 1e6)
        .relativeSpread(0.5, 0.5)
        .expert();
    rows.add("vcpus_per_gpu", &Scenario::vcpusPerGpu, TR_LATER("CPU needed"))
        .help(TR_LATER("A cloud charges for what its node does not include."))
        .unit(TR_LATER("vCPUs a GPU"))
        .range(0, 1e4)
        .expert();
    rows.add("memory_gb_per_gpu", &Scenario::memoryGbPerGpu, TR_LATER("Main memory needed"))
        .help(TR_LATER("A cloud charges for what its node does not include."))
        .unit(TR_LATER("GB a GPU"))
        .range(0, 1e5)
        .expert();
}

void addInvoiceRows(InputRows& rows) {
    rows.section(Section::Invoice);
    const char* const help = TR_LATER("From a real bill. It only checks the baseline and changes no result.");
    rows.add("invoice_gpu_cost", &Scenario::invoice, &Invoice::gpuCost, TR_LATER("Invoiced for GPUs"))
        .help(help)
        .unit(TR_LATER("a month"));
    rows.add("invoice_gpu_hours", &Scenario::invoice, &Invoice::gpuHours, TR_LATER("GPU-hours invoiced"))
        .help(help)
        .unit(TR_LATER("a month"));
    rows.add("invoice_unused_commitment", &Scenario::invoice, &Invoice::unusedCommitment,
             TR_LATER("Invoiced for unused commitment"))
        .help(help)
        .unit(TR_LATER("a month"))
        .expert();
    rows.add("invoice_egress_cost", &Scenario::invoice, &Invoice::egressCost, TR_LATER("Invoiced for egress"))
        .help(help)
        .unit(TR_LATER("a month"))
        .expert();
    rows.add("invoice_storage_cost", &Scenario::invoice, &Invoice::storageCost,
             TR_LATER("Invoiced for storage"))
        .help(help)
        .unit(TR_LATER("a month"))
        .expert();
}

void addLimitRows(InputRows& rows) {
    rows.section(Section::Limits);
    rows.add("capital_budget", &Scenario::capitalBudget, TR_LATER("Capital budget"))
        .help(TR_LATER("The most that may be spent on hardware and fit-out over the horizon."));
    rows.add("no_contract_past_horizon", &Scenario::noContractPastHorizon,
             TR_LATER("No contract past the horizon"))
        .help(TR_LATER("Sign nothing that would still be owed when the horizon ends."));
    rows.add("earliest_order_month", &Scenario::earliestOrderMonth, TR_LATER("No order before"))
        .month()
        .help(TR_LATER("Months count from 0, which is now."))
        .range(0, maxHorizonMonths);
}

} // namespace

void addScenarioRows(InputRows& rows) {
    rows.section(Section::Demand);
    rows.add("reference_gpu", &Scenario::referenceGpu, TR_LATER("GPU type"))
        .help(TR_LATER("Demand is counted in this GPU, and others are compared with it by their speed."))
        .choices(gpuChoices());
    rows.section(Section::Site);
    rows.add("region", &Scenario::region, TR_LATER("Where your own servers would stand"))
        .help(TR_LATER(
            "Sets the assumed tax, wages, prices of electricity and space, and the carbon of the grid."))
        .choices(regionChoices());
    addFinanceRows(rows);
    addDataRows(rows);
    addInvoiceRows(rows);
    addLimitRows(rows);

    rows.section(Section::Carbon);
    rows.add("carbon_grams_per_kwh", &Scenario::carbonGramsPerKwh, TR_LATER("Carbon in the grid"))
        .help(TR_LATER("Applied to every option alike."))
        .unit(TR_LATER("g CO₂ a kWh"))
        .range(0, 2000)
        .expert();
    rows.add("rented_kwh_per_gpu_hour", &Scenario::rentedKwhPerGpuHour, TR_LATER("Energy of rented GPUs"))
        .help(TR_LATER(
            "What a provider uses for a GPU-hour, cooling included. It counts for carbon, not cost."))
        .unit(TR_LATER("kWh a GPU-hour"))
        .range(0, 100)
        .expert();

    rows.section(Section::Risk);
    rows.add("rent_volatility", &Scenario::rentVolatility, TR_LATER("Swings in rents"))
        .help(TR_LATER("How far all rents stray from their trend in a year, in the simulation."))
        .unit(TR_LATER("a year"))
        .expert();
    rows.add("risk_seed", &Scenario::riskSeed, TR_LATER("Seed"))
        .help(TR_LATER("The same seed gives the same draws."))
        .range(0, std::numeric_limits<int>::max())
        .expert();
    rows.add("risk_draws", &Scenario::riskDraws, TR_LATER("Draws"))
        .help(TR_LATER("How many possible futures are tried."))
        .range(1, 1e6)
        .expert();
}

void addOptionRows(InputRows& rows) {
    rows.section(Section::Plan);
    rows.add("first_purchase_month", &Option::firstPurchaseMonth, TR_LATER("No purchase before"))
        .month()
        .help(TR_LATER("The planner buys no hardware for this option earlier."))
        .range(0, maxHorizonMonths);
    rows.add("may_retire", &Option::mayRetire, TR_LATER("The planner may retire the servers that you have"))
        .help(TR_LATER("Where replacing them early pays."))
        .sticky();
    rows.add("sell_existing_month", &Option::saleMonth, TR_LATER("Sell the servers that you have in"))
        .month()
        .help(TR_LATER("Without a sale price they bring nothing. Leave it empty to keep them."))
        .range(0, maxHorizonMonths);
}

} // namespace waterline
