#include "core/performance/layout_search.h"

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

constexpr double mostBatchGrowth = 1.25;
constexpr int mostStages = 64;
constexpr int leastContextTokens = 4096;

class LayoutSearcher {
public:
    LayoutSearcher(const TrainingSetup& setup, const Cluster& cluster, LayoutChoice choice)
        : m_setup(setup), m_cluster(cluster), m_model(setup, cluster),
          m_isFsdpOnly(choice == LayoutChoice::FsdpOnly) {}

    LayoutSearch run() {
        const bool splits = m_setup.software.splitsLayers && !m_isFsdpOnly;
        const int mostTensor = splits ? std::min(m_cluster.gpusPerDomain(), 8) : 1;
        const int mostContext = splits ? std::max(m_setup.sequenceTokens / leastContextTokens, 1) : 1;
        for (int tensor = 1; tensor <= mostTensor && m_setup.model.kvHeads % tensor == 0; tensor *= 2) {
            for (int context = 1; context <= mostContext && m_cluster.gpus % (tensor * context) == 0;
                 context *= 2) {
                tryStages({.tensor = tensor, .context = context}, splits);
            }
        }
        if (m_bestRate > 0) {
            m_result.fastest = planWithLayout(m_setup, m_cluster, m_best);
        }
        return m_result;
    }

private:
    void tryStages(Layout layout, bool splits) {
        const int layers = m_setup.model.layers;
        const int remaining = m_cluster.gpus / (layout.tensor * layout.context);
        for (int stages = 1; stages <= (splits ? std::min({remaining, layers, mostStages}) : 1); ++stages) {
            // The embedding and the output layer can each stand in for a missing layer.
            if (remaining % stages != 0 || (stages - layers % stages) % stages > 2) {
                continue;
            }
            layout.pipeline = stages;
            layout.data = remaining / stages;
            tryExperts(layout, splits ? m_setup.model.experts : 1);
        }
    }

    void tryExperts(Layout layout, int experts) {
        const int replicas = layout.data * layout.context;
        const int mostExpert = std::gcd(experts, replicas * layout.tensor);
        for (layout.expert = 1; mostExpert % layout.expert == 0; layout.expert *= 2) {
            if (replicas % layout.expert == 0) {
                layout.expertTensor = 0;
                tryBatches(layout);
            }
            if (layout.expert > 1 && layout.tensor > 1) {
                layout.expertTensor = 1;
                tryBatches(layout);
            }
        }
    }

    void tryBatches(Layout layout) {
        const double sequences = 1.0 * m_setup.batchSequences / layout.data;
        const int fixed = m_setup.accumulationSteps;
        layout.microBatch = fixed > 0 ? static_cast<int>(std::ceil(sequences / fixed)) : 1;
        for (const int largest = fixed > 0 ? layout.microBatch : 64; layout.microBatch <= largest;
             layout.microBatch *= 2) {
            layout.microBatches = fixed > 0 ? fixed : std::ceil(sequences / layout.microBatch);
            if (layout.batchSequences() <= m_setup.batchSequences * mostBatchGrowth &&
                !trySchedules(layout)) {
                return; // a larger micro-batch would not fit either
            }
        }
    }

    bool trySchedules(Layout layout) {
        const bool interleaves = layout.pipeline > 1 && layout.microBatches >= layout.pipeline;
        const int mostChunks = interleaves ? std::min((m_setup.model.layers + 2) / layout.pipeline, 8) : 1;
        bool anyFits = false;
        for (const Sharding sharding : {Sharding::Optimizer, Sharding::Hybrid, Sharding::Full}) {
            layout.sharding = sharding;
            if (m_isFsdpOnly ? sharding != Sharding::Full : layout.shardsWeights() && layout.pipeline > 1) {
                continue;
            }
            for (layout.interleave = 1; layout.interleave <= mostChunks; layout.interleave *= 2) {
                anyFits |= tryLeastRecomputation(layout);
            }
        }
        return anyFits;
    }

    bool tryLeastRecomputation(Layout layout) {
        for (const Recompute recompute :
             {Recompute::None, Recompute::Selective, Recompute::Half, Recompute::Full}) {
            layout.recompute = recompute;
            const double bytes = trainingMemory(m_setup, layout, m_cluster.gpusPerNode).total();
            if (m_result.leastMemoryBytes == 0 || bytes < m_result.leastMemoryBytes) {
                m_result.leastMemoryBytes = bytes;
            }
            if (bytes <= m_cluster.gpu.memoryBytes) {
                ++m_result.layoutsTimed;
                const double rate = layout.batchSequences() / m_model.step(layout).seconds();
                if (rate > m_bestRate) {
                    m_bestRate = rate;
                    m_best = layout;
                }
                return true;
            }
        }
        return false;
    }

    const TrainingSetup& m_setup;
    const Cluster& m_cluster;
    StepModel m_model;
    bool m_isFsdpOnly;
    LayoutSearch m_result;
    Layout m_best;
    double m_bestRate = 0;
};

} // namespace

TrainingPlan planWithLayout(const TrainingSetup& setup, const Cluster& cluster, const Layout& layout) {
    checkLayout(layout, setup.model, cluster.gpus);
    TrainingPlan plan{layout, StepModel(setup, cluster).step(layout),
                      trainingMemory(setup, layout, cluster.gpusPerNode)};
    plan.tokensPerSecond = layout.batchSequences() * setup.sequenceTokens / plan.step.seconds();
    plan.mfu = plan.tokensPerSecond * setup.flopsPerToken() / (cluster.gpu.flops * cluster.gpus);
    return plan;
}

LayoutSearch searchLayouts(const TrainingSetup& setup, const Cluster& cluster, LayoutChoice choice) {
    checkShape(setup.model);
    return LayoutSearcher(setup, cluster, choice).run();
}

} // namespace waterline
