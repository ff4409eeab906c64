#include "core/io/import/import_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/usage_parts.h"

#include <algorithm>

namespace waterline {
namespace {

Cell figureCell(double value) {
    return {formatSignificant(value), value};
}

Cell billedCell(Money amount, const BillTotals& bill) {
    const int decimals = magnitude(amount) < Money(1000) ? 2 : 0;
    return {bill.currency.isEmpty() ? formatNumber(amount.amount, decimals)
                                    : formatMoney(amount, bill.currency, decimals),
            amount.amount};
}

void addTotal(Table& table, const QString& label, const Cell& cell) {
    table.rows.push_back({{label, cell}});
}

void addUsageTotals(Table& table, const HourlySeries& hours) {
    const double mean = hours.total() / hours.coveredHours();
    addTotal(table, Tr::tr("GPU-hours"), figureCell(hours.total()));
    addTotal(table, Tr::tr("Peak GPUs"), figureCell(hours.peak()));
    addTotal(table, Tr::tr("Mean GPUs"), figureCell(mean));
    addTotal(table, Tr::tr("Mean as a share of the peak"),
             {formatPercent(mean / hours.peak()), mean / hours.peak()});
}

void addActivityTotals(Table& table, const ImportResult& result, HourRange period) {
    const ActivityTotals& activity = *result.activity;
    const double reporting = result.hours.part(period).total();
    const double busy = activity.busy.part(period).total();
    const double mean = period.size() == result.hours.size() ? activity.meanUtilization : busy / reporting;
    addTotal(table, Tr::tr("GPUs"), figureCell(activity.gpus));
    addTotal(table, Tr::tr("Mean utilization"), {formatPercent(mean, 1), mean});
    addTotal(table, Tr::tr("GPU-hours in the log"), figureCell(reporting));
    addTotal(table, Tr::tr("GPU-hours with any work"), figureCell(activity.working.part(period).total()));
    addTotal(table, Tr::tr("Busy GPU-hours"), figureCell(busy));
    if (const auto memory = activity.peakMemoryGib) {
        addTotal(table, Tr::tr("Peak memory of one GPU"),
                 {Tr::tr("%1 GiB").arg(formatNumber(*memory, 1)), memory});
    }
}

void addBillTotals(Table& table, const BillTotals& bill) {

    addTotal(table, Tr::tr("GPU-hours billed"), figureCell(bill.gpuHours));
    addTotal(table, Tr::tr("Cost of those hours"), billedCell(bill.gpuCost, bill));
    if (bill.rate()) {
        addTotal(table, Tr::tr("Rate paid for a GPU-hour"), billedCell(*bill.rate(), bill));
    }

    if (bill.rate() && bill.unusedGpuCommitment > Money()) {
        addTotal(table, Tr::tr("Rate with unused commitment"), billedCell(*bill.rateWithUnused(), bill));
    }
}

void addRequestTotals(Table& table, const RequestTotals& totals, const HourlySeries& hours) {
    const std::vector<double> hourly = hours.filled();
    addTotal(table, Tr::tr("Requests"),
             totals.countsRequests ? figureCell(totals.requests) : Cell(Tr::tr("Unknown")));
    addTotal(table, Tr::tr("Input tokens"), figureCell(totals.inputTokens));
    addTotal(table, Tr::tr("Output tokens"), figureCell(totals.outputTokens));
    if (totals.countsRequests) {
        addTotal(table, Tr::tr("Requests a second in the busiest hour"),
                 figureCell(hourly.empty() ? 0 : std::ranges::max(hourly) / secondsPerHour));
    }
}

} // namespace

Table importTotalsTable(const ImportResult& result, std::optional<HourRange> period) {
    const HourRange range = period.value_or(HourRange{0, result.hours.size()});
    Table table{.title = formatInfo(result.format).label, .headers = {Tr::tr("Total"), Tr::tr("Value")}};
    if (result.bill) {
        addBillTotals(table, *result.bill);
    } else if (result.activity) {
        addActivityTotals(table, result, range);
    } else if (result.requests) {
        addRequestTotals(table, *result.requests, result.hours.part(range));
    } else {
        addUsageTotals(table, result.hours.part(range));
    }
    addTotal(table, Tr::tr("Hours with data"), figureCell(result.hours.part(range).coveredHours()));
    addTotal(table, Tr::tr("Rows read"), figureCell(static_cast<double>(result.rowCount)));
    return table;
}

Table billSplitTable(const BillTotals& bill) {
    const auto exact = [&](Money amount) {
        return Cell(bill.currency.isEmpty() ? formatNumber(amount.amount, 2)
                                            : formatMoney(amount, bill.currency, 2),
                    amount.amount);
    };
    Table table{.title = Tr::tr("Where the money went"),
                .headers = {Tr::tr("Part of the bill"), Tr::tr("Amount")}};
    const auto add = [&](const QString& label, Money amount, bool isAlwaysShown) {
        if (isAlwaysShown || magnitude(amount) >= Money(0.005)) {
            addTotal(table, label, exact(amount));
        }
    };
    add(Tr::tr("GPU use"), bill.gpuCost, true);
    add(Tr::tr("GPU machines without known hours"), bill.gpuCostWithoutHours, false);
    add(Tr::tr("Unused commitment"), bill.unusedCommitment, true);
    add(Tr::tr("Egress"), bill.egressCost, true);
    add(Tr::tr("Storage"), bill.storageCost, true);
    add(Tr::tr("Other charges"), bill.otherCost, true);
    add(Tr::tr("Commitments paid ahead, less those paid earlier"), bill.paidForOtherPeriods(), false);
    table.rows.push_back({{Tr::tr("Billed in all"), exact(bill.billedCost)}, RowStyle::Total});
    if (!bill.largestOthers.empty()) {
        table.rows.push_back({{Tr::tr("The largest of the other charges")}, RowStyle::Heading});
    }
    for (const OtherCharge& other : bill.largestOthers) {
        addTotal(table, other.label.isEmpty() ? Tr::tr("Not itemized") : shortened(other.label),
                 exact(other.cost));
    }
    return table;
}

Table billCommitmentsTable(const BillTotals& bill) {
    Table table{.title = Tr::tr("Commitments that still run"),
                .headers = {Tr::tr("GPU"), Tr::tr("Ends"), Tr::tr("GPUs"), Tr::tr("For a GPU-hour")},
                .textColumns = 2};
    for (const RunningCommitment& each : bill.commitments) {
        table.rows.push_back(
            {{each.gpu, each.lastDay.isValid() ? formatDate(each.lastDay) : Tr::tr("Unknown"),
              figureCell(each.gpus), billedCell(each.ratePerGpuHour, bill)}});
    }
    return table;
}

Table usagePartsTable(const ImportResult& result, QString UsagePart::* name) {
    const bool isByGpu = name == &UsagePart::gpu;
    Table table{.title = isByGpu ? Tr::tr("Kinds of GPU") : Tr::tr("Teams"),
                .headers = {isByGpu ? Tr::tr("GPU") : Tr::tr("Team"), Tr::tr("GPU-hours")}};
    if (result.bill) {
        table.headers << Tr::tr("Cost") << Tr::tr("For a GPU-hour");
    }
    const QStringList names = namesOfParts(result, name);
    for (const QString& each : names.size() > 1 ? names : QStringList()) {
        double hours = 0;
        Money cost;
        for (const UsagePart& part : result.parts) {
            hours += part.*name == each ? part.hours.total() : 0;
            cost += part.*name == each ? part.cost : Money();
        }
        table.rows.push_back({{each.isEmpty() ? Tr::tr("Others") : each, figureCell(hours)}});
        if (result.bill) {
            table.rows.back().cells.push_back(billedCell(cost, *result.bill));
            table.rows.back().cells.push_back(billedCell(cost / hours, *result.bill));
        }
    }
    return table;
}

Table billInstancesTable(const BillTotals& bill) {
    Table table{.title = Tr::tr("GPU instances"),
                .headers = {Tr::tr("Instance"), Tr::tr("GPU"), Tr::tr("GPUs"), Tr::tr("Hours"),
                            Tr::tr("Cost"), Tr::tr("For a GPU-hour")},
                .textColumns = 2};
    for (const InstanceUse& use : bill.instances) {
        table.rows.push_back(
            {{use.instance, use.gpu, use.gpusEach ? figureCell(*use.gpusEach) : Cell(Tr::tr("Unknown")),
              figureCell(use.hours), billedCell(use.cost, bill),
              use.gpusEach ? billedCell(use.cost / (use.hours * *use.gpusEach), bill) : Cell()}});
    }
    return table;
}

Table importGapsTable(const ImportResult& result) {
    Table table{.title = Tr::tr("Gaps"),
                .headers = {Tr::tr("From"), Tr::tr("Until"), Tr::tr("Hours")},
                .textColumns = 2,
                .note = Tr::tr("A gap is unknown, not idle. The workload takes the mean of the same hour in "
                               "other weeks or days.")};
    for (const HourRange& gap : result.hours.gaps()) {
        table.rows.push_back(
            {{hourLabel(result, gap.first), hourLabel(result, gap.last), figureCell(gap.size())}});
    }
    return table;
}

Table skippedRowsTable(const ImportResult& result) {
    Table table{.title = Tr::tr("Skipped rows"),
                .headers = {Tr::tr("File"), Tr::tr("Line"), Tr::tr("Reason")},
                .textColumns = 3};
    for (const SkippedRow& row : result.skipped) {
        table.rows.push_back({{row.source, QString::number(row.line), row.reason}});
    }
    if (result.skippedCount > std::ssize(result.skipped)) {
        table.note = Tr::tr("Only the first %1 are listed.").arg(formatNumber(ImportResult::maxListedRows));
    }
    return table;
}

Table importedOffersTable(const std::vector<Offer>& offers) {
    Table table{.title = Tr::tr("Offers"),
                .headers = {Tr::tr("Offer"), Tr::tr("Kind"), Tr::tr("Price"), Tr::tr("1 year"),
                            Tr::tr("3 years"), Tr::tr("Spot")},
                .textColumns = 2,
                .note = Tr::tr("Prices are for one node: an hour of public cloud, a month of dedicated "
                               "cloud, or a server bought.")};
    for (const Offer& offer : offers) {
        TableRow row{{offer.title(), offerKindLabel(offer.kind)}};
        for (const auto& price : {offer.price, offer.oneYearPrice, offer.threeYearPrice, offer.spotPrice}) {
            row.cells.push_back(price ? Cell(formatPrice(*price, offer.currency), price->amount) : Cell());
        }
        table.rows.push_back(row);
    }
    return table;
}

QDateTime timeOfHour(const ImportResult& result, int hour) {
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(result.hours.startOfHour(hour)),
                                         result.zone.value_or(QTimeZone::utc()));
}

QString hourLabel(const ImportResult& result, int hour) {
    if (result.isRelative) {
        return Tr::tr("Hour %1").arg(formatNumber(result.hours.startOfHour(hour) / secondsPerHour));
    }
    const QDateTime time = timeOfHour(result, hour);
    return formatDate(time.date()) + ' ' + time.toString("HH:mm");
}

} // namespace waterline
