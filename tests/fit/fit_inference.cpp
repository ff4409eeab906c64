#include "core/io/measurements/run_tables.h"
#include "tests/fit/fitting.h"

#include <algorithm>

namespace waterline {

namespace {

std::vector<Unknown<InferenceConstants>> inferenceUnknowns() {
    using Constants = InferenceConstants;
    return {UNKNOWN(hopperEfficiency, 0.75, 5),
            UNKNOWN(blackwellEfficiency, 0.7, 5),
            UNKNOWN(cardEfficiency, 0.65, 5),
            UNKNOWN(amdEfficiency, 0.7, 5),
            UNKNOWN(fp8Efficiency, 0.9, 5),
            UNKNOWN(fp4Efficiency, 0.75, 5),
            UNKNOWN(expertEfficiency, 0.7, 3),
            UNKNOWN(attentionEfficiency, 0.6, 3),
            UNKNOWN(weightReadEfficiency, 0.85, 10),
            UNKNOWN(fp8ExpertFactor, 0.8, 2),
            UNKNOWN(earlierExpertFactor, 0.8, 2),
            UNKNOWN(expertBufferShare, 0.08, 2),
            UNKNOWN(cacheReadEfficiency, 0.85, 10),
            UNKNOWN(amdReadFactor, 0.8, 5),
            UNKNOWN(unpackingFactor, 0.8, 5),
            UNKNOWN(activationPasses, 1.5),
            UNKNOWN(routingPasses, 2),
            UNKNOWN(routingSpread, 0.85, 3),
            UNKNOWN(tensorTrafficFactor, 1.25),
            UNKNOWN(expertTrafficFactor, 1.5),
            UNKNOWN(exchangeSeconds, 5e-6),
            UNKNOWN(fabricExchangeSeconds, 3e-5),
            UNKNOWN(stepSeconds, 5e-4),
            UNKNOWN(sequenceSeconds, 1e-5),
            UNKNOWN(layerSeconds, 4e-5),
            UNKNOWN(expertLayerSeconds, 2e-5),
            UNKNOWN(latentLayerSeconds, 3e-5),
            UNKNOWN(sparseLayerSeconds, 5e-5),
            UNKNOWN(vllmOverhead, 1.2),
            UNKNOWN(sglangOverhead, 1.1),
            UNKNOWN(cdna3Overhead, 2),

            UNKNOWN(pipelineImbalance, 0.1),
            UNKNOWN(attentionImbalance, 0.1),
            UNKNOWN(prefillLayerSeconds, 5e-4),
            UNKNOWN(prefillInterference, 0.85, 5),

            UNKNOWN(narrowExpertWidth, 200),
            UNKNOWN(groupWait, 0.1),
            UNKNOWN(promptsInPass, 2),
            UNKNOWN(draftSeconds, 1e-3),
            UNKNOWN(handoverSeconds, 0.3),
            UNKNOWN(checkedTokens, 3, 3),
            UNKNOWN(acceptedTokens, 2, 3)};
}

/// Models of one shape are left out together.
QString servedFoldOf(const InferenceRow& row) {
    return QString::number(row.setup.model.parameters() / 1e9, 'f', 0) + 'B';
}

using Measure = double (*)(const ServingPoint&);

double throughputIn(const ServingPoint& point) {
    return point.outputTokensPerSecond;
}

double tokenMsIn(const ServingPoint& point) {
    return point.secondsPerOutputToken * 1000;
}

} // namespace

void fitInference(const QString& folder) {
    std::vector<InferenceRow> rows = readInferenceRuns(folder + "/inference.csv").rows;
    const size_t older = rows.size();
    std::ranges::copy(readInferenceRuns(folder + "/inference_2026.csv").rows, std::back_inserter(rows));

    Fitting<InferenceConstants> fitting{inferenceUnknowns(), 0.1};
    std::vector<std::pair<size_t, QString>> subjects;
    for (size_t index = 0; index < rows.size(); ++index) {
        const InferenceRow& row = rows[index];
        // A long sweep of one model on one GPU says less than as many different ones.
        const auto alike = std::ranges::count_if(rows, [&](const InferenceRow& other) {
            return other.setup.model == row.setup.model && other.node.gpu.name == row.node.gpu.name &&
                   other.concurrency.has_value() == row.concurrency.has_value();
        });
        const double trust = row.flags.contains("doubtful") ? 0 : (row.flags.isEmpty() ? 1 : 0.3);
        const double weight = trust / std::sqrt(alike) * (index < older && !row.concurrency ? 4 : 1);
        const auto observe = [&](const QString& what, std::optional<double> measured, Measure measure,
                                 double share) {
            if (measured) {
                fitting.observations.push_back({servedFoldOf(row), weight * share, *measured,
                                                [&row, measure](const InferenceConstants& constants) {
                                                    return measure(row.predicted(constants));
                                                }});
                subjects.emplace_back(index, (index < older ? "older: " : "2026: ") + what);
            }
        };
        observe("throughput", row.measuredTokensPerSecond, throughputIn, row.measuredMsPerToken ? 0.5 : 1);
        observe("time for a token", row.measuredMsPerToken, tokenMsIn, 0.5);
    }
    fitting.printConstants();
    const auto fits = fitting.crossValidate();
    ErrorSummary summary;
    for (size_t index = 0; index < subjects.size(); ++index) {
        const auto& observation = fitting.observations[index];
        const auto& [place, what] = subjects[index];
        const InferenceRow& row = rows[place];
        const double unseen = observation.predict(fits.at(observation.fold));
        summary.add(what + ", built-in constants", observation.predict({}), observation.measured);
        summary.add(what + ", model left out", unseen, observation.measured);
        if (place >= older && row.flags.isEmpty()) {
            summary.add(what + ", no flag, model left out", unseen, observation.measured);
        }
        const QString kind = row.setup.model.hasExperts() ? "experts: " : "dense: ";
        summary.add(kind + what.section(": ", 1) + ", model left out", unseen, observation.measured);
        if (!what.endsWith("throughput") && row.measuredMsToFirstToken) {
            summary.add("first token, model left out",
                        row.predicted(fits.at(observation.fold)).secondsToFirstToken * 1000,
                        *row.measuredMsToFirstToken);
        }
    }
    summary.print();
}

} // namespace waterline
