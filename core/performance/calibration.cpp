#include "core/performance/calibration.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/memo.h"
#include "core/base/tr.h"
#include "core/performance/serving_plan.h"
#include "core/performance/training_run.h"

#include <cmath>
#include <tuple>

namespace waterline {
namespace {

constexpr double leastCalibration = 1.0 / 3;
constexpr double mostCalibration = 10;

[[noreturn]] void refuseMeasurement(double measured, double predicted) {
    throw InputError(
        Tr::tr("The measured run gives %1 tokens a second where about %2 were expected. That is too far "
               "apart to calibrate: check the model, the GPUs, and that the figure is for all of them.")
            .arg(formatSignificant(measured, 3), formatSignificant(predicted, 3)));
}

double solveCalibration(TrainingSetup setup, const Cluster& cluster, double tokensPerSecond) {
    const auto rateAt = [&](double factor) {
        setup.calibration = factor;
        const auto plan = searchLayouts(setup, cluster).fastest;
        if (!plan) {
            throw InputError(Tr::tr("Measured run: %1").arg(explainMisfit(TrainingTask{setup}, cluster)));
        }
        return plan->tokensPerSecond;
    };
    double low = leastCalibration;
    double high = mostCalibration;
    if (tokensPerSecond > rateAt(low) || tokensPerSecond < rateAt(high)) {
        refuseMeasurement(tokensPerSecond, rateAt(1));
    }
    while (high / low > 1.0001) {
        const double middle = std::sqrt(low * high);
        (rateAt(middle) > tokensPerSecond ? low : high) = middle;
    }
    return low;
}

} // namespace

double trainingCalibration(const TrainingSetup& setup, const Cluster& cluster, double tokensPerSecond) {
    static Memo<std::tuple<TrainingSetup, Cluster, double>, double> factors(16);
    return factors.get({setup, cluster, tokensPerSecond},
                       [&] { return solveCalibration(setup, cluster, tokensPerSecond); });
}

double servingCalibration(const ServingSetup& setup, const Cluster& replica, double outputTokensPerSecond,
                          std::optional<int> concurrency) {
    // How the GPUs were used is not known, so it is taken to be the best way.
    double predicted = 0;
    try {
        for (const ReplicaLayout& layout : replicaLayouts(setup, replica, {.tensor = replica.gpus})) {
            const Replica model(setup, replica, layout);
            predicted = std::max(
                predicted, (concurrency ? model.at(*concurrency) : model.saturated()).outputTokensPerSecond);
        }
    } catch (const InputError& error) {
        throw InputError(Tr::tr("Measured run: %1").arg(error.message()));
    }
    const double factor = setup.calibration * predicted / outputTokensPerSecond;
    if (factor < leastCalibration || factor > mostCalibration) {
        refuseMeasurement(outputTokensPerSecond, predicted);
    }
    return factor;
}

} // namespace waterline
