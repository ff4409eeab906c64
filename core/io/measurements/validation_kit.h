#pragma once

#include "core/performance/training_run.h"

namespace waterline {

/// What only the user knows about a launch.
struct LaunchValues {
    QString model;
    QString script = "train.py";
    QString firstHost = "node0";
    QString hostFile = "hosts.txt";
    QString networkInterface; ///< empty lets NCCL choose
};

/// One word for a POSIX shell, whatever it holds.
[[nodiscard]] QString shellQuoted(const QString& text);

/// Shell text to copy: NCCL's settings for the fabric, all_reduce_perf, an FSDP launch with torchrun, and the
/// figures to expect from each.
[[nodiscard]] QString validationKit(const TrainingSetup& setup, const Cluster& cluster,
                                    const LaunchValues& values);

} // namespace waterline
