#pragma once

#include "core/scenario/model_work.h"

#include <array>
#include <vector>

namespace waterline {

// The inputs of a model's work that come in rows of the same kind.

/// One of a model's sizes, as an input and in its shape.
struct ShapeInput {
    const char* key;
    std::optional<int> ModelWork::* input;
    int ModelShape::* size;
    const char* label; ///< untranslated
    double least;      ///< 0 for a part that a model may lack
    double most;
};

[[nodiscard]] const std::vector<ShapeInput>& shapeInputs();

/// One of the user's measured runs.
struct RunInputs {
    QString ModelWork::* gpu;
    std::optional<int> ModelWork::* gpus;
    std::optional<double> ModelWork::* rate;
    std::array<const char*, 3> keys;
    std::array<const char*, 3> labels; ///< untranslated
};

[[nodiscard]] const std::vector<RunInputs>& runInputs();

} // namespace waterline
