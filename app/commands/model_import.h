#pragma once

namespace waterline {

/// What `import` prints for a Hugging Face config.json.
void printModelConfig(const QString& path, bool asJson);

} // namespace waterline
