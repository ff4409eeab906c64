#include "core/history/shapley.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <random>

namespace waterline {
namespace {

using CoalitionCost = std::function<double(const Coalition&)>;
using CauseOrder = std::vector<size_t>;

/// The costs of coalitions, each worked out once.
class CostBook {
public:
    CostBook(const CoalitionCost& cost, Progress& progress) : m_cost(cost), m_progress(progress) {}

    void request(const Coalition& coalition) {
        if (const auto [entry, isNew] = m_costs.try_emplace(coalition); isNew) {
            m_pending.push_back(&*entry);
        }
    }

    void workOut() {
        const auto work = [this](int index) { m_pending[index]->second = m_cost(m_pending[index]->first); };
        inParallel(static_cast<int>(m_pending.size()), work, &m_progress);
        m_pending.clear();
    }

    [[nodiscard]] double operator[](const Coalition& coalition) const { return m_costs.at(coalition); }

private:
    const CoalitionCost& m_cost;
    Progress& m_progress;
    std::map<Coalition, double> m_costs;
    std::vector<std::pair<const Coalition, double>*> m_pending;
};

Coalition flipped(Coalition coalition, size_t cause) {
    coalition[cause].flip();
    return coalition;
}

Coalition coalitionOfBits(size_t causes, size_t bits) {
    Coalition coalition(causes);
    for (size_t cause = 0; cause < causes; ++cause) {
        coalition[cause] = ((bits >> cause) & 1U) != 0;
    }
    return coalition;
}

std::vector<double> exactParts(size_t causes, CostBook& book) {
    const size_t coalitions = size_t{1} << causes;
    for (size_t bits = 0; bits < coalitions; ++bits) {
        book.request(coalitionOfBits(causes, bits));
    }
    book.workOut();
    // The share of all orders in which exactly these k others come first: k! (n − k − 1)! / n!
    std::vector<double> weights{1.0 / static_cast<double>(causes)};
    for (size_t k = 1; k < causes; ++k) {
        weights.push_back(weights.back() * static_cast<double>(k) / static_cast<double>(causes - k));
    }
    std::vector<double> parts(causes);
    for (size_t bits = 0; bits < coalitions; ++bits) {
        const Coalition others = coalitionOfBits(causes, bits);
        for (size_t cause = 0; cause < causes; ++cause) {
            if (!others[cause]) {
                parts[cause] += weights[std::popcount(bits)] * (book[flipped(others, cause)] - book[others]);
            }
        }
    }
    return parts;
}

/// Largest first, by the effects of coming first and of coming last.
CauseOrder rankedByEffect(size_t causes, CostBook& book) {
    const Coalition none(causes, false);
    const Coalition all(causes, true);
    for (size_t cause = 0; cause < causes; ++cause) {
        book.request(flipped(none, cause));
        book.request(flipped(all, cause));
    }
    book.workOut();
    CauseOrder order(causes);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t cause) {
        return std::abs(book[flipped(none, cause)] - book[none]) +
               std::abs(book[all] - book[flipped(all, cause)]);
    });
    return order;
}

std::vector<CauseOrder> sampledOrders(CauseOrder order, size_t pairs) {
    // The standard fixes this engine's numbers, but not what std::shuffle makes of them.
    std::mt19937 random(1);
    std::vector<CauseOrder> orders;
    while (orders.size() < 2 * pairs) {
        for (size_t left = order.size(); left > 1; --left) {
            std::swap(order[left - 1], order[random() % left]);
        }
        orders.push_back(order);
        orders.emplace_back(order.rbegin(), order.rend());
    }
    return orders;
}

std::vector<double> sampledParts(size_t causes, CostBook& book, size_t budget) {
    const size_t pairs = std::max<size_t>(2, budget / (2 * causes));
    const std::vector<CauseOrder> orders = sampledOrders(rankedByEffect(causes, book), pairs);
    for (const CauseOrder& order : orders) {
        Coalition coalition(causes);
        for (const size_t cause : order) {
            coalition[cause] = true;
            book.request(coalition);
        }
    }
    book.workOut();
    std::vector<double> parts(causes);
    for (const CauseOrder& order : orders) {
        Coalition coalition(causes);
        for (const size_t cause : order) {
            const double before = book[coalition];
            coalition[cause] = true;
            parts[cause] += (book[coalition] - before) / static_cast<double>(orders.size());
        }
    }
    return parts;
}

} // namespace

Attribution attributeChange(size_t causes, const CoalitionCost& cost, size_t budget, Progress& progress) {
    const Coalition none(causes, false);
    const Coalition all(causes, true);
    CostBook book(cost, progress);
    book.request(none);
    book.request(all);
    book.workOut();
    Attribution attribution{book[none], book[all], {}, causes < static_cast<size_t>(std::bit_width(budget))};
    if (causes > 0) {
        attribution.parts =
            attribution.isExact ? exactParts(causes, book) : sampledParts(causes, book, budget);
    }
    return attribution;
}

} // namespace waterline
