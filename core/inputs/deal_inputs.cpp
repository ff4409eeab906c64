#include "core/base/tr.h"
#include "core/inputs/input_rows.h"
#include "core/inputs/validation.h"

namespace waterline {

namespace {

void addRentRows(InputRows& rows) {
    rows.add("upfront_share", &Term::upfrontShare, TR_LATER("Paid up front"))
        .help(TR_LATER("The share of the rent that is paid on ordering."))
        .ofOffer();
    rows.add("prepayment_covers", &Term::prepaidMonths, TR_LATER("The prepayment covers"))
        .help(TR_LATER("Which months' rent it is set against."))
        .choices({{"all_months", TR_LATER("A share of every month")},
                  {"first_months", TR_LATER("The first months")},
                  {"last_months", TR_LATER("The last months")}})
        .ofOffer();
    rows.add("free_months", &Term::freeMonths, TR_LATER("Free months"))
        .help(TR_LATER("At the start of the term, and part of it."))
        .unit(TR_LATER("months"))
        .range(0, maxHorizonMonths)
        .ofOffer();
    rows.add("escalator_per_year", &Term::escalator, TR_LATER("Yearly rise in rent"))
        .help(TR_LATER("On each anniversary of the contract. It may be negative."))
        .unit(TR_LATER("a year"))
        .ofOffer();
    rows.add("exit_fee_share", &Term::exitFeeShare, TR_LATER("Fee to end early"))
        .help(TR_LATER("As a share of the rent still to be paid. Leave it empty if all of that is owed."))
        .ofOffer();
    rows.add("is_lease", &Rental::isLease, TR_LATER("It is a lease in our accounts"))
        .help(TR_LATER("Your auditor decides. It changes the accounts, but neither cash nor tax."))
        .ofOffer();
}

void addCloudAccountRows(InputRows& rows) {
    rows.add("credits", &CloudAccount::credits, TR_LATER("Credits"))
        .help(TR_LATER("They pay this cloud's bill until they are used up or lapse."))
        .ofProvider();
    rows.add("credits_months", &CloudAccount::creditsMonths, TR_LATER("Credits lapse after"))
        .help(TR_LATER("Leave it empty if they never do."))
        .unit(TR_LATER("months"))
        .range(0, 10 * maxHorizonMonths)
        .ofProvider();
    rows.add("further_credits", &CloudAccount::furtherCredits, TR_LATER("Further credits"))
        .help(TR_LATER("Those that lapse first are used first."))
        .amountsBy({TR_LATER("Lapses after months"), TR_LATER("%1 for %2 months"), monthsPerYear})
        .expert()
        .ofProvider();
    rows.add("spend_commitment_per_year", &CloudAccount::spendCommitmentPerYear, TR_LATER("Spend commitment"))
        .help(TR_LATER("Already signed: whatever you do, you pay what you fall short of it."))
        .unit(TR_LATER("a year"))
        .ofProvider();
    rows.add("spend_commitment_years", &CloudAccount::spendCommitmentYears,
             TR_LATER("The commitment runs for"))
        .help(TR_LATER("Counted from now."))
        .unit(TR_LATER("years"))
        .range(1, 30)
        .ofProvider();
    rows.add("spend_commitment_periods", &CloudAccount::spendCommitmentPeriods,
             TR_LATER("Spend commitment by period"))
        .help(TR_LATER("For one that differs by year or is part-way through one: what is still to be spent "
                       "in each period."))
        .amountsBy({TR_LATER("Ends after months"), TR_LATER("%1 by the end of %2 months"), monthsPerYear})
        .expert()
        .ofProvider();
    rows.add("other_spend_per_year", &CloudAccount::otherSpendPerYear,
             TR_LATER("Other spend with this cloud"))
        .help(TR_LATER("What is not in this scenario and counts towards the commitment."))
        .unit(TR_LATER("a year"))
        .relativeSpread(0.15, 0.15)
        .ofProvider();
    rows.add("discount_on_commitments", &OnDemand::committedDiscount, TR_LATER("Discount on commitments"))
        .help(TR_LATER("What the negotiated discount does to a committed price."))
        .choices({{"stacks", TR_LATER("It is taken off too")},
                  {"none", TR_LATER("Nothing")},
                  {"lower_rate", TR_LATER("The lower of the two rates applies")}})
        .expert()
        .ofProvider();
    rows.add("support_before_discount", &OnDemand::supportsBeforeDiscount,
             TR_LATER("Support is charged before the discount"))
        .help(TR_LATER("The support plan then counts spend at list prices."))
        .expert()
        .ofProvider();
    rows.add("waives_exit_egress", &OnDemand::waivesExitEgress, TR_LATER("Data leaves free when you do"))
        .help(TR_LATER("On request, and only where nothing stays in this cloud."))
        .expert()
        .ofProvider();
}

void addServerDealRows(InputRows& rows) {
    rows.add("support_included_months", &Purchase::supportIncludedMonths, TR_LATER("Support included"))
        .help(TR_LATER("No maintenance is paid in a server's first so many months."))
        .unit(TR_LATER("months"))
        .range(0, maxHorizonMonths)
        .ofOffer();
    rows.add("space_minimum_kw", &Room::spaceMinimumKw, TR_LATER("Least space"))
        .help(TR_LATER("The data centre charges for this much even where the servers need less."))
        .unit(TR_LATER("kW"))
        .range(0, 1e7)
        .expert();
    rows.add("space_term_months", &Room::spaceTermMonths, TR_LATER("Term of the space"))
        .help(TR_LATER("The least space is paid for so long, with or without servers in it."))
        .unit(TR_LATER("months"))
        .range(0, 3 * maxHorizonMonths)
        .expert();
    rows.add("space_escalator_per_year", &Room::spaceEscalator, TR_LATER("Yearly rise in the price of space"))
        .help(TR_LATER("On each anniversary of the first delivery."))
        .unit(TR_LATER("a year"))
        .expert();

    rows.section(Section::TaxAndFinancing);
    rows.add("tax_life_months", &Purchase::taxLifeMonths, TR_LATER("Tax life"))
        .help(TR_LATER("For a straight line. Leave it empty to use the useful life."))
        .unit(TR_LATER("months"))
        .range(1, 3 * maxHorizonMonths)
        .expert();
    rows.add("book_life_months", &Purchase::bookLifeMonths, TR_LATER("Book life"))
        .help(TR_LATER("In your own accounts. Leave it empty to use the useful life."))
        .unit(TR_LATER("months"))
        .range(1, 3 * maxHorizonMonths)
        .expert();

    rows.section(Section::Held);
    rows.add("book_value_per_node", &Purchase::bookValuePerNode, TR_LATER("Book value today"))
        .help(TR_LATER("It is still written off, in the accounts and for tax."))
        .unit(TR_LATER("a server"))
        .expert();
    rows.add("book_months_left", &Purchase::bookMonthsLeft, TR_LATER("Still to be written off over"))
        .help(TR_LATER("Leave it empty to use the months that the servers have left."))
        .unit(TR_LATER("months"))
        .range(1, 3 * maxHorizonMonths)
        .expert();
    rows.add("sale_price_per_node", &Purchase::salePricePerNode, TR_LATER("Would sell today for"))
        .help(TR_LATER("With it, keeping the servers can be compared with selling them."))
        .unit(TR_LATER("a server"))
        .relativeSpread(0.3, 0.3)
        .expert();
}

} // namespace

void addDealRows(InputRows& rows) {
    rows.section(Section::Deal);
    addRentRows(rows);
    addCloudAccountRows(rows);
    addServerDealRows(rows);
}

void addAccountRows(InputRows& rows) {
    rows.section(Section::Finance);
    rows.add("start_date", &Scenario::startDate, TR_LATER("First month"))
        .help(TR_LATER("When the first order could be signed, written like 2027-03."))
        .sticky();
    rows.add("tax_exempt", &Scenario::isTaxExempt, TR_LATER("We pay no tax and cannot recover VAT"))
        .help(TR_LATER("As a university or a charity. Enter all prices without VAT."));

    rows.section(Section::Accounts);
    rows.add("fiscal_year_start_month", &Scenario::fiscalYearStartMonth,
             TR_LATER("The financial year starts in month"))
        .help(TR_LATER("1 is January, and 4 is April."))
        .range(1, monthsPerYear)
        .expert();
    rows.add("unrecoverable_vat", &Scenario::unrecoverableVat, TR_LATER("VAT that you cannot recover"))
        .help(TR_LATER("It is added to everything that you buy, but not to your own staff."))
        .expert();
    rows.add("lease_standard", &Scenario::leaseStandard, TR_LATER("Leases are accounted for under"))
        .help(TR_LATER("It changes the accounts, but neither cash nor tax."))
        .choices({{"ifrs16", TR_LATER("IFRS 16")}, {"asc842", TR_LATER("ASC 842")}})
        .expert();
    rows.add("borrowing_rate", &Scenario::borrowingRate, TR_LATER("Borrowing rate for leases"))
        .help(TR_LATER("A twelfth is charged each month. Leave it empty to use the discount rate."))
        .unit(TR_LATER("a year"))
        .expert();

    rows.section(Section::Limits);
    const RowWords byYear{TR_LATER("From financial year"), TR_LATER("%1 from %2")};
    rows.add("capital_budget_by_year", &Scenario::capitalBudgetByYear, TR_LATER("Capital budget by year"))
        .help(TR_LATER("The most for hardware and fit-out in each financial year. The first year is 1."))
        .amountsBy(byYear)
        .expert();
    rows.add("operating_budget_by_year", &Scenario::operatingBudgetByYear,
             TR_LATER("Operating budget by year"))
        .help(TR_LATER("The most for rent, prepayments, use and running costs in each financial year. The "
                       "first year is 1."))
        .amountsBy(byYear)
        .expert();
    rows.add("grant", &Scenario::grant, TR_LATER("Capital grant"))
        .help(TR_LATER("It pays for hardware and fit-out, and is lost if it is not spent on them. The funder "
                       "gets its share of any resale."));
    rows.add("grant_months", &Scenario::grantMonths, TR_LATER("The grant lapses after"))
        .help(TR_LATER("Leave it empty if it never does."))
        .unit(TR_LATER("months"))
        .range(1, 10 * maxHorizonMonths);
}

} // namespace waterline
