#include "app/commands/command.h"
#include "app/commands/output.h"
#include "app/commands/table_flags.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/jobs/job_log_reader.h"
#include "core/jobs/queue_sizing.h"
#include "core/wording/queue_tables.h"

#include <QCommandLineOption>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace waterline {

namespace {

JobLogOptions jobLogOptionsFrom(const QCommandLineParser& parser) {
    JobLogOptions options{{.table = tableOptionsFrom(parser)}};
    const QStringList roles{"submit", "team", "limit", "start", "end", "duration", "gpus", "nodes", "id"};
    for (const QString& given : parser.values("column")) {
        const QString key = given.section('=', 0, 0);
        if (!roles.contains(key) || !given.contains('=')) {
            throw InputError(Tr::tr("--%1 cannot be “%2”. Choose from: %3.")
                                 .arg("column", given, roles.join("=NAME, ") + "=NAME"));
        }
        const QString name = given.section('=', 1);
        if (key == "submit" || key == "team" || key == "limit") {
            (key == "submit" ? options.submitColumn
             : key == "team" ? options.teamColumn
                             : options.limitColumn) = name;
        } else if (const auto role = roleFromKey(key)) {
            options.reading.columns[*role] = name;
        }
    }
    return options;
}

ReplayRules replayRulesFrom(const QCommandLineParser& parser) {
    ReplayRules rules{
        .scheduler = static_cast<Scheduler>(flagChoice(parser, "policy", {"fifo", "backfill"}).value_or(0)),
        .takesWholeNodes = parser.isSet("whole-nodes")};
    if (parser.isSet("gpus-per-node") || rules.takesWholeNodes) {
        rules.gpusPerNode = static_cast<int>(wholeOption(parser, "gpus-per-node", 1, 128));
    }
    if (parser.isSet("cloud-after-hours")) {
        rules.cloudAfterHours = numberOption(parser, "cloud-after-hours", 0, 1e6);
    }
    return rules;
}

QJsonObject waitsJson(const Waits& waits) {
    return {{"mean_wait_hours", waits.mean},
            {"p95_wait_hours", waits.p95},
            {"longest_wait_hours", waits.longest}};
}

QJsonObject jobTotalsJson(const JobTotals& totals) {
    QJsonObject json = waitsJson(totals.waits);
    json["jobs"] = totals.jobs;
    json["too_large"] = totals.tooLarge;
    json["gpu_hours"] = totals.clusterGpuHours + totals.cloudGpuHours;
    json["cloud_jobs"] = totals.cloudJobs;
    json["cloud_gpu_hours"] = totals.cloudGpuHours;
    return json;
}

QJsonObject replayCheckJson(const ReplayCheck& check) {
    return {{"peak_gpus", check.peakGpus},
            {"at_peak", waitsJson(check.atPeak)},
            {"usable_gpus", check.usableGpus},
            {"at_usable", waitsJson(check.atUsable)}};
}

QJsonObject replayJson(const JobLog& log, const Replay& replayed) {
    QJsonObject json = jobTotalsJson(totalsOf(log, replayed));
    QJsonArray teams;
    for (qsizetype index = 0; const JobTotals& totals :
                              log.teams.isEmpty() ? std::vector<JobTotals>() : totalsByTeam(log, replayed)) {
        QJsonObject team = jobTotalsJson(totals);
        team["name"] = index < log.teams.size() ? QJsonValue(log.teams[index]) : QJsonValue();
        if (totals.jobs + totals.tooLarge > 0) {
            teams << team;
        }
        ++index;
    }
    json["teams"] = teams;
    const std::optional<Waits> logged = loggedWaits(log);
    json["logged"] = logged ? QJsonValue(waitsJson(*logged)) : QJsonValue();
    return json;
}

void printReplay(const JobLog& log, const Replay& replayed, qint64 gpus) {
    const JobTotals totals = totalsOf(log, replayed);
    QList<QStringList> rows{
        {QString(), Tr::tr("Replayed")},
        {Tr::tr("GPUs"), formatNumber(static_cast<double>(gpus))},
        {Tr::tr("Jobs"), formatNumber(static_cast<double>(totals.jobs))},
        {Tr::tr("Too large for the cluster"), formatNumber(static_cast<double>(totals.tooLarge))}};
    const std::optional<Waits> logged = loggedWaits(log);
    for (const auto& [label, wait] : {std::pair(Tr::tr("Mean wait"), &Waits::mean),
                                      {Tr::tr("95 % start within"), &Waits::p95},
                                      {Tr::tr("Longest wait"), &Waits::longest}}) {
        rows << QStringList{label, formatWait(totals.waits.*wait),
                            logged ? formatWait((*logged).*wait) : QString()};
    }
    rows.front() << (logged ? Tr::tr("As logged") : QString());
    printTable(rows);
    for (const Table& table :
         {jobSizesTable(totalsBySize(log, replayed)), teamWaitsTable(log, totalsByTeam(log, replayed))}) {
        if (!table.rows.empty()) {
            printLine();
            printTable(table);
        }
    }
}

void runReplay(const QCommandLineParser& parser) {
    const ReplayRules rules = replayRulesFrom(parser);
    const bool findsSize = parser.isSet("start-within-hours");
    if (findsSize && (parser.isSet("gpus") || rules.cloudAfterHours)) {
        throw InputError(
            Tr::tr("Give either “%1” or “%2”, not both.")
                .arg(parser.isSet("gpus") ? "--gpus" : "--cloud-after-hours", "--start-within-hours"));
    }
    const double hours = findsSize ? numberOption(parser, "start-within-hours", 0, 1e6) : 0;
    qint64 gpus = findsSize ? 0 : wholeOption(parser, "gpus", 1, 1'000'000'000);
    JobLogFile file = readJobLog(parser.positionalArguments(), jobLogOptionsFrom(parser));
    const JobLog& log = file.log;
    gpus = findsSize ? gpusForWait(log, rules, Share(0.95), hours) : gpus;
    if (rules.scheduler == Scheduler::Backfill &&
        std::ranges::none_of(log.jobs, [](const Job& job) { return job.limit > 0; })) {
        file.warnings << Tr::tr(
            "The log has no time limits, so backfill knew each job's duration, which no scheduler does.");
    }
    const Replay replayed = replay(log, gpus, rules);
    const std::optional<ReplayCheck> check = parser.isSet("fit") ? checkReplay(log, rules) : std::nullopt;
    if (wantsJson(parser)) {
        QJsonObject json = replayJson(log, replayed);
        json["gpus"] = gpus;
        json["warnings"] = QJsonArray::fromStringList(file.warnings);
        json["fit"] = check ? QJsonValue(replayCheckJson(*check)) : QJsonValue();
        printJson(json);
        return;
    }
    printReplay(log, replayed, gpus);
    if (parser.isSet("fit")) {
        printLine();
        printTable(replayCheckTable(check));
    }
    for (const QString& warning : file.warnings) {
        printMessage(Tr::tr("Warning: %1").arg(warning));
    }
}

} // namespace

Command replayCommand() {
    const QList<QCommandLineOption> own{
        {"gpus", Tr::tr("The size of the cluster."), "N"},
        {"start-within-hours",
         Tr::tr("In place of a size: finds the fewest GPUs on which 95 % of jobs start in this time."),
         "HOURS"},
        {"policy", Tr::tr("First come, first served if left out."), "fifo|backfill"},
        {"gpus-per-node", Tr::tr("Packs the jobs into nodes of this size."), "N"},
        {"whole-nodes", Tr::tr("Even small jobs do not share a node.")},
        {"cloud-after-hours", Tr::tr("Sends a job to the cloud once it has waited this long."), "HOURS"},
        {"fit", Tr::tr("Also finds the size that fits the logged waits best, and the error there.")},
        {"column", Tr::tr("Gives a column a role, such as submit=queued. May be repeated."), "ROLE=NAME"},
        decimalFlag()};
    return {.name = "replay",
            .summary = Tr::tr("Replay a job log on a cluster, and show how long jobs wait."),
            .arguments = {"FILE..."},
            .options = own + timeFlags(),
            .run = runReplay};
}

} // namespace waterline
