#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace waterline {

struct GpuInstance {
    QString name;
    QString gpu;
    std::optional<double> gpus; ///< empty if it is named like a GPU instance but is not known
};

/// The first GPU instance type that a line of a bill names. `given` adds to the catalogue and overrides it.
[[nodiscard]] std::optional<GpuInstance> findGpuInstance(const QString& text,
                                                         const QMap<QString, double>& given = {});

/// The catalogue's GPU that a name such as "NVIDIA H100 80GB HBM3" or "a100_80" means; empty if none.
[[nodiscard]] QString catalogGpuNamed(const QString& name);
/// The same, or else the catalogue's GPU with the same chip in another form: near enough for demand, but not
/// for a price.
[[nodiscard]] QString catalogGpuLike(const QString& name);

} // namespace waterline
