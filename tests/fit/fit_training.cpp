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
            UNKNOWN(amdFactor, 1, 3),
            UNKNOWN(fp4Efficiency, 0.7, 5),
            UNKNOWN(blockScalingFactor, 0.9, 5),
            UNKNOWN(narrowExpertWidth, 700, 2),
            UNKNOWN(quantizedExpertFactor, 0.8, 3),
            UNKNOWN(routingPasses, 3, 2),
            UNKNOWN(fusedRoutingPasses, 1, 2),
            UNKNOWN(exposedExpertTraffic, 0.7, 2),
            UNKNOWN(expertLaunchSeconds, 0.008),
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
            UNKNOWN(eagerPasses, 2.5, 3),
            UNKNOWN(fusedPasses, 1.5, 3),
            UNKNOWN(bytesPerLogit, 12),
            UNKNOWN(optimizerBytesPerParameter, 40),
            UNKNOWN(shardingBytesPerParameter, 8),
            UNKNOWN(layerSeconds, 5e-4),
            UNKNOWN(exposedTensorTraffic, 0.4),
            UNKNOWN(gpuNoise, 0.02),
            UNKNOWN(gpuNoiseInStep, 0.01)};
}

/// Models of one shape are left out together.
QString foldOf(const TrainingRow& row) {
    return QString::number(row.setup.model.parameters() / 1e9, 'g', 2) + 'B';
}

bool isSuperseded(const TrainingRow& row) {
    return row.flags.contains("superseded");
}

/// The latest release of the software counts most.
double trustIn(const TrainingRow& row) {
    return row.flags.contains("regression") ? 0 : (isSuperseded(row) ? 0.1 : 1);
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

/// Calibrates on each run in turn, and predicts the other runs of that model, stack and GPU.
void addCalibratedErrors(const std::vector<TrainingRow>& rows,
                         const std::map<QString, TrainingConstants>& fits, ErrorSummary& summary) {
    for (const TrainingRow& measured : rows) {
        if (measured.cluster.fabric.transport == Transport::Tcp || isSuperseded(measured)) {
            continue; // such a run says nothing of the GPUs
        }
        const TrainingConstants& constants = fits.at(foldOf(measured));
        const double factor = calibrationOn(measured, constants);
        for (TrainingRow other : rows) {
            if (other.id != measured.id && other.setup.model == measured.setup.model &&
                other.stack == measured.stack && other.cluster.gpu == measured.cluster.gpu &&
                !isSuperseded(other)) {
                other.setup.calibration = factor;
                summary.add("step, model left out, calibrated on one run", other.predictedSeconds(constants),
                            *other.measuredSeconds);
            }
        }
    }
}

} // namespace

void fitTraining(const QString& folder) {
    std::vector<TrainingRow> rows = readTrainingRuns(folder + "/training.csv").rows;
    const size_t older = rows.size();
    std::ranges::copy(readTrainingRuns(folder + "/training_2026.csv").rows, std::back_inserter(rows));

    Fitting<TrainingConstants> byModel{trainingUnknowns(), 0.07};
    Fitting<TrainingConstants> byStack = byModel;
    for (const TrainingRow& row : rows) {
        // A long sweep of one model says less than as many different models.
        const auto alike = std::ranges::count_if(rows, [&](const TrainingRow& other) {
            return other.model == row.model && other.stack == row.stack &&
                   other.cluster.gpu == row.cluster.gpu && isSuperseded(other) == isSuperseded(row);
        });
        Observation<TrainingConstants> observation{
            foldOf(row), trustIn(row) / std::sqrt(alike), *row.measuredSeconds,
            [&row](const TrainingConstants& constants) { return row.predictedSeconds(constants); }};
        byModel.observations.push_back(observation);
        observation.fold = row.stack;
        byStack.observations.push_back(observation);
    }
    byModel.printConstants();

    const auto withoutModel = byModel.crossValidate();
    const auto withoutStack = byStack.crossValidate();
    ErrorSummary summary;
    for (size_t index = 0; index < rows.size(); ++index) {
        const TrainingRow& row = rows[index];
        const double measured = *row.measuredSeconds;
        const double unseen = row.predictedSeconds(withoutModel.at(foldOf(row)));
        const QString set = index < older ? "older" : (isSuperseded(row) ? "2026, superseded" : "2026");
        summary.add(set + ": step, built-in constants", row.predictedSeconds(), measured);
        summary.add(set + ": step, model left out", unseen, measured);
        if (!isSuperseded(row)) {
            summary.add("step, model left out: " +
                            QString(row.setup.model.hasExperts() ? "experts" : "dense"),
                        unseen, measured);
            summary.add("step, stack left out", row.predictedSeconds(withoutStack.at(row.stack)), measured);
        }
        if (row.cluster.gpu.isAmd()) {
            summary.add("step, model left out: AMD", unseen, measured);
        }
        if (row.setup.method == TrainingMethod::Lora) {
            summary.add("step, model left out: LoRA", unseen, measured);
        }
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
