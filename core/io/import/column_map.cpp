#include "core/io/import/column_map.h"

#include "core/base/tr.h"
#include "core/io/import/column_guess.h"

#include <QRegularExpression>

#include <algorithm>

namespace waterline {
namespace {

/// The names of a format's own columns, the best first.
QMap<ColumnRole, QStringList> fixedColumnNames(ImportFormat format) {
    using enum ColumnRole;
    switch (format) {
    case ImportFormat::Slurm:
        return {{Start, {"Start", "time.start"}},
                {End, {"End", "time.end"}},
                {Duration, {"ElapsedRaw", "Elapsed", "time.elapsed"}},
                {Gpus, {"AllocTRES", "tres.allocated", "AllocGRES", "ReqTRES"}},
                {Id, {"JobIDRaw", "JobID"}}};
    case ImportFormat::Focus:
        return {{Start, {"ChargePeriodStart"}},
                {End, {"ChargePeriodEnd"}},
                {Cost, {"BilledCost"}},
                {Quantity, {"ConsumedQuantity", "UsageQuantity", "PricingQuantity"}},
                {Description, {"ChargeDescription"}}};
    case ImportFormat::AwsCur:
        return {{Start, {"lineItem/UsageStartDate"}},
                {End, {"lineItem/UsageEndDate"}},
                {Cost, {"lineItem/UnblendedCost", "lineItem/NetUnblendedCost"}},
                {Quantity, {"lineItem/UsageAmount"}},
                {Description, {"lineItem/UsageType", "product/usagetype"}}};
    case ImportFormat::AzureCost:
        return {
            {Start, {"Date", "UsageDate", "UsageDateTime", "BillingMonth"}},
            {Cost, {"CostInBillingCurrency", "Cost", "PreTaxCost", "ExtendedCost", "CostInUsd", "CostUSD"}},
            {Quantity, {"Quantity", "UsageQuantity", "ConsumedQuantity"}},
            {Description,
             {"MeterName", "Meter", "ProductName", "Product", "MeterSubCategory", "ServiceTier"}}};
    case ImportFormat::GoogleCost:
        return {{Start, {"usage_start_time", "Usage start date", "Date", "Month"}},
                {End, {"usage_end_time", "Usage end date"}},
                {Cost, {"Unrounded subtotal", "Subtotal", "Unrounded cost", "Cost"}},
                {Quantity, {"Usage amount", "usage.amount_in_pricing_units"}},
                {Description, {"SKU description"}}};
    case ImportFormat::OracleCost:
        return {{Start, {"lineItem/intervalUsageStart"}},
                {End, {"lineItem/intervalUsageEnd"}},
                {Cost, {"cost/myCost"}},
                {Quantity, {"usage/billedQuantity"}},
                {Description, {"product/Description"}}};
    case ImportFormat::CostExplorer:
        return {{Start, {"Date"}}, {Cost, {"Total costs", "Total cost"}}};
    default:
        return {};
    }
}

int correctedColumn(const TableReader& table, const QString& name) {
    if (name.isEmpty()) {
        return -1;
    }
    const qsizetype exact = table.headers().indexOf(name);
    const int column = exact >= 0 ? static_cast<int>(exact) : table.column({name});
    if (column >= 0) {
        return column;
    }
    if (const int number = name.toInt(); number >= 1 && number <= table.headers().size()) {
        return number - 1;
    }
    throw NotATable(table.name(),
                    Tr::tr("There is no column “%1”. The columns are: %2.").arg(name, listedHeaders(table)));
}

} // namespace

QList<ColumnRole> rolesOf(ImportFormat format) {
    using enum ColumnRole;
    switch (format) {
    case ImportFormat::NvidiaSmi:
    case ImportFormat::AmdSmi:
    case ImportFormat::GpuActivity:
        return {Time, Clock, Host, Device, Utilization, Memory, GpuType};
    case ImportFormat::Grafana:
    case ImportFormat::Wandb:
        return {Time, Host};
    case ImportFormat::GpuCounts:
        return {Time, Clock, Gpus, GpuHours, Nodes, Group, GpuType};
    case ImportFormat::Pbs:
    case ImportFormat::Kubernetes:
    case ImportFormat::Sreport:
    case ImportFormat::Jobs:
        return {Start, Clock, End, Duration, Gpus, Nodes, Id, GpuType, Group};
    case ImportFormat::Requests:
        return {Time, Clock, InputTokens, OutputTokens, Requests, Id};
    default:
        return fixedColumnNames(format).keys();
    }
}

ColumnMap mapColumns(const TableReader& table, ImportFormat format,
                     const QMap<ColumnRole, QString>& corrections) {
    const QMap<ColumnRole, QStringList> fixed = fixedColumnNames(format);
    const ColumnMap guessed = fixed.isEmpty() ? guessColumns(table.head(), format) : ColumnMap();
    ColumnMap map;
    for (const ColumnRole role : rolesOf(format)) {
        if (corrections.contains(role)) {
            map.columns[role] = correctedColumn(table, corrections[role]);
            continue;
        }
        map.columns[role] = fixed.isEmpty() ? guessed[role] : table.column(fixed[role]);
        if (guessed.rivals.contains(role)) {
            map.rivals[role] = guessed.rivals[role];
        }
        if (guessed.doubts.contains(role)) {
            map.doubts[role] = guessed.doubts[role];
        }
    }
    // A column that the user has given a role keeps no other.
    for (const ColumnRole role : map.columns.keys()) {
        const auto isGivenAway = [&](ColumnRole given) {
            return given != role && map.has(given) && map[given] == map[role];
        };
        if (!corrections.contains(role) && std::ranges::any_of(corrections.keys(), isGivenAway)) {
            map.columns[role] = -1;
        }
    }
    // A count and GPU-hours are two ways to say one thing, and the user's choice wins.
    if (map.has(ColumnRole::GpuHours) && corrections.contains(ColumnRole::GpuHours) &&
        !corrections.contains(ColumnRole::Gpus)) {
        map.columns[ColumnRole::Gpus] = -1;
        map.doubts.remove(ColumnRole::Gpus);
        map.rivals.remove(ColumnRole::Gpus);
    }
    return map;
}

void requireColumn(const TableReader& table, const ColumnMap& map, const QList<ColumnRole>& anyOf) {
    if (std::ranges::none_of(anyOf, [&](ColumnRole role) { return map.has(role); })) {
        throw AmbiguousInput(Question::Columns,
                             Tr::tr("%1: no column was recognised as “%2”. The columns are: %3.")
                                 .arg(table.name(), roleLabel(anyOf.front()), listedHeaders(table)),
                             "--column " + roleKey(anyOf.front()) + "=NAME");
    }
}

bool isKnownImportColumn(const QString& name) {
    static const QRegularExpression known(
        "^(time|timestamp|date|datetime|hour|day|start|end|starttime|endtime|duration|elapsed|jobid|"
        "alloctres|gpus?|"
        "numgpus?|gpucount|gpusinuse|utilizationgpu|billedcost|effectivecost|chargeperiodstart|lineitem.*|"
        "metercategory|skudescription|totalcosts|quantity|cost|(input|output|prompt|completion|context|"
        "generated)tokens|provider|price)"
        "$");
    return known.match(columnKey(name)).hasMatch();
}

} // namespace waterline
