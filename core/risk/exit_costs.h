#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// What is lost by dropping a plan at the end of a year: before tax, and not discounted.
struct ExitCost {
    int years = 0;
    Money stillOwed;   ///< rent, space and leases that have been signed, or the fee to end them
    Money prepaidLost; ///< rent paid ahead for the months to come
    Money paid; ///< for the hardware in use and its site; for what the company had already, its book value
                ///< today
    Money saleValue; ///< what that hardware sells for
    Money dataOut;   ///< egress for the stored data

    [[nodiscard]] Money total() const { return stillOwed + prepaidLost + paid - saleValue + dataOut; }
};

/// After each year, up to `mostYears`, that ends inside the horizon.
[[nodiscard]] std::vector<ExitCost> exitCostsOf(const Evaluation& evaluation, int option, int mostYears = 3);

} // namespace waterline
