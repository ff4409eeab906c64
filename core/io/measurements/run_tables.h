#pragma once

#include "core/io/table/table_options.h"
#include "core/performance/inference.h"
#include "core/performance/training_step.h"

// Tables of runs, as `predict` takes them. An empty cell means what the software does by default.
namespace waterline {

struct TrainingRow {
    QString id;
    QString model;
    QString stack;
    TrainingSetup setup;
    Cluster cluster;
    Layout layout;
    std::optional<double> measuredSeconds;
    QString flags; ///< the source's reasons for doubt

    [[nodiscard]] double tokensPerGpu() const {
        return 1.0 * setup.batchSequences * setup.sequenceTokens / cluster.gpus;
    }

    [[nodiscard]] double predictedSeconds(const TrainingConstants& constants = {},
                                          const NetworkConstants& network = {}) const {
        return StepModel(setup, cluster, constants, network).step(layout).seconds();
    }
};

struct InferenceRow {
    QString id;
    ServingSetup setup;
    Cluster node;
    ReplicaLayout layout;
    bool isOneBatch = false;
    std::optional<int> concurrency; ///< empty for a saturated replica
    std::optional<double> measuredTokensPerSecond;
    std::optional<double> measuredMsPerToken;
    std::optional<double> measuredMsToFirstToken;
    QString flags;

    [[nodiscard]] ServingPoint predicted(const InferenceConstants& constants = {}) const;
};

template <typename Row>
struct RunTable {
    std::vector<Row> rows;
    QStringList warnings;
};

/// Each throws InputError, naming the line and the cause, for a run that cannot be.
[[nodiscard]] RunTable<TrainingRow> readTrainingRuns(const QString& path, const TableOptions& options = {});
[[nodiscard]] RunTable<InferenceRow> readInferenceRuns(const QString& path, const TableOptions& options = {});

} // namespace waterline
