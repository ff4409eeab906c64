#pragma once

#include "core/catalog/model_shape.h"
#include "core/performance/cluster.h"

namespace waterline {

struct ModelConfig {
    QString name;
    ModelShape shape;
    QStringList warnings;               ///< what the shape leaves out
    std::optional<Precision> precision; ///< of the weights, if they are quantized
};

/// A Hugging Face config.json of at most 4 MB. Throws InputError, naming the key, for what is not a
/// decoder-only transformer that the performance model can describe, and for a size that it does not
/// understand.
[[nodiscard]] ModelConfig readModelConfig(const QString& path);
[[nodiscard]] ModelConfig parseModelConfig(const QByteArray& content);
/// Whether the file is a JSON object with the keys of a model, sound or not.
[[nodiscard]] bool isModelConfig(const QString& path);

} // namespace waterline
