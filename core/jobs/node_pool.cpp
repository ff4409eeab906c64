#include "core/jobs/node_pool.h"

namespace waterline {

NodePool::NodePool(qint64 nodes, int gpusPerNode)
    : m_gpusPerNode(gpusPerNode), m_emptyNodes(nodes), m_byFree(gpusPerNode + 1) {}

qint64 NodePool::largestFit() const {
    if (m_emptyNodes > 0) {
        return m_emptyNodes * m_gpusPerNode;
    }
    int free = m_gpusPerNode - 1;
    while (free > 0 && m_byFree[free].empty()) {
        --free;
    }
    return free;
}

int NodePool::take(int gpus) {
    if (gpus >= m_gpusPerNode) {
        m_emptyNodes -= gpus / m_gpusPerNode;
        return -1;
    }
    int free = gpus;
    while (free < m_gpusPerNode && m_byFree[free].empty()) {
        ++free;
    }
    if (m_byFree[free].empty()) {
        m_shared.emplace_back();
        list(static_cast<int>(m_shared.size()) - 1, free);
    }
    m_emptyNodes -= free == m_gpusPerNode ? 1 : 0;
    const int node = m_byFree[free].back();
    unlist(node);
    list(node, free - gpus);
    return node;
}

void NodePool::giveBack(int gpus, int node) {
    if (node < 0) {
        m_emptyNodes += gpus / m_gpusPerNode;
        return;
    }
    unlist(node);
    list(node, m_shared[node].free + gpus);
    m_emptyNodes += m_shared[node].free == m_gpusPerNode ? 1 : 0;
}

void NodePool::list(int node, int free) {
    m_shared[node] = {free, m_byFree[free].size()};
    m_byFree[free].push_back(node);
}

void NodePool::unlist(int node) {
    std::vector<int>& peers = m_byFree[m_shared[node].free];
    m_shared[peers.back()].place = m_shared[node].place;
    peers[m_shared[node].place] = peers.back();
    peers.pop_back();
}

} // namespace waterline
