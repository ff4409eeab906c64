#include "core/catalog/model_shape.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/catalog/catalog_file.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace waterline {
namespace {

QString modelSpelling(const QString& name) {
    static const QRegularExpression owner("^[A-Za-z][\\w.-]*/");
    static const QRegularExpression noise(
        "[\\s_-]|^meta|instruct|chat|base|hf$|(nv|mx)?fp[48]|int4|bf16|v0\\.[123]");
    // Llama 3, 3.1 and 3.3 share their shapes.
    static const QRegularExpression llama("^llama(3/3\\.1|3\\.[13]|3)(?=8b|70b|405b)");
    return QString(name).remove(owner).toLower().remove(noise).replace(llama, "llama3");
}

CatalogModel modelInRow(const CatalogRow& row) {
    const auto whole = [&](const char* key) { return static_cast<int>(row.required(key)); };
    ModelShape shape{.layers = whole("layers"),
                     .hidden = whole("hidden"),
                     .heads = whole("heads"),
                     .kvHeads = whole("kv_heads"),
                     .headSize = whole("head_dim"),
                     .feedForward = whole("ffn"),
                     .isGated = row.text("ffn_type") == "gated",
                     .vocabulary = whole("vocab"),
                     .hasTiedEmbeddings = row.text("tied_embeddings") == "yes",
                     .experts = static_cast<int>(row.figure("experts").value_or(1)),
                     .activeExperts = static_cast<int>(row.figure("active_experts").value_or(1))};
    for (const OptionalSize& size : optionalSizes()) {
        shape.*size.member = static_cast<int>(row.figure(size.column).value_or(0));
    }
    return {row.text("model"), shape, row.provenance()};
}

double softmaxAttentionParameters(const ModelShape& shape) {
    const double hidden = shape.hidden;
    const double querySource = shape.queryRank > 0 ? shape.queryRank : hidden;
    const double queries = hidden * shape.queryRank + querySource * shape.queryWidth();
    const double keysAndValues =
        hidden * shape.cachedWidth() +
        shape.latentRank * (shape.queryWidth() - 1.0 * shape.heads * shape.ropeSize + shape.valueWidth());
    const double index = shape.indexWidth > 0 ? querySource * shape.indexWidth + hidden * indexKeySize : 0;
    return queries + keysAndValues + index + hidden * (shape.valueWidth() + shape.gateWidth);
}

/// Queries and keys; values, their gate and the output.
double linearWidth(const ModelShape& shape) {
    return 2.0 * shape.linearKeyWidth + 3.0 * shape.linearValueWidth;
}

/// `attendedUpTo` gives the tokens attended to by a layer that sees at most so many.
template <typename Attended>
double meanOverLayers(const ModelShape& shape, const Attended& attendedUpTo) {
    const double whole = attendedUpTo(shape.sparseTokens > 0 ? shape.sparseTokens : HUGE_VAL);
    return ((shape.cachingLayers() - shape.windowLayers) * whole +
            shape.windowLayers * attendedUpTo(shape.windowTokens)) /
           shape.layers;
}

void checkLayerKinds(const ModelShape& shape) {
    if (shape.windowLayers + shape.linearLayers > shape.layers || shape.denseLayers > shape.layers) {
        throw InputError(
            Tr::tr("The model has more windowed, linear or dense layers than its %1 layers in all.")
                .arg(shape.layers));
    }
    if ((shape.windowLayers > 0 && shape.windowTokens < 1) ||
        (shape.denseLayers > 0 && shape.denseFeedForward < 1) ||
        (shape.linearLayers > 0 &&
         std::min({shape.linearKeyWidth, shape.linearValueWidth, shape.linearHeadSize}) < 1)) {
        throw InputError(Tr::tr("The model has windowed, linear or dense layers, but not their sizes."));
    }
    if (shape.ropeSize > shape.headSize) {
        throw InputError(Tr::tr("The rotary part of a head cannot be larger than the head."));
    }
}

} // namespace

double ModelShape::commonFeedForward() const {
    return hasExperts()
               ? (1.0 * denseLayers * denseFeedForward + 1.0 * expertLayers() * sharedFeedForward) / layers
               : feedForward;
}

double ModelShape::commonInnerWidth() const {
    const double softmax = queryWidth() + valueWidth() + 2 * kvWidth() + gateWidth;
    return (cachingLayers() * softmax + linearLayers * linearWidth(*this)) / layers +
           feedForwardMatrices() * commonFeedForward();
}

double ModelShape::attentionParameters() const {
    return (cachingLayers() * softmaxAttentionParameters(*this) +
            linearLayers * linearWidth(*this) * hidden) /
           layers;
}

double ModelShape::commonLayerParameters() const {
    const double router = 1.0 * experts * expertLayers() / layers;
    return attentionParameters() + hidden * (feedForwardMatrices() * commonFeedForward() + router);
}

double ModelShape::attendedAfter(double context) const {
    return meanOverLayers(*this, [context](double most) { return std::min(context, most); });
}

double ModelShape::attendedWithin(double sequence) const {
    return meanOverLayers(*this, [sequence](double most) {
        const double seen = std::min(sequence, most);
        return seen * (1 - seen / (2 * sequence));
    });
}

const std::vector<OptionalSize>& optionalSizes() {
    static const std::vector<OptionalSize> sizes{{"shared_ffn", &ModelShape::sharedFeedForward},
                                                 {"dense_layers", &ModelShape::denseLayers},
                                                 {"dense_ffn", &ModelShape::denseFeedForward},
                                                 {"v_head_dim", &ModelShape::valueSize},
                                                 {"attention_gate_width", &ModelShape::gateWidth},
                                                 {"kv_lora_rank", &ModelShape::latentRank},
                                                 {"q_lora_rank", &ModelShape::queryRank},
                                                 {"qk_rope_dim", &ModelShape::ropeSize},
                                                 {"sparse_top_k", &ModelShape::sparseTokens},
                                                 {"index_width", &ModelShape::indexWidth},
                                                 {"window_layers", &ModelShape::windowLayers},
                                                 {"sliding_window", &ModelShape::windowTokens},
                                                 {"linear_layers", &ModelShape::linearLayers},
                                                 {"linear_key_width", &ModelShape::linearKeyWidth},
                                                 {"linear_value_width", &ModelShape::linearValueWidth},
                                                 {"linear_head_dim", &ModelShape::linearHeadSize},
                                                 {"context_tokens", &ModelShape::contextTokens}};
    return sizes;
}

void checkShape(const ModelShape& shape) {
    if (std::min({shape.layers, shape.hidden, shape.heads, shape.kvHeads, shape.headSize, shape.feedForward,
                  shape.vocabulary, shape.experts, shape.activeExperts}) < 1) {
        throw InputError(Tr::tr("A model needs layers, a hidden size, heads, KV heads, a head size, a "
                                "feed-forward size and a vocabulary, each of 1 or more."));
    }
    if (shape.heads % shape.kvHeads != 0) {
        throw InputError(Tr::tr("The model's %1 heads are not a multiple of its %2 KV heads.")
                             .arg(shape.heads)
                             .arg(shape.kvHeads));
    }
    if (shape.activeExperts > shape.experts) {
        throw InputError(Tr::tr("The model has %1 active experts, but only %2 in all.")
                             .arg(shape.activeExperts)
                             .arg(shape.experts));
    }
    checkLayerKinds(shape);
}

bool canSplitHeads(const ModelShape& shape, int tensor) {
    return tensor >= 1 && shape.heads % tensor == 0 &&
           (shape.kvHeads % tensor == 0 || tensor % shape.kvHeads == 0);
}

void checkTensorParallel(const ModelShape& shape, int tensor) {
    if (tensor < 1 || shape.heads % tensor != 0) {
        throw InputError(Tr::tr("A tensor-parallel size of %1 does not divide the model's %2 heads.")
                             .arg(tensor)
                             .arg(shape.heads));
    }
    if (!canSplitHeads(shape, tensor)) {
        throw InputError(Tr::tr("A tensor-parallel size of %1 neither divides the model's %2 KV heads nor is "
                                "a multiple of them, so engines refuse it.")
                             .arg(tensor)
                             .arg(shape.kvHeads));
    }
}

std::vector<CatalogModel> readModels() {
    std::vector<CatalogModel> read;
    std::ranges::transform(readCatalogFile("models"), std::back_inserter(read), modelInRow);
    return read;
}

const CatalogModel* Catalog::findModel(const QString& name) const {
    auto found = std::ranges::find(models, name, &CatalogModel::name);
    if (found == models.end()) {
        found = std::ranges::find(models, modelSpelling(name),
                                  [](const CatalogModel& model) { return modelSpelling(model.name); });
    }
    return found == models.end() ? nullptr : &*found;
}

const CatalogModel& Catalog::modelNamed(const QString& name) const {
    if (const CatalogModel* model = findModel(name)) {
        return *model;
    }
    QStringList names;
    std::ranges::transform(models, std::back_inserter(names), &CatalogModel::name);
    throw InputError(
        Tr::tr("“%1” is not a known model. Give its shape, or one of %2.").arg(name, names.join(", ")));
}

} // namespace waterline
