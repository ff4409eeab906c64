#pragma once

#include "core/catalog/model_shape.h"
#include "core/io/measurements/config_keys.h"

namespace waterline {

// The kinds of layer in a config.json, as the families of models spell them. Each takes a shape that already
// has its layers, hidden size, heads and feed-forward size.

void readConfigExperts(ConfigKeys& config, ModelShape& shape);
void readConfigAttention(ConfigKeys& config, ModelShape& shape, QStringList& warnings);

} // namespace waterline
