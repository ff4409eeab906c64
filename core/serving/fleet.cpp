#include "core/serving/fleet.h"

#include <algorithm>

namespace waterline {

int LiveBlock::nodesIn(int month) const {
    int count = nodes;
    for (const RampStep& step : ramp) {
        count = step.age <= ageIn(month) ? step.nodes : count;
    }
    return count;
}

int LiveBlock::nextStepAfter(int month) const {
    const auto next = std::ranges::upper_bound(ramp, ageIn(month), {}, &RampStep::age);
    return next == ramp.end() ? fullEndMonth : std::min(month + next->age - ageIn(month), fullEndMonth);
}

LiveBlock placeHolding(const Model& model, std::optional<int> saleMonth, const Holding& held) {
    const Source& source = model.source(held.supply);
    const int end = saleMonth && source.kind == SupplyKind::Owned ? std::min(*saleMonth, held.monthsLeft)
                                                                  : held.monthsLeft;
    return {held.supply,
            held.nodes,
            0,
            std::min({held.monthsUntilLive, end, model.months()}),
            std::min(end, model.months()),
            end,
            true,
            std::max(source.blockMonths - held.monthsLeft + held.monthsUntilLive, 0)};
}

std::optional<LiveBlock> placeOrder(const Model& model, const Order& order) {
    const Source& source = model.source(order.supply);
    const int first = order.month + source.leadMonths;
    if (first >= model.months() || (order.nodes <= 0 && order.ramp.isEmpty())) {
        return std::nullopt;
    }
    const int fullEnd = first + source.blockMonths;
    return LiveBlock{order.supply, order.nodes, order.month, first,     std::min(fullEnd, model.months()),
                     fullEnd,      false,       0,           order.ramp};
}

int nextRentChangeAfter(const Model& model, const LiveBlock& block, int month) {
    const auto& term = model.part<Term>(block.supply);
    const int age = block.ageIn(month);
    int next = block.nextStepAfter(month);
    if (age < term.freeMonths) {
        next = std::min(next, month + term.freeMonths - age);
    }
    return term.escalator == YearlyRate() ? next
                                          : std::min(next, month + monthsPerYear - age % monthsPerYear);
}

Fleet::Fleet(const Model& model, const Plan& plan)
    : m_model(&model), m_option(plan.option), m_clouds(model.cloudsOf(plan)),
      m_saleMonth(plan.saleMonth ? plan.saleMonth : model.scenario().options[plan.option].saleMonth),
      m_cloudClosesIn(model.months()),
      m_hasAllowedPlace(
          std::ranges::any_of(m_clouds, [&model](int cloud) { return model.source(cloud).mayHoldData; })) {
    m_blocks.reserve(model.holdings().size() + plan.orders.size());
    for (const int supply : model.servingOrder()) {
        for (const Holding& held : model.holdings()) {
            if (held.supply != supply) {
                continue;
            }
            if (const LiveBlock block = placeHolding(model, m_saleMonth, held); block.endMonth > 0) {
                add(block);
            }
        }
        for (Order order : plan.orders) {
            for (auto block = order.supply == supply ? placeOrder(model, order) : std::nullopt; block;
                 block = order.renew ? placeOrder(model, order) : std::nullopt) {
                add(*block);
                order.month += model.source(supply).blockMonths;
                order.nodes = block->nodesIn(block->fullEndMonth);
                order.ramp.clear();
            }
        }
    }
}

void Fleet::add(const LiveBlock& block) {
    m_blocks.push_back(block);
    const bool isAllowed = m_model->source(block.supply).mayHoldData;
    m_hasAllowedPlace = m_hasAllowedPlace || isAllowed;
    m_ordersBarredPlace = m_ordersBarredPlace || (!isAllowed && !block.isExisting);
    if (!block.isExisting && !m_model->route(m_option).overflows) {
        m_cloudClosesIn = std::min(m_cloudClosesIn, block.firstMonth);
    }
}

void Fleet::countNodes(int month, std::vector<int>& nodes) const {
    nodes.assign(m_model->supplyCount(), 0);
    for (const LiveBlock& block : m_blocks) {
        nodes[block.supply] += block.live().contains(month) ? block.nodesIn(month) : 0;
    }
}

int Fleet::nextChangeAfter(int month) const {
    int next = m_model->months();
    for (const LiveBlock& block : m_blocks) {
        if (month < block.endMonth) {
            next = std::min(next, month < block.firstMonth ? block.firstMonth
                                  : m_model->source(block.supply).kind == SupplyKind::Committed
                                      ? nextRentChangeAfter(*m_model, block, month)
                                      : block.nextStepAfter(month));
        }
    }
    return next;
}

} // namespace waterline
