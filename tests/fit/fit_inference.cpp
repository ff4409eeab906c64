#include "core/io/measurements/run_tables.h"
#include "tests/fit/fitting.h"

namespace waterline {

void fitInference(const QString& path) {
    using Constants = InferenceConstants;
    Fitting<Constants> fitting{
        {UNKNOWN(hopperEfficiency, 0.75, 5), UNKNOWN(blackwellEfficiency, 0.7, 5),
         UNKNOWN(fp8Efficiency, 0.9, 5), UNKNOWN(fp4Efficiency, 0.75, 5), UNKNOWN(attentionEfficiency, 0.5),
         UNKNOWN(weightReadEfficiency, 0.85, 5), UNKNOWN(cacheReadEfficiency, 0.85, 5),
         UNKNOWN(activationPasses, 1.5), UNKNOWN(tensorTrafficFactor, 1.25), UNKNOWN(stepSeconds, 5e-4),
         UNKNOWN(layerSeconds, 4e-5), UNKNOWN(sequenceSeconds, 1e-5), UNKNOWN(allReduceSeconds, 5e-6),
         UNKNOWN(vllmOverhead, 1.2), UNKNOWN(prefillInterference, 0.85, 5), UNKNOWN(sglangInterference, 0.6)},
        0.1};
    std::vector<InferenceRow> rows = readInferenceRuns(path).rows;
    std::erase_if(rows, [](const InferenceRow& row) {
        return !(row.concurrency ? row.measuredMsPerToken : row.measuredTokensPerSecond);
    });
    for (const InferenceRow& row : rows) {
        // Models of one shape are one fold. The few saturated runs weigh about as much as all the others.
        fitting.observations.push_back(
            {QString::number(row.setup.model.parameters()), row.concurrency ? 0.05 : 1,
             row.concurrency ? *row.measuredMsPerToken : *row.measuredTokensPerSecond,
             [&row](const Constants& constants) {
                 const ServingPoint point = row.predicted(constants);
                 return row.concurrency ? point.secondsPerOutputToken * 1000 : point.outputTokensPerSecond;
             }});
    }
    fitting.printConstants();
    const auto fits = fitting.crossValidate();
    ErrorSummary summary;
    for (size_t index = 0; index < rows.size(); ++index) {
        const auto& observation = fitting.observations[index];
        const QString kind = rows[index].concurrency ? "time for a token" : "saturated throughput";
        summary.add(kind + ", built-in constants", observation.predict({}), observation.measured);
        summary.add(kind + ", model left out", observation.predict(fits.at(observation.fold)),
                    observation.measured);
    }
    summary.print();
}

} // namespace waterline
