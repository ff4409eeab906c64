#pragma once

#include <QtGlobal>
#include <vector>

namespace waterline {

/// The free GPUs of a cluster. A job smaller than a node goes into the fullest node that has room for it; any
/// other takes empty nodes. With one GPU in a node that is a plain pool.
class NodePool {
public:
    NodePool(qint64 nodes, int gpusPerNode);

    /// The GPUs of the largest job that could start now. Every smaller one could too.
    [[nodiscard]] qint64 largestFit() const;

    /// `gpus` are fewer than a node's, or whole nodes. Returns the node that they share, or -1.
    int take(int gpus);
    void giveBack(int gpus, int node);

private:
    struct SharedNode {
        int free = 0;
        size_t place = 0; ///< in its list
    };

    void list(int node, int free);
    void unlist(int node);

    int m_gpusPerNode;
    qint64 m_emptyNodes;
    std::vector<SharedNode> m_shared;
    std::vector<std::vector<int>> m_byFree; ///< the last list holds the entries that are not in use
};

} // namespace waterline
