#include "core/risk/later_orders.h"

#include <algorithm>

namespace waterline {
namespace {

double capacityOfNode(const Scenario& scenario, const QString& supplyName) {
    const Supply& supply = *scenario.findSupply(supplyName);
    const Supply& hardware = scenario.hardwareOf(supply);
    return hardware.gpusPerNode * hardware.speed * supply.availability.fraction;
}

int firstLiveMonth(const Scenario& scenario, const Block& block) {
    return block.orderMonth + scenario.findSupply(block.supply)->leadMonths;
}

bool isLiveIn(int month, const Scenario& scenario, const Block& block) {
    const int age = month - firstLiveMonth(scenario, block);
    return age >= 0 && (block.renew || age < scenario.findSupply(block.supply)->blockMonths());
}

double existingGpusIn(int month, const Scenario& scenario) {
    double gpus = 0;
    for (const ExistingBlock& block : scenario.existing) {
        gpus += month < block.monthsLeft ? block.nodes * capacityOfNode(scenario, block.supply) : 0;
    }
    return gpus;
}

} // namespace

LaterOrders::LaterOrders(const Scenario& scenario, Plan plan)
    : m_plan(std::move(plan)), m_mustCoverPeaks(scenario.options[m_plan.option].overflow.isEmpty()) {
    if (!scenario.options[m_plan.option].planFrom) {
        return;
    }
    const std::vector<Block>& blocks = m_plan.blocks;
    for (const Block& block : blocks) {
        m_gpusPerNode.push_back(capacityOfNode(scenario, block.supply));
    }
    for (size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        if (block.orderMonth == 0 || block.nodes == 0) {
            continue;
        }
        const int month = firstLiveMonth(scenario, block);
        Order order{index, scenario.findSupply(block.supply)->minimumNodes, existingGpusIn(month, scenario)};
        for (size_t other = 0; other < blocks.size(); ++other) {
            if (blocks[other].orderMonth > block.orderMonth || !isLiveIn(month, scenario, blocks[other])) {
                continue;
            }
            const double gpus = blocks[other].nodes * m_gpusPerNode[other];
            order.plannedGpus += gpus;
            if (blocks[other].orderMonth == block.orderMonth) {
                order.orderedGpus += gpus;
            } else {
                order.followed.push_back(other);
            }
        }
        if (order.orderedGpus > 0) {
            m_orders.push_back(std::move(order));
        }
    }
    std::ranges::stable_sort(m_orders, {},
                             [&](const Order& order) { return blocks[order.block].orderMonth; });
}

std::vector<int> LaterOrders::monthsWatched() const {
    std::vector<int> months;
    for (const Order& order : m_orders) {
        months.push_back(m_plan.blocks[order.block].orderMonth - 1);
    }
    return months;
}

Plan LaterOrders::adapted(const Surprises& surprises) const {
    constexpr double roundingSlack = 1e-9;
    constexpr double mostNodes = 1e8;
    Plan plan = m_plan;
    for (const Order& order : m_orders) {
        Block& block = plan.blocks[order.block];
        double missingGpus = (surprises.at(block.orderMonth - 1) - 1) * order.plannedGpus;
        for (const size_t earlier : order.followed) {
            missingGpus +=
                (m_plan.blocks[earlier].nodes - plan.blocks[earlier].nodes) * m_gpusPerNode[earlier];
        }
        const double wanted = std::clamp(block.nodes * (1 + missingGpus / order.orderedGpus), 0.0, mostNodes);
        block.nodes =
            static_cast<int>(m_mustCoverPeaks ? std::ceil(wanted - roundingSlack) : std::round(wanted));
        if (block.nodes > 0 && block.nodes < order.minimumNodes) {
            block.nodes = m_mustCoverPeaks || 2 * wanted >= order.minimumNodes ? order.minimumNodes : 0;
        }
    }
    std::erase_if(plan.blocks, [](const Block& block) { return block.nodes == 0; });
    return plan;
}

} // namespace waterline
