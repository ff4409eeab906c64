#pragma once

#include <QString>

#include <vector>

namespace waterline {

/// The GPUs allocated in each hour of any usage file, log or bill that `import` reads. An hour that the file
/// does not cover takes the mean of like hours. Throws InputError if the file gives no hourly GPUs.
[[nodiscard]] std::vector<double> readHourlyGpus(const QString& path);

} // namespace waterline
