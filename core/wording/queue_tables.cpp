#include "core/wording/queue_tables.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>

namespace waterline {

namespace {

Cell waitCell(double hours) {
    return {formatWait(hours), hours};
}

Table jobGroupsTable(const QString& title, const QString& heading, const QStringList& names,
                     const std::vector<JobTotals>& groups) {
    const bool usesCloud =
        std::ranges::any_of(groups, [](const JobTotals& group) { return group.cloudJobs > 0; });
    Table table{.title = title,
                .headers = {heading, Tr::tr("Jobs"), Tr::tr("GPU-hours"), Tr::tr("Mean wait"),
                            Tr::tr("95 % start within")}};
    if (usesCloud) {
        table.headers << Tr::tr("Jobs in the cloud") << Tr::tr("Hours in the cloud");
    }
    for (qsizetype index = 0; index < names.size(); ++index) {
        const JobTotals& group = groups[index];
        if (group.jobs == 0) {
            continue;
        }
        const double hours = group.clusterGpuHours + group.cloudGpuHours;
        TableRow& row = table.rows.emplace_back(
            TableRow{{names[index], quantityCell(static_cast<double>(group.jobs)), quantityCell(hours),
                      waitCell(group.waits.mean), waitCell(group.waits.p95)}});
        if (usesCloud) {
            row.cells.push_back(quantityCell(static_cast<double>(group.cloudJobs)));
            row.cells.push_back(shareCell(Share(group.cloudGpuHours / hours)));
        }
    }
    return table;
}

} // namespace

QString formatWait(double hours) {
    return Tr::tr("%1 h").arg(formatNumber(hours, hours < 100 ? 1 : 0));
}

QString queueFinding(const QueueStudy& study, const QueuePoint& point) {
    const QString& currency = study.evaluation->scenario.currency;
    QString finding = Tr::tr("On %1 GPUs, %2 of jobs start within %3, for %4 a month.")
                          .arg(formatNumber(point.nodes * study.source().gpusPerNode),
                               formatPercent(study.use().startWithinShare.fraction),
                               formatWait(point.waitHours), formatCompactMoney(point.cost(), currency));
    if (const JobTotals& totals = point.totals; totals.cloudJobs > 0) {
        finding +=
            ' ' +
            Tr::tr("The cloud takes %1 of the hours, for %2 of that.")
                .arg(formatSmallShare(totals.cloudGpuHours / (totals.cloudGpuHours + totals.clusterGpuHours)),
                     formatCompactMoney(point.cloudCost, currency));
    }
    return finding;
}

QString waitRequirementText(const QueueStudy& study) {
    const MeasuredUse& use = study.use();
    if (!study.required) {
        return Tr::tr("No wait is required, so the plans serve the hours as they were imported.");
    }
    return Tr::tr("Every plan lets %1 of jobs start within %2. Without a cloud and before growth, that takes "
                  "%3 of these GPUs.")
        .arg(formatPercent(use.startWithinShare.fraction), formatWait(use.startWithinHours.value_or(0)),
             formatNumber(study.required->nodes * study.source().gpusPerNode));
}

Table teamWaitsTable(const JobLog& log, const std::vector<JobTotals>& teams) {
    return jobGroupsTable(Tr::tr("By team"), Tr::tr("Team"),
                          log.teams.isEmpty() ? QStringList() : log.teams + QStringList{Tr::tr("Others")},
                          teams);
}

Table teamCostsTable(const QueueStudy& study, const QueueDetail& detail) {
    Table table = teamWaitsTable(study.log, detail.teams);
    const QueuePoint& point = detail.point;
    const auto part = [](Money cost, double own, double all) {
        return all > 0 ? cost * (own / all) : Money();
    };
    std::vector<Money> costs;
    for (const JobTotals& team : detail.teams) {
        if (team.jobs > 0) {
            costs.push_back(part(point.clusterCost, team.clusterGpuHours, point.totals.clusterGpuHours) +
                            part(point.cloudCost, team.cloudGpuHours, point.totals.cloudGpuHours));
        }
    }
    const std::vector<Money> rounded = roundedToAddUp(costs);
    table.headers << Tr::tr("Cost a month") << Tr::tr("Share");
    for (size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row].cells.push_back(moneyCell(rounded[row], study.evaluation->scenario.currency));
        table.rows[row].cells.push_back(shareCell(
            point.cost() > Money() ? std::optional(Share(costs[row] / point.cost())) : std::nullopt));
    }
    table.note = Tr::tr("The cluster's cost, idle time included, is shared by the GPU-hours used on it. "
                        "GPU-hours are those of the whole log.");
    return table;
}

Table jobSizesTable(const std::vector<JobTotals>& sizes) {
    return jobGroupsTable(Tr::tr("By size of job"), Tr::tr("GPUs"),
                          {formatNumber(1), Tr::tr("%1 to %2").arg(2).arg(8),
                           Tr::tr("%1 to %2").arg(9).arg(64), Tr::tr("More than %1").arg(64)},
                          sizes);
}

Table replayCheckTable(const std::optional<ReplayCheck>& check) {
    Table table{.title = Tr::tr("The replay against the logged waits")};
    if (!check) {
        table.note =
            Tr::tr("The log has no start times, so the replay cannot be checked against what happened.");
        return table;
    }
    table.headers = {
        QString(),      Tr::tr("GPUs"), Tr::tr("Mean wait"), Tr::tr("Error"), Tr::tr("95 % start within"),
        Tr::tr("Error")};
    const auto error = [](double replayed, double logged) {
        return logged > 0 ? Cell((replayed > logged ? "+" : "") + formatPercent(replayed / logged - 1),
                                 replayed / logged - 1)
                          : emptyCell();
    };
    const auto add = [&](const QString& label, qint64 gpus, const Waits& waits) {
        table.rows.push_back({{label, quantityCell(static_cast<double>(gpus)), waitCell(waits.mean),
                               error(waits.mean, check->logged.mean), waitCell(waits.p95),
                               error(waits.p95, check->logged.p95)}});
    };
    table.rows.push_back({{Tr::tr("As logged"), emptyCell(), waitCell(check->logged.mean), emptyCell(),
                           waitCell(check->logged.p95), emptyCell()}});
    add(Tr::tr("Replayed on the most GPUs held at once"), check->peakGpus, check->atPeak);
    add(Tr::tr("Replayed on the size that fits best"), check->usableGpus, check->atUsable);
    table.note = Tr::tr("The cluster behaved as if %1 of its GPUs were usable. That size is fitted to the "
                        "mean wait, so judge the replay by the other error. "
                        "A log from a full cluster misses the jobs that nobody submitted.")
                     .arg(formatPercent(static_cast<double>(check->usableGpus) /
                                        static_cast<double>(check->peakGpus)));
    return table;
}

} // namespace waterline
