#include "core/analysis/finance.h"

#include "core/analysis/roots.h"

#include <algorithm>

namespace waterline {
namespace {

constexpr double lowestRate = -0.9;
using WhyNone = InternalRate::WhyNone;

double presentValue(const std::vector<Money>& amounts, double yearlyRate) {
    const double monthlyFactor = YearlyRate(yearlyRate).factorAfter(-1);
    double value = 0;
    for (size_t time = amounts.size(); time > 0; --time) {
        value = value * monthlyFactor + amounts[time - 1].amount;
    }
    return value;
}

std::vector<double> ratesOfZeroValue(const std::vector<Money>& savings) {
    constexpr int steps = 100;
    const auto valueAt = [&savings](double rate) { return presentValue(savings, rate); };
    const double growth = std::pow((1 + InternalRate::highest) / (1 + lowestRate), 1.0 / steps);
    std::vector<double> rates;
    Sampled previous{lowestRate, valueAt(lowestRate)};
    for (int step = 0; step < steps; ++step) {
        const double rate = (1 + previous.x) * growth - 1;
        const Sampled next{rate, valueAt(rate)};
        if ((previous.y > 0) != (next.y > 0)) {
            rates.push_back(findRoot(valueAt, previous, next, 1e-10));
        }
        previous = next;
    }
    return rates;
}

} // namespace

InternalRate internalRate(const std::vector<Money>& savings) {
    const Money halfCent(0.005);
    const auto first =
        std::ranges::find_if(savings, [&](Money saving) { return magnitude(saving) > halfCent; });
    if (first == savings.end()) {
        return {.whyNone = WhyNone::SameCash};
    }
    if (std::ranges::none_of(savings, [&](Money saving) { return saving > halfCent; })) {
        return {.whyNone = WhyNone::NeverSaves};
    }
    if (*first > Money()) {
        return {.whyNone = WhyNone::NoOutlay};
    }
    std::vector<double> rates = ratesOfZeroValue(savings);
    // Where the savings exceed the outlay, a further root below zero is an artefact of a late payment.
    if (presentValue(savings, 0) > 0) {
        std::erase_if(rates, [](double rate) { return rate < 0; });
    }
    // A return is a rate above which the savings no longer cover the outlay.
    if (rates.size() == 1 && presentValue(savings, InternalRate::highest) <= 0) {
        return {.rate = YearlyRate(rates.front())};
    }
    if (!rates.empty()) {
        return {.whyNone = WhyNone::SeveralRates};
    }
    return {.whyNone = presentValue(savings, InternalRate::highest) > 0 ? WhyNone::AboveHighest
                                                                        : WhyNone::AlwaysLoses};
}

InternalRate internalRate(const Evaluation& evaluation, int option) {
    return internalRate(evaluation, option, evaluation.baseline);
}

InternalRate internalRate(const Evaluation& evaluation, int option, int other) {
    if (option == other) {
        return {.whyNone = WhyNone::IsBaseline};
    }
    if (!evaluation.isComparable(option, other)) {
        return {.whyNone = WhyNone::Unserved};
    }
    std::vector<Money> savings = evaluation.options[other].ledger.paymentsAfterTax();
    std::ranges::transform(savings, evaluation.options[option].ledger.paymentsAfterTax(), savings.begin(),
                           std::minus());
    return internalRate(savings);
}

Scenario financedBy(Financing financing, Scenario scenario) {
    for (Supply& supply : scenario.supplies) {
        if (auto* servers = supply.find<Purchase>()) {
            servers->financing = financing;
        }
    }
    return scenario;
}

Money presentCostWith(Financing financing, const Evaluation& evaluation, int option) {
    const Model model = evaluation.model.varied(financedBy(financing, evaluation.scenario));
    return presentCosts(model, std::span(&evaluation.plans.at(option), 1)).front().presentCost;
}

Expense expenseOf(Line line) {
    switch (line) {
    case Line::BookDepreciation:
    case Line::LeaseDepreciation:
        return Expense::Depreciation;
    case Line::Interest:
    case Line::LeaseInterest:
        return Expense::Interest;
    case Line::BookWriteOff:
    case Line::Resale:
        return Expense::Disposal;
    case Line::LeaseRentReplaced:
        return Expense::Operating;
    case Line::ContractTail:
    case Line::Grant:
    case Line::GrantRepaid:
    case Line::TaxDepreciation:
    case Line::TaxWriteOff:
        return Expense::None;
    default:
        return isDeductible(line) ? Expense::Operating : Expense::None;
    }
}

Money expenseIn(const Ledger& ledger, Expense expense, MonthRange months) {
    return ledger.sum([expense](Line line) { return expenseOf(line) == expense; }, months);
}

} // namespace waterline
