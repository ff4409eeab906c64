#include "core/base/tr.h"
#include "core/inputs/input_rows.h"
#include "core/inputs/validation.h"

namespace waterline {
namespace {

void addPurchaseRows(InputRows& rows) {
    rows.section(Section::Hardware);
    rows.add("price_per_node", &Purchase::pricePerNode, TR_LATER("Server price"))
        .help(TR_LATER("One server with its GPUs, delivered."))
        .unit(TR_LATER("a server"))
        .relativeSpread(0.15, 0.15)
        .ofOffer();
    rows.add("fabric_per_node", &Purchase::fabricPerNode, TR_LATER("Network hardware"))
        .help(TR_LATER("Its share of switches, cables and optics."))
        .unit(TR_LATER("a server"))
        .relativeSpread(0.4, 0.4);
    rows.add("life_months", &Purchase::lifeMonths, TR_LATER("Useful life"))
        .help(TR_LATER("How long a server stays in service."))
        .unit(TR_LATER("months"))
        .range(1, maxHorizonMonths)
        .required();
    rows.add("residual_share", &Purchase::residualShare, TR_LATER("Resale value"))
        .help(TR_LATER("What the hardware fetches at the end of its life, as a share of its price."))
        .absoluteSpread(0.1, 0.1)
        .expert();
    rows.section(Section::Storage);
    rows.add("storage_price_per_tb", &Purchase::storagePricePerTb, TR_LATER("Storage hardware"))
        .help(TR_LATER("Bought for all your data with the first order, and again after each useful life."))
        .unit(TR_LATER("a TB"))
        .relativeSpread(0.3, 0.3)
        .expert();
}

void addPowerRows(InputRows& rows) {
    constexpr double mostKw = 1e5;
    rows.section(Section::Power);
    rows.add("price_per_kwh", &Room::pricePerKwh, TR_LATER("Electricity price"))
        .help(TR_LATER("All charges included."))
        .unit(TR_LATER("a kWh"))
        .relativeSpread(0.3, 0.3);
    rows.add("max_kw", &Purchase::maxKw, TR_LATER("Rated power"))
        .help(TR_LATER("The most that a server can draw. Space and racks are sized by it."))
        .unit(TR_LATER("kW"))
        .range(0, mostKw)
        .expert()
        .ofOffer();
    rows.add("busy_kw", &Purchase::busyKw, TR_LATER("Power when busy"))
        .help(TR_LATER("What a server really draws under load. Leave it empty to use the rating."))
        .unit(TR_LATER("kW"))
        .range(0, mostKw)
        .expert()
        .ofOffer();
    rows.add("idle_kw", &Purchase::idleKw, TR_LATER("Power when idle"))
        .help(TR_LATER("What a server draws while it waits."))
        .unit(TR_LATER("kW"))
        .range(0, mostKw)
        .expert()
        .ofOffer();
    rows.add("pue", &Room::pue, TR_LATER("Cooling overhead (PUE)"))
        .help(TR_LATER("The site's whole energy over that of its servers: 1.4 adds 40 %."))
        .range(1, 10)
        .absoluteSpread(0.14, 0.14)
        .expert();
}

void addRoomRows(InputRows& rows) {
    rows.section(Section::Site);
    rows.add("space_per_kw_month", &Room::spacePerKwMonth, TR_LATER("Data centre space"))
        .help(TR_LATER("Rent for the rated power, without the energy."))
        .unit(TR_LATER("a kW-month"))
        .relativeSpread(0.25, 0.25);

    rows.add("fit_out_cost", &Room::fitOutCost, TR_LATER("Fit-out"))
        .help(TR_LATER("Racks, power and cooling to be installed once, with the first order."))
        .relativeSpread(0.3, 0.3)
        .expert();
    const char* const limitHelp =
        TR_LATER("What your site has for these servers. Leave it empty for no limit.");
    rows.add("site_kw", &Room::siteKw, TR_LATER("Power at the site"))
        .help(limitHelp)
        .unit(TR_LATER("kW"))
        .expert();
    rows.add("site_cooling_kw", &Room::siteCoolingKw, TR_LATER("Cooling at the site"))
        .help(limitHelp)
        .unit(TR_LATER("kW"))
        .expert();
    rows.add("site_racks", &Room::siteRacks, TR_LATER("Racks at the site")).help(limitHelp).expert();
    rows.add("rack_kw", &Room::rackKw, TR_LATER("Power for each rack"))
        .help(TR_LATER("The most that one rack can power and cool."))
        .unit(TR_LATER("kW"))
        .positive(1e5)
        .expert();
    rows.add("rack_units", &Purchase::rackUnits, TR_LATER("Height of a server"))
        .help(TR_LATER("A rack holds 42 units."))
        .unit(TR_LATER("rack units"))
        .positive(42)
        .expert()
        .ofOffer();
}

void addUpkeepRows(InputRows& rows) {
    rows.section(Section::Running);
    rows.add("maintenance_share_per_year", &Purchase::maintenanceSharePerYear, TR_LATER("Maintenance"))
        .help(TR_LATER("Warranty and support, as a share of the hardware's price."))
        .unit(TR_LATER("a year"))
        .relativeSpread(0.35, 0.35)
        .expert();
    rows.add("spares_share_per_year", &Purchase::sparesSharePerYear, TR_LATER("Spare parts"))
        .help(TR_LATER("Those that maintenance does not cover, as a share of the hardware's price."))
        .unit(TR_LATER("a year"))
        .expert();
    rows.add("cooling_per_kw_month", &Room::coolingPerKwMonth, TR_LATER("Upkeep of cooling"))
        .help(TR_LATER("Only where space does not include it. The energy for cooling is in the PUE."))
        .unit(TR_LATER("a kW-month"))
        .expert();
    rows.add("software_per_gpu_year", &Purchase::softwarePerGpuYear, TR_LATER("Software licences"))
        .help(TR_LATER("Only those that you would not also need in the cloud."))
        .unit(TR_LATER("a GPU-year"))
        .expert();
    rows.add("other_per_node_month", &Purchase::otherPerNodeMonth, TR_LATER("Other running costs"))
        .help(TR_LATER("Insurance, connectivity and anything else."))
        .unit(TR_LATER("a node-month"))
        .relativeSpread(0.2, 0.2)
        .expert();
}

void addFinancingRows(InputRows& rows) {
    rows.section(Section::TaxAndFinancing);
    rows.add("depreciation_method", &Purchase::depreciationMethod, TR_LATER("Tax depreciation"))
        .help(TR_LATER("How fast the hardware is deducted from taxable profit."))
        .choices({{"schedule", TR_LATER("Own schedule, else straight line")},
                  {"straight_line", TR_LATER("Straight line")},
                  {"macrs", TR_LATER("Five-year MACRS (US)")},
                  {"immediate", TR_LATER("Immediate expensing")}})
        .expert();
    rows.add("tax_depreciation", &Purchase::taxDepreciation, TR_LATER("Own depreciation schedule"))
        .help(TR_LATER("Each year's part of the price, as a fraction: 0.2 for a fifth."))
        .range(0, 1)
        .expert();
    rows.add("financing", &Purchase::financing, TR_LATER("Paid by"))
        .help(TR_LATER("How servers and their network are paid for."))
        .choices({{"cash", TR_LATER("Cash")}, {"loan", TR_LATER("Loan")}, {"lease", TR_LATER("Lease")}})
        .expert();
    rows.add("financing_rate", &Purchase::financingRate, TR_LATER("Interest rate"))
        .help(TR_LATER("Of a loan or lease, before tax. A twelfth is charged each month."))
        .unit(TR_LATER("a year"))
        .expert();
    rows.add("loan_months", &Purchase::loanMonths, TR_LATER("Term of a loan"))
        .help(TR_LATER("It is repaid in equal monthly payments from the order."))
        .unit(TR_LATER("months"))
        .range(1, maxHorizonMonths)
        .expert();
    rows.add("down_payment_share", &Purchase::downPaymentShare, TR_LATER("Down payment"))
        .help(TR_LATER("The share of the price that a loan does not cover."))
        .expert();
    rows.add("lease_per_node_month", &Purchase::leasePerNodeMonth, TR_LATER("Lease payment"))
        .help(TR_LATER("For the server's whole life. Leave it empty to work it out from the interest rate."))
        .unit(TR_LATER("a node-month"))
        .expert();
}

} // namespace

void addOwnedRows(InputRows& rows) {
    addPurchaseRows(rows);
    addPowerRows(rows);
    addRoomRows(rows);
    addUpkeepRows(rows);
    addFinancingRows(rows);
}

} // namespace waterline
