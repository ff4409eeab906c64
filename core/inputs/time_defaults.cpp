#include "core/base/tr.h"
#include "core/inputs/assumptions.h"

namespace waterline {

// docs/defaults.md gives the evidence for each.

void assumePriceTrend(Assumptions& assume, const Supply& supply) {
    if (supply.is<Purchase>()) {
        assume.typical(&PriceTrend::priceChange, YearlyRate(-0.145),
                       ownEstimate(TR_LATER("Each year a dollar has bought 17 % more memory bandwidth and 30 "
                                            "% more FLOPS; this takes the smaller")));
    } else {
        assume.typical(
            &PriceTrend::priceChange, YearlyRate(-0.06),
            ownEstimate(TR_LATER(
                "The same offer's rent has drifted by −6 % a year, and new GPUs have given as much")));
    }
}

void assumeSpaceTerm(Assumptions& assume) {
    if (assume.scenario().requirements.facility != Facility::DataCentre &&
        assume.isOpen(&Room::spaceMinimumKw) && assume.isOpen(&Room::spaceEscalator)) {
        assume.typical(&Room::spaceTermMonths, 3 * monthsPerYear,
                       ownEstimate(TR_LATER("A usual term for colocation")));
    }
}

} // namespace waterline
