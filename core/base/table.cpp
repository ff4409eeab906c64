#include "core/base/table.h"

#include "core/base/format.h"

#include <algorithm>
#include <numeric>

namespace waterline {

std::vector<Money> roundedToAddUp(const std::vector<Money>& amounts) {
    std::vector<Money> rounded;
    double total = 0;
    double roundedTotal = 0;
    for (const Money amount : amounts) {
        rounded.emplace_back(std::round(amount.amount));
        total += amount.amount;
        roundedTotal += rounded.back().amount;
    }
    // The amounts that rounding moved furthest the wrong way absorb the difference.
    const double missing = std::round(total) - roundedTotal;
    const double step = missing > 0 ? 1 : -1;
    std::vector<size_t> order(amounts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](size_t index) { return (rounded[index] - amounts[index]) * step; });
    for (size_t rank = 0; rank < order.size() && static_cast<double>(rank) < std::abs(missing); ++rank) {
        rounded[order[rank]] += Money(step);
    }
    return rounded;
}

Cell moneyCell(Money amount, const QString& currency, Explainer explain) {
    return {formatMoney(amount, currency), amount.amount, std::move(explain)};
}

Cell quantityCell(double number, int decimals) {
    return {formatNumber(number, decimals), number};
}

Cell shareCell(std::optional<Share> share) {
    return share ? Cell(formatPercent(share->fraction), share->fraction) : emptyCell();
}

Cell emptyCell() {
    return formatNumber(std::nan(""));
}

} // namespace waterline
