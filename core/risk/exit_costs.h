#pragma once

#include "core/analysis/evaluation.h"

namespace waterline {

/// What is lost by dropping a plan at the end of a year: before tax, and not discounted.
struct ExitCost {
    int years = 0;
    Money stillOwed;   ///< rent and leases that have been signed
    Money prepaidLost; ///< rent paid ahead for the months to come
    Money bookValue;   ///< of the hardware in use
    Money saleValue;   ///< what that hardware sells for
    Money dataOut;     ///< egress for the stored data

    [[nodiscard]] Money total() const { return stillOwed + prepaidLost + bookValue - saleValue + dataOut; }
};

/// After one, two and three years, as far as those lie inside the horizon.
[[nodiscard]] std::vector<ExitCost> exitCostsOf(const Evaluation& evaluation, int option);

} // namespace waterline
