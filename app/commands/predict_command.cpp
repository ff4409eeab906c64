#include "app/commands/command.h"
#include "app/commands/output.h"
#include "app/commands/table_flags.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/measurements/run_tables.h"
#include "core/performance/accuracy.h"

namespace waterline {
namespace {

struct Predictions {
    QJsonArray runs;
    QList<QStringList> rows;
    QStringList warnings;
};

/// The prediction, the measurement and the error.
QStringList besideMeasured(double predicted, std::optional<double> measured) {
    return {formatSignificant(predicted), measured ? formatSignificant(*measured) : QString(),
            measured ? formatPercent(predicted / *measured - 1, 1) : QString()};
}

Predictions predictTraining(const RunTable<TrainingRow>& table) {
    Predictions predictions{
        .rows = {{Tr::tr("Run"), Tr::tr("Step (s)"), Tr::tr("Measured"), Tr::tr("Error", "of a prediction")}},
        .warnings = table.warnings};
    for (const TrainingRow& row : table.rows) {
        const double seconds = row.predictedSeconds();
        predictions.runs << QJsonObject{
            {"id", row.id},
            {"step_seconds", seconds},
            {"tokens_per_second_per_gpu", row.tokensPerGpu() / seconds},
            {"likely_error", stepAccuracyOf(row.setup, row.cluster.gpu).nineInTen}};
        predictions.rows << QStringList{row.id} + besideMeasured(seconds, row.measuredSeconds);
    }
    return predictions;
}

Predictions predictInference(const RunTable<InferenceRow>& table) {
    Predictions predictions{.rows = {{Tr::tr("Run"), Tr::tr("Output tokens a second"), Tr::tr("Measured"),
                                      Tr::tr("Error", "of a prediction"), Tr::tr("ms a token"),
                                      Tr::tr("Measured"), Tr::tr("Error", "of a prediction")}},
                            .warnings = table.warnings};
    for (const InferenceRow& row : table.rows) {
        const ServingPoint point = row.predicted();
        const double msPerToken = point.secondsPerOutputToken * 1000;
        predictions.runs << QJsonObject{
            {"id", row.id},
            {"output_tokens_per_second", point.outputTokensPerSecond},
            {"ms_per_output_token", msPerToken},
            {"ms_to_first_token", point.secondsToFirstToken * 1000},
            {"likely_error", throughputAccuracyOf(row.setup, row.node.gpu).nineInTen}};
        predictions.rows << QStringList{row.id} +
                                besideMeasured(point.outputTokensPerSecond, row.measuredTokensPerSecond) +
                                besideMeasured(msPerToken, row.measuredMsPerToken);
    }
    return predictions;
}

void runPredict(const QCommandLineParser& parser) {
    const QString kind = parser.positionalArguments().at(0);
    const QString path = parser.positionalArguments().at(1);
    if (kind != "training" && kind != "inference") {
        throw InputError(Tr::tr("“%1” is neither “training” nor “inference”.").arg(kind));
    }
    const TableOptions options = tableOptionsFrom(parser);
    const Predictions predictions = kind == "training" ? predictTraining(readTrainingRuns(path, options))
                                                       : predictInference(readInferenceRuns(path, options));
    for (const QString& warning : predictions.warnings) {
        printMessage(warning);
    }
    if (wantsJson(parser)) {
        printJson(QJsonObject{{"runs", predictions.runs}});
    } else {
        printTable(predictions.rows);
    }
}

} // namespace

Command predictCommand() {
    return {.name = "predict",
            .summary = Tr::tr("Predict step times, or throughput and latency, for a table of runs."),
            .arguments = {"training|inference", "RUNS.csv"},
            .options = {decimalFlag()},
            .run = runPredict};
}

} // namespace waterline
