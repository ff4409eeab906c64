#include "core/io/import/format_detection.h"

#include "core/base/tr.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/formats.h"
#include "core/io/import/price_list_format.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace waterline {
namespace {

bool namesOneGpu(const QString& legend) {
    static const QRegularExpression pattern(R"(gpu[ _:=#"-]*\d|DCGM_FI_|GPU-[0-9a-f]{4}|nvidia\d)",
                                            QRegularExpression::CaseInsensitiveOption);
    return legend.contains(pattern);
}

bool firstRowsContain(const TableHead& head, std::string_view word) {
    return std::ranges::any_of(head.sample, [word](const SampleRow& row) {
        return std::ranges::any_of(row.cells,
                                   [word](const std::string& cell) { return containsWord(cell, word); });
    });
}

bool hasNvidiaSmiTimes(const TableHead& head) {
    static const QRegularExpression time(R"(^\d{4}/\d\d/\d\d \d\d:\d\d:\d\d\.\d{3}$)");
    return decodedCell(head.sample.front().cell(0)).contains(time);
}

/// Grafana's "series as rows": Series, Time, Value.
bool hasSeriesAsRows(const TableReader& table) {
    const int series = table.column({"Series", "Metric"});
    return series >= 0 && table.column({"Value"}) >= 0 && !table.head().sample.empty() &&
           namesOneGpu(decodedCell(table.head().sample.front().cell(series)));
}

std::optional<ImportFormat> formatOfFixedColumns(const TableReader& table) {
    const auto has = [&](const QStringList& names) { return table.column(names) >= 0; };
    if (has({"BilledCost", "EffectiveCost"}) &&
        has({"ChargePeriodStart", "ChargeCategory", "BillingPeriodStart"})) {
        return ImportFormat::Focus;
    }
    if (has({"lineItem/LineItemType", "lineItem/UnblendedCost", "lineItem/UsageStartDate"})) {
        return ImportFormat::AwsCur;
    }
    if (has({"MeterCategory", "MeterName", "MeterId", "CostInBillingCurrency", "PreTaxCost"}) ||
        (has({"CostUSD", "AdditionalInfo"}) &&
         has({"UsageDate", "BillingMonth", "Meter", "ResourceGroupName"}))) {
        return ImportFormat::AzureCost;
    }
    if (has({"lineItem/intervalUsageStart"})) {
        return ImportFormat::OracleCost;
    }
    if (has({"SKU description"}) && has({"Service description", "Usage unit", "usage_start_time"})) {
        return ImportFormat::GoogleCost;
    }
    if (const int total = table.column({"Total costs", "Total cost"});
        total > 0 && table.headers()[total].endsWith(')') &&
        std::all_of(table.headers().begin() + 1, table.headers().end(),
                    [](const QString& name) { return name.isEmpty() || name.endsWith(')'); })) {
        return ImportFormat::CostExplorer;
    }
    if (has({"gfx_activity", "gfx_util", "gfx_usage", "GPU use"}) || (has({"gfx"}) && has({"gpu"}))) {
        return ImportFormat::AmdSmi;
    }
    if (const QList<int> numbered = numberedGpuColumns(table.head());
        !numbered.isEmpty() && table.head().keys[numbered.front()].contains("system")) {
        return ImportFormat::Wandb;
    }
    if (has({"AllocTRES", "AllocGRES", "ReqTRES", "tres.allocated"})) {
        return ImportFormat::Slurm;
    }
    if (has({"utilization.gpu", "utilization.memory"})) {
        return ImportFormat::NvidiaSmi;
    }
    if (!table.head().hasHeader &&
        (firstRowsContain(table.head(), " mib") || firstRowsContain(table.head(), " %") ||
         firstRowsContain(table.head(), "nvidia ") || hasNvidiaSmiTimes(table.head()))) {
        return ImportFormat::NvidiaSmi;
    }
    return std::nullopt;
}

/// A time, then one column for each GPU.
bool looksLikeGrafana(const TableReader& table, int timeColumn) {
    int series = 0;
    int named = 0;
    for (int column = 0; column < table.headers().size(); ++column) {
        if (column != timeColumn && !table.headers()[column].isEmpty() &&
            holdsNumbers(table.head(), column)) {
            ++series;
            named += namesOneGpu(table.headers()[column]) || holdsUnit(table.head(), column, "%") ? 1 : 0;
        }
    }
    return timeColumn >= 0 && named * 2 > series;
}

std::optional<ImportFormat> formatOfRoles(const QList<ColumnRole>& roles) {
    using enum ColumnRole;
    if (roles.contains(InputTokens) || roles.contains(OutputTokens)) {
        return ImportFormat::Requests;
    }
    if (roles.contains(Start) || roles.contains(End) || roles.contains(Duration)) {
        return ImportFormat::Jobs;
    }
    return roles.contains(Utilization) ? std::optional(ImportFormat::GpuActivity) : std::nullopt;
}

} // namespace

std::optional<ImportFormat> detectFormat(const TableReader& table,
                                         const QMap<ColumnRole, QString>& corrections) {
    using enum ColumnRole;
    if (const auto format = formatOfFixedColumns(table)) {
        return format;
    }
    if (const auto format = formatOfRoles(corrections.keys())) {
        return format;
    }
    const TableHead& head = table.head();
    const bool isCountGiven = corrections.contains(Gpus) || corrections.contains(GpuHours);
    const ColumnMap requests = guessColumns(head, ImportFormat::Requests);
    const ColumnMap jobs = guessColumns(head, ImportFormat::Jobs);
    const ColumnMap counts = guessColumns(head, ImportFormat::GpuCounts);
    const ColumnMap activity = guessColumns(head, ImportFormat::GpuActivity);
    const bool namesGpus = isCountGiven || jobs.has(Gpus);
    if (!isCountGiven && (namesGpus ? requests.has(InputTokens) && requests.has(OutputTokens) &&
                                          !jobs.has(End) && !jobs.has(Duration)
                                    : requests.has(InputTokens) || requests.has(OutputTokens))) {
        return ImportFormat::Requests;
    }
    if (!isCountGiven && !jobs.has(End) && looksLikePriceList(table)) {
        return ImportFormat::PriceList;
    }
    if (!namesGpus && table.column({"JobID"}) >= 0 &&
        table.column({"AllocCPUS", "ExitCode", "JobIDRaw", "Elapsed"}) >= 0) {
        return ImportFormat::Slurm;
    }
    // Jobs without an end must not pass for a series of counts.
    const bool namesJobs =
        head.names.value(jobs[Id]).contains("job", Qt::CaseInsensitive) && !activity.has(Utilization);
    if (namesJobs || (namesGpus && (jobs.has(End) || jobs.has(Duration)))) {
        return ImportFormat::Jobs;
    }
    if (!isCountGiven && !numberedGpuColumns(head).isEmpty()) {
        return ImportFormat::Grafana;
    }
    const bool countIsDevice = counts[Gpus] == activity[Device] || !namesGpus;
    if (!isCountGiven &&
        ((activity.has(Utilization) && activity.has(Device) && countIsDevice) || hasSeriesAsRows(table))) {
        return ImportFormat::GpuActivity;
    }
    if (!isCountGiven && looksLikeGrafana(table, counts[Time])) {
        return ImportFormat::Grafana;
    }
    if (!namesGpus && activity.has(Utilization)) {
        return ImportFormat::GpuActivity;
    }
    if (!head.hasHeader && firstRowsContain(head, "gres/gpu")) {
        return ImportFormat::Slurm;
    }
    const bool fitsCounts =
        namesGpus || counts.has(GpuHours) || counts.has(Time) || corrections.contains(Time);
    return fitsCounts ? std::optional(ImportFormat::GpuCounts) : std::nullopt;
}

QString nearestFormatsAdvice(const TableReader& table) {
    using enum ImportFormat;

    struct Hint {
        const char* words;
        QList<ImportFormat> formats;
    };

    const std::array<Hint, 5> hints{
        {{"costs?|amount|charges?|invoice|spend|usd|eur|billing", {Focus, CostExplorer}},
         {"tokens?|prompt|requests?", {Requests}},
         {"jobs?|user|queue|partition|pods?|elapsed|state", {Slurm, Jobs}},
         {"util\\w*|temp\\w*|power|memory|gpu ?\\d+|device", {NvidiaSmi, GpuActivity}},
         {"price|vendor|provider|quote", {PriceList}}}};
    QList<ImportFormat> nearest{GpuCounts, Jobs};
    qsizetype most = 0;
    for (const Hint& hint : hints) {
        if (const qsizetype count = unusedColumns(table.head(), {}, hint.words).size(); count > most) {
            most = count;
            nearest = hint.formats;
        }
    }
    QStringList lines{Tr::tr("These formats are the nearest:")};
    for (const ImportFormat format : nearest) {
        const FormatInfo info = formatInfo(format);
        lines << (info.label + ": " + info.howToExport + ' ' + info.example.section('\n', 0, 0)).trimmed();
    }
    return lines.join('\n');
}

} // namespace waterline
