#include "app/commands/command.h"
#include "app/commands/import_flags.h"
#include "app/commands/output.h"
#include "core/base/tr.h"
#include "core/inputs/validation.h"
#include "core/io/import/hourly_usage.h"
#include "core/io/import/importer.h"
#include "core/wording/forecast_text.h"

#include <QCommandLineOption>
#include <QDateTime>

namespace waterline {
namespace {

QJsonObject forecastJson(const Outlook& outlook, int months, const QStringList& warnings) {
    QJsonArray coming;
    for (int month = 0; month < months; ++month) {
        coming.append(QJsonObject{{"mean_gpus", outlook.forecast.meanGpus(month)},
                                  {"low", outlook.forecast.lowGpus(month)},
                                  {"high", outlook.forecast.highGpus(month)}});
    }
    QJsonArray trials;
    for (const Trial& trial : outlook.trackRecord().trials) {
        trials.append(QJsonObject{{"months_ago", trial.monthsAgo},
                                  {"months", trial.months},
                                  {"committed_gpus", trial.committedGpus},
                                  {"best_gpus", trial.bestGpus},
                                  {"over_best", trial.overBest.fraction},
                                  {"under_on_demand", trial.underOnDemand.fraction}});
    }
    return {{"months", coming}, {"track_record", trials}, {"warnings", QJsonArray::fromStringList(warnings)}};
}

void runForecast(const QCommandLineParser& parser) {
    const auto months = static_cast<int>(wholeOption(parser, "months", 1, maxHorizonMonths));
    const ImportResult result = importFiles(parser.positionalArguments(), importOptionsFrom(parser));
    if (result.kind() == ImportKind::Offers || result.requests) {
        throw InputError(Tr::tr("A forecast needs a history of GPUs in use: a usage log or a bill."));
    }
    const std::vector<double> hours = result.hours.filled();
    const Outlook outlook{{hours.begin(), hours.end()}, Forecast(hours)};
    QStringList warnings = result.warnings;
    if (outlook.trackRecord().grade != TrackRecord::Grade::Good) {
        warnings << describeWeakHistory(outlook, true);
    }
    if (wantsJson(parser)) {
        printJson(forecastJson(outlook, months, warnings));
        return;
    }
    const QDate last = result.isRelative ? QDate()
                                         : QDateTime::fromString(firstHourOf(result), Qt::ISODate)
                                               .addSecs(std::ssize(hours) * 3600 + 14 * 86'400L)
                                               .date();
    printTable(forecastTable(outlook.forecast, Timeline(last.toString("yyyy-MM"), 1, months), months));
    if (const Table record = trackRecordTable(outlook.trackRecord()); !record.rows.empty()) {
        printLine();
        printTable(record);
    }
    for (const QString& warning : std::as_const(warnings)) {
        printMessage(Tr::tr("Warning: %1").arg(warning));
    }
}

} // namespace

Command forecastCommand() {
    return {.name = "forecast",
            .summary = Tr::tr(
                "Forecast each coming month from a usage log or a bill, with its range and track record."),
            .arguments = {"FILE..."},
            .options = importCommand().options
                       << QCommandLineOption("months", Tr::tr("How many months to forecast."), "N", "12"),
            .run = runForecast};
}

} // namespace waterline
