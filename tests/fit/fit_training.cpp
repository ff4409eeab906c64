#include "core/io/measurements/run_tables.h"
#include "core/performance/training_memory.h"
#include "tests/fit/fitting.h"

#include <algorithm>

namespace waterline {
namespace {

std::vector<Unknown<TrainingConstants>> trainingUnknowns() {
    using Constants = TrainingConstants;
    return {UNKNOWN(ampereEfficiency, 0.85, 5),
            UNKNOWN(hopperEfficiency, 0.72, 5),
            UNKNOWN(blackwellEfficiency, 0.7, 5),
            UNKNOWN(blackwellUltraGain, 1.1, 5),
            UNKNOWN(powerCapFactor, 0.85, 5),
            UNKNOWN(fp8Efficiency, 0.8, 5),
            UNKNOWN(narrowMatrixWidth, 300),
            UNKNOWN(fewTokens, 200),
            UNKNOWN(tritonAttention, 0.4),
            UNKNOWN(flashAttention, 0.55),
            UNKNOWN(cudnnAttention, 0.55),
            UNKNOWN(olderKernelFactor, 0.6),
            UNKNOWN(shortSequenceTokens, 300),
            UNKNOWN(bytesPerScore, 15),
            UNKNOWN(contextImbalance, 0.2),
            UNKNOWN(eagerPasses, 3),
            UNKNOWN(fusedPasses, 1.5),
            UNKNOWN(bytesPerLogit, 12),
            UNKNOWN(optimizerBytesPerParameter, 40),
            UNKNOWN(shardingBytesPerParameter, 8),
            UNKNOWN(layerSeconds, 5e-4),
            UNKNOWN(exposedTensorTraffic, 0.4),
            UNKNOWN(gpuNoise, 0.02),
            UNKNOWN(gpuNoiseInStep, 0.01)};
}

double calibrationOn(TrainingRow row, const TrainingConstants& constants) {
    double low = 0.1;
    double high = 10;
    while (high / low > 1.0001) {
        row.setup.calibration = std::sqrt(low * high);
        (row.predictedSeconds(constants) < *row.measuredSeconds ? low : high) = row.setup.calibration;
    }
    return low;
}

/// Calibrates on each run in turn, and predicts the other runs of that model and stack.
void addCalibratedErrors(const std::vector<TrainingRow>& rows,
                         const std::map<QString, TrainingConstants>& fits, ErrorSummary& summary) {
    for (const TrainingRow& measured : rows) {
        if (measured.cluster.fabric.transport == Transport::Tcp) {
            continue; // such a run says nothing of the GPUs
        }
        const TrainingConstants& constants = fits.at(measured.model);
        const double factor = calibrationOn(measured, constants);
        for (TrainingRow other : rows) {
            if (other.id != measured.id && other.model == measured.model && other.stack == measured.stack) {
                other.setup.calibration = factor;
                summary.add("step, model left out, calibrated on one run", other.predictedSeconds(constants),
                            *other.measuredSeconds);
            }
        }
    }
}

} // namespace

void fitTraining(const QString& path) {
    std::vector<TrainingRow> rows = readTrainingRuns(path).rows;
    std::erase_if(rows, [](const TrainingRow& row) { return !row.measuredSeconds; });
    Fitting<TrainingConstants> byModel{trainingUnknowns(), 0.07};
    Fitting<TrainingConstants> byStack = byModel;
    for (const TrainingRow& row : rows) {
        // A long sweep of one model says less than as many different models.
        const auto alike = std::ranges::count_if(rows, [&](const TrainingRow& other) {
            return other.model == row.model && other.stack == row.stack &&
                   other.cluster.gpu == row.cluster.gpu;
        });
        Observation<TrainingConstants> observation{
            row.model, 1 / std::sqrt(alike), *row.measuredSeconds,
            [&row](const TrainingConstants& constants) { return row.predictedSeconds(constants); }};
        byModel.observations.push_back(observation);
        observation.fold = row.stack;
        byStack.observations.push_back(observation);
    }
    byModel.printConstants();
    const auto withoutModel = byModel.crossValidate();
    const auto withoutStack = byStack.crossValidate();
    ErrorSummary summary;
    for (const TrainingRow& row : rows) {
        const double unseen = row.predictedSeconds(withoutModel.at(row.model));
        summary.add("step, built-in constants", row.predictedSeconds(), *row.measuredSeconds);
        summary.add("step, model left out", unseen, *row.measuredSeconds);
        summary.add("step, model left out: " +
                        (row.cluster.fabric.transport == Transport::Tcp ? "TCP" : row.stack),
                    unseen, *row.measuredSeconds);
        summary.add("step, stack left out", row.predictedSeconds(withoutStack.at(row.stack)),
                    *row.measuredSeconds);
    }
    addCalibratedErrors(rows, withoutModel, summary);
    summary.print();
    const auto fitting = std::ranges::count_if(rows, [](const TrainingRow& row) {
        return trainingMemory(row.setup, row.layout, row.cluster.gpusPerNode).total() <=
               row.cluster.gpu.memoryBytes;
    });
    std::printf("runs that the memory model lets fit: %td of %zu\n\n", fitting, rows.size());
}

} // namespace waterline
