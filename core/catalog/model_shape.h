#pragma once

#include "core/base/provenance.h"

#include <vector>

namespace waterline {

/// The sizes of a decoder-only transformer, and how many layers it has of each kind. A size of 0 means that
/// the model lacks that part. Counts of parameters leave out biases and norms.
struct ModelShape {
    int layers = 0;
    int hidden = 0;
    int heads = 0;
    int kvHeads = 0;
    int headSize = 0;    ///< of a query
    int feedForward = 0; ///< of one expert
    bool isGated = true;
    int vocabulary = 0;
    bool hasTiedEmbeddings = false;
    int experts = 1; ///< 1 for a dense model
    int activeExperts = 1;

    // Beside the experts
    int sharedFeedForward = 0; ///< of all shared experts together
    int denseLayers = 0;
    int denseFeedForward = 0;

    // Attention
    int valueSize = 0; ///< of a head; 0 for `headSize`
    int gateWidth = 0; ///< of further projections, such as a gate on the output

    int latentRank = 0; ///< keys and values are cached as one vector of this size and `ropeSize`
    int queryRank = 0;
    int ropeSize = 0;
    int sparseTokens = 0; ///< an index picks so many tokens to attend to
    int indexWidth = 0;
    int windowLayers = 0;
    int windowTokens = 0;
    int linearLayers = 0; ///< with a state of fixed size in place of a KV cache
    int linearKeyWidth = 0;
    int linearValueWidth = 0;
    int linearHeadSize = 0;

    int contextTokens = 0; ///< the longest sequence that it was made for; 0 if not known

    [[nodiscard]] bool hasExperts() const { return experts > 1; }
    [[nodiscard]] int expertLayers() const { return hasExperts() ? layers - denseLayers : 0; }
    [[nodiscard]] int cachingLayers() const { return layers - linearLayers; }
    [[nodiscard]] double feedForwardMatrices() const { return isGated ? 3 : 2; }
    [[nodiscard]] double queryWidth() const { return 1.0 * heads * headSize; }
    [[nodiscard]] double valueWidth() const { return 1.0 * heads * (valueSize > 0 ? valueSize : headSize); }
    /// The mean of the keys' width and the values'.
    [[nodiscard]] double kvWidth() const { return (queryWidth() + valueWidth()) / 2 * kvHeads / heads; }

    // Means over the layers.
    /// The experts that a token passes through.
    [[nodiscard]] double routedPerLayer() const { return 1.0 * activeExperts * expertLayers() / layers; }
    /// The feed-forward size that every token passes through: dense, or shared experts.
    [[nodiscard]] double commonFeedForward() const;
    /// The numbers that the matrices read or write for a token, besides those of width `hidden`.
    [[nodiscard]] double commonInnerWidth() const;
    [[nodiscard]] double innerWidth() const {
        return commonInnerWidth() + routedPerLayer() * feedForwardMatrices() * feedForward;
    }
    [[nodiscard]] double attentionParameters() const;
    /// All but the routed experts'.
    [[nodiscard]] double commonLayerParameters() const;
    [[nodiscard]] double activeLayerParameters() const {
        return commonLayerParameters() + routedPerLayer() * expertParameters();
    }
    /// The tokens that the one after `context` others attends to.
    [[nodiscard]] double attendedAfter(double context) const;
    /// The same on average over a whole sequence.
    [[nodiscard]] double attendedWithin(double sequence) const;

    /// Of one expert in one layer.
    [[nodiscard]] double expertParameters() const { return feedForwardMatrices() * hidden * feedForward; }
    [[nodiscard]] double routedParameters() const { return expertParameters() * experts * expertLayers(); }
    [[nodiscard]] double outputParameters() const { return 1.0 * hidden * vocabulary; }
    [[nodiscard]] double embeddingParameters() const {
        return (hasTiedEmbeddings ? 1 : 2) * outputParameters();
    }
    [[nodiscard]] double parameters() const {
        return layers * commonLayerParameters() + routedParameters() + embeddingParameters();
    }

    /// The numbers that a layer caches for a token.
    [[nodiscard]] double cachedWidth() const {
        return latentRank > 0 ? latentRank + ropeSize : 2 * kvWidth();
    }
    /// While the context is shorter than any window.
    [[nodiscard]] double kvBytesPerToken(double bytesPerNumber) const {
        return cachingLayers() * cachedWidth() * bytesPerNumber;
    }
    /// The numbers in all the linear layers' states, for one request.
    [[nodiscard]] double linearState() const {
        return 1.0 * linearLayers * linearValueWidth * linearHeadSize;
    }

    friend bool operator==(const ModelShape&, const ModelShape&) = default;
};

/// The size of an index's key, in every published model with sparse attention.
constexpr double indexKeySize = 128;

/// A size that only some models have, with its name in the catalogue and in tables of runs.
struct OptionalSize {
    const char* column;
    int ModelShape::* member;
};

[[nodiscard]] const std::vector<OptionalSize>& optionalSizes();

/// Throws InputError, naming the size at fault, if no model can have this shape.
void checkShape(const ModelShape& shape);
/// Whether engines accept the split: the GPUs share the heads equally, and share or copy the KV heads
/// equally.
[[nodiscard]] bool canSplitHeads(const ModelShape& shape, int tensor);
/// Throws InputError, naming the heads at fault, unless they do.
void checkTensorParallel(const ModelShape& shape, int tensor);

struct CatalogModel {
    QString name;
    ModelShape shape;
    Provenance provenance;
};

[[nodiscard]] std::vector<CatalogModel> readModels();

} // namespace waterline
