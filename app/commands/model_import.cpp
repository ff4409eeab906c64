#include "app/commands/model_import.h"

#include "app/commands/output.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/measurements/model_config.h"

#include <QJsonValue>

namespace waterline {

void printModelConfig(const QString& path, bool asJson) {
    const ModelConfig config = readModelConfig(path);
    const ModelShape& shape = config.shape;
    const double active = shape.layers * shape.activeLayerParameters() + shape.embeddingParameters();
    if (asJson) {
        printJson(QJsonObject{
            {"format", "model_config"},
            {"name", config.name},
            {"parameters", std::round(shape.parameters())},
            {"active_parameters", std::round(active)},
            {"experts", shape.experts},
            {"kv_heads", shape.kvHeads},
            {"layers_with_cache", shape.cachingLayers()},
            {"context_tokens", shape.contextTokens > 0 ? QJsonValue(shape.contextTokens) : QJsonValue()},
            {"warnings", QJsonArray::fromStringList(config.warnings)}});
        return;
    }
    printTable(QList<QStringList>{{Tr::tr("Model"), config.name},
                                  {Tr::tr("Parameters"), formatCompact(shape.parameters())},
                                  {Tr::tr("Parameters for each token"), formatCompact(active)},
                                  {Tr::tr("Experts"), formatNumber(shape.experts)},
                                  {Tr::tr("Layers with a KV cache"), formatNumber(shape.cachingLayers())}});
    for (const QString& warning : config.warnings) {
        printMessage(Tr::tr("Warning: %1").arg(warning));
    }
}

} // namespace waterline
