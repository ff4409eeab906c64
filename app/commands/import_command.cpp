#include "app/commands/command.h"
#include "app/commands/model_import.h"
#include "app/commands/output.h"
#include "app/commands/table_flags.h"
#include "core/base/tr.h"
#include "core/io/import/import_tables.h"
#include "core/io/import/importer.h"
#include "core/io/measurements/model_config.h"
#include "core/io/table/table_limits.h"

#include <algorithm>

#include <QJsonArray>
#include <algorithm>

namespace waterline {
namespace {

QStringList importFormatKeys() {
    QStringList keys;
    std::ranges::transform(importFormats(), std::back_inserter(keys), &FormatInfo::key);
    return keys;
}

QMap<ColumnRole, QString> columnFlags(const QCommandLineParser& parser) {
    QMap<ColumnRole, QString> columns;
    for (const QString& given : parser.values("column")) {
        const auto role = roleFromKey(given.section('=', 0, 0));
        if (!role || !given.contains('=')) {
            throw InputError(Tr::tr("--%1 cannot be “%2”. Choose from: %3.")
                                 .arg("column", given, roleKeys().join("=NAME, ") + "=NAME"));
        }
        columns[*role] = given.section('=', 1);
    }
    return columns;
}

QMap<QString, double> instanceFlags(const QCommandLineParser& parser) {
    QMap<QString, double> instances;
    for (const QString& given : parser.values("instance")) {
        bool isNumber = false;
        const QString name = given.section('=', 0, -2).trimmed();
        const double gpus = given.section('=', -1).toDouble(&isNumber);
        if (name.isEmpty() || !isNumber || !(gpus >= 0 && gpus <= 1000)) {
            throw InputError(
                Tr::tr("--instance needs a type and its number of GPUs, such as p5.48xlarge=8, not “%1”.")
                    .arg(given));
        }
        instances[name] = gpus;
    }
    return instances;
}

} // namespace

ImportOptions importOptionsFrom(const QCommandLineParser& parser) {
    QMap<QString, QString> answers;
    for (const QString& given : parser.values("answer")) {
        if (!given.contains('=')) {
            throw InputError(
                Tr::tr("--answer needs a question's key and its answer, such as gaps=idle, not “%1”.")
                    .arg(given));
        }
        answers[given.section('=', 0, -2)] = given.section('=', -1);
    }
    ImportOptions options{.table = tableOptionsFrom(parser),
                          .columns = columnFlags(parser),
                          .instanceGpus = instanceFlags(parser),
                          .currency = parser.value("currency").toUpper(),
                          .part = parser.value("part"),
                          .answers = answers};
    if (const auto format = flagChoice(parser, "format", importFormatKeys())) {
        options.format = importFormats()[static_cast<std::size_t>(*format)].format;
    }
    if (const auto scale = flagChoice(parser, "scale", {"percent", "fraction"})) {
        options.activityScale = *scale == 0 ? ActivityScale::Percent : ActivityScale::Fraction;
    }
    return options;
}

namespace {

QJsonValue amountOrNull(const std::optional<Money>& money) {
    return money ? QJsonValue(money->amount) : QJsonValue();
}

QJsonObject billJson(const BillTotals& bill) {
    QJsonArray instances;
    for (const InstanceUse& use : bill.instances) {
        instances << QJsonObject{{"instance", use.instance},
                                 {"gpus", use.gpusEach ? QJsonValue(*use.gpusEach) : QJsonValue()},
                                 {"hours", use.hours},
                                 {"cost", use.cost.amount}};
    }
    QJsonArray others;
    for (const OtherCharge& other : bill.largestOthers) {
        others << QJsonObject{{"charge", other.label}, {"cost", other.cost.amount}};
    }
    QJsonArray commitments;
    for (const RunningCommitment& each : bill.commitments) {
        commitments << QJsonObject{{"gpu", each.gpu},
                                   {"gpus", each.gpus},
                                   {"rate_per_gpu_hour", each.ratePerGpuHour.amount},
                                   {"last_day", each.lastDay.isValid()
                                                    ? QJsonValue(each.lastDay.toString(Qt::ISODate))
                                                    : QJsonValue()}};
    }
    return {{"currency", bill.currency.isEmpty() ? QJsonValue() : bill.currency},
            {"billed_cost", bill.billedCost.amount},
            {"gpu_hours", bill.gpuHours},
            {"gpu_cost", bill.gpuCost.amount},
            {"rate_per_gpu_hour", amountOrNull(bill.rate())},
            {"rate_with_unused_per_gpu_hour", amountOrNull(bill.rateWithUnused())},
            {"unused_commitment", bill.unusedCommitment.amount},
            {"egress_cost", bill.egressCost.amount},
            {"storage_cost", bill.storageCost.amount},
            {"gpu_cost_without_hours", bill.gpuCostWithoutHours.amount},
            {"other_cost", bill.otherCost.amount},
            {"paid_for_other_periods", bill.paidForOtherPeriods().amount},
            {"largest_other", others},
            {"commitments", commitments},
            {"instances", instances}};
}

QJsonObject importedOffersJson(const std::vector<Offer>& offers) {
    QJsonArray list;
    for (const Offer& offer : offers) {
        list << QJsonObject{{"id", offer.id},
                            {"kind", offerKindKey(offer.kind)},
                            {"gpu", offer.gpu},
                            {"gpus_per_node", offer.gpusPerNode},
                            {"currency", offer.currency},
                            {"price", amountOrNull(offer.price)},
                            {"spot_price", amountOrNull(offer.spotPrice)}};
    }
    return {{"offers", list}};
}

QJsonObject importTotalsJson(const ImportResult& result) {
    if (result.bill) {
        return billJson(*result.bill);
    }
    if (const auto& activity = result.activity) {
        return {{"gpus", activity->gpus},
                {"mean_utilization", activity->meanUtilization},
                {"peak_memory_gib",
                 activity->peakMemoryGib ? QJsonValue(*activity->peakMemoryGib) : QJsonValue()}};
    }
    if (const auto& requests = result.requests) {
        return {{"requests", requests->countsRequests ? QJsonValue(requests->requests) : QJsonValue()},
                {"input_tokens", requests->inputTokens},
                {"output_tokens", requests->outputTokens}};
    }
    if (result.kind() == ImportKind::Offers) {
        return importedOffersJson(result.offers);
    }
    return {{"gpu_hours", result.hours.total()}, {"peak_gpus", result.hours.peak()}};
}

void printImport(const ImportResult& result) {
    if (result.kind() == ImportKind::Offers) {
        printTable(importedOffersTable(result.offers));
    } else {
        printTable(importTotalsTable(result));
    }
    for (Table table : {result.bill ? billSplitTable(*result.bill) : Table(),
                        result.bill ? billInstancesTable(*result.bill) : Table(),
                        result.bill ? billCommitmentsTable(*result.bill) : Table(),
                        usagePartsTable(result, &UsagePart::gpu), usagePartsTable(result, &UsagePart::team),
                        importGapsTable(result), skippedRowsTable(result)}) {
        constexpr std::size_t mostRows = 20;
        if (table.rows.size() > mostRows) {
            table.rows.resize(mostRows);
            table.note = Tr::tr("Only the first %1 are listed.").arg(mostRows);
        }
        if (!table.rows.empty()) {
            printLine();
            printTable(table);
        }
    }
    for (const QString& warning : result.warnings) {
        printMessage(Tr::tr("Warning: %1").arg(warning));
    }
}

void runImport(const QCommandLineParser& parser) {
    if (const QStringList files = parser.positionalArguments();
        files.size() == 1 && !parser.isSet("format") && isModelConfig(files.first())) {
        printModelConfig(files.first(), wantsJson(parser));
        return;
    }
    const ImportResult result = importFiles(parser.positionalArguments(), importOptionsFrom(parser));
    if (!wantsJson(parser)) {
        printImport(result);
        return;
    }
    QJsonObject json = importTotalsJson(result);
    json["format"] = formatInfo(result.format).key;
    QJsonArray parts;
    for (const UsagePart& part : result.parts) {
        QJsonObject entry{{"gpu", part.gpu}, {"team", part.team}, {"gpu_hours", part.hours.total()}};
        if (result.bill) {
            entry["gpu_cost"] = part.cost.amount;
        }
        parts << entry;
    }
    json["parts"] = parts;
    json["gpu"] = result.gpuModel.isEmpty() ? QJsonValue() : result.gpuModel;
    json["skipped_rows"] = result.skippedCount;
    json["warnings"] = QJsonArray::fromStringList(result.warnings);
    printJson(json);
}

} // namespace

Command importCommand() {
    const QList<QCommandLineOption> own{
        decimalFlag(),
        {"format", Tr::tr("The format, if it is not recognised: %1.").arg(importFormatKeys().join(", ")),
         "FORMAT"},
        {"column", Tr::tr("Gives a column a role, such as gpus=running. May be repeated."), "ROLE=NAME"},
        {"scale", Tr::tr("Whether utilization runs to 100 or to 1."), "percent|fraction"},
        {"instance", Tr::tr("The GPUs of an instance type in a bill. May be repeated."), "TYPE=GPUS"},
        {"currency", Tr::tr("The currency to read of a bill that has several."), "CODE"},
        {"answer", Tr::tr("Answers a question that a file raised, such as gaps=idle. May be repeated."),
         "KEY=VALUE"},
        {"part", Tr::tr("The one sheet of a workbook, or file of an archive, to read."), "NAME"}};
    return {.name = "import",
            .summary = Tr::tr("Read usage logs, bills and price lists, and show their totals."),
            .arguments = {"FILE..."},
            .options = timeFlags() + own,
            .run = runImport};
}

} // namespace waterline
