#include "core/io/jobs/job_log_reader.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/inputs.h"
#include "core/inputs/queue_inputs.h"
#include "core/io/import/column_map.h"
#include "core/io/import/converted_logs.h"
#include "core/io/import/import_run.h"
#include "core/io/import/importer.h"
#include "core/io/import/slurm_resources.h"
#include "core/jobs/queue_sizing.h"
#include "core/performance/typical_speed.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace waterline {

namespace {

/// Past these, teams are counted together. A column with more is likely to hold people.
constexpr size_t mostTeams = 15;

class JobLogReader {
public:
    JobLogReader(const JobLogOptions& options, bool hasManySources)
        : m_options(options), m_run(options.reading, hasManySources) {}

    void read(const TableSource& source, const ProgressReport& report) {
        const auto onSkipped = [&](qint64 line, const QString& reason) {
            m_run.skip(source.name, line, reason);
        };
        const std::optional<ConvertedLog> converted = convertedLog(source);
        TableReader table(converted ? converted->table : source, m_options.reading.table,
                          {isKnownImportColumn, onSkipped, report});
        m_columns = jobColumnsOf(table, m_options);
        table.assumeTimeUnit(1);
        m_limitUnit = table.column({"TimelimitRaw"}) == m_columns.limit ? 60 : timeUnit();
        // A table made from sacct lists each job's steps, which repeat its GPUs.
        m_hasSteps =
            m_columns.isSlurm || std::ranges::any_of(table.head().sample, [this](const SampleRow& row) {
                return row.cell(m_columns.id).ends_with(".batch") ||
                       row.cell(m_columns.id).ends_with(".extern");
            });
        m_namesHours = columnWords(table.headers().value(m_columns.duration))
                           .indexOf(QRegularExpression("hh?|hours?|hrs")) >= 0;
        m_run.forEachRow(table, [&] { readRow(table); });
        for (const QString& doubt : m_columns.doubts) {
            m_run.warn(doubt);
        }
    }

    [[nodiscard]] JobLogFile finish(const QString& name) {
        if (m_rows.empty()) {
            throw errorAt(name, Tr::tr("No job that has started holds a GPU."));
        }
        if (!std::ranges::is_sorted(m_rows, {}, submitOf)) {
            std::ranges::stable_sort(m_rows, {}, submitOf);
        }
        dropRepeats();
        JobLogFile file{.name = QFileInfo(name).fileName()};
        const double origin = std::floor(m_rows.front().job.submit / 3600) * 3600;
        const std::vector<int> teams = rankTeams(file.log.teams);
        file.log.jobs.reserve(m_rows.size());
        for (const Row& row : m_rows) {
            Job& job = file.log.jobs.emplace_back(row.job);
            job.submit -= origin;
            job.team = job.team < 0 ? static_cast<int>(file.log.teams.size()) : teams[job.team];
        }
        if (!m_run.result().isRelative) {
            file.firstHour = QDateTime::fromSecsSinceEpoch(std::llround(origin), QTimeZone::utc())
                                 .toUTC()
                                 .toString(Qt::ISODate);
        }
        if (!m_gpuTypes.empty()) {
            file.gpuModel = decodedCell(std::ranges::max_element(m_gpuTypes, {}, [](const auto& type) {
                                            return type.second;
                                        })->first);
        }
        file.warnings = warnings(file.gpuModel);
        return file;
    }

private:
    struct Row {
        Job job;
        quint64 key = 0; ///< 0 where the job has no id
    };

    static double submitOf(const Row& row) { return row.job.submit; }

    [[nodiscard]] double timeUnit() const { return m_options.reading.table.timeUnitSeconds.value_or(1); }

    void readRow(TableReader& table) {
        const std::string_view id = table.cell(m_columns.id);
        if (m_hasSteps && id.find('.') != std::string_view::npos) {
            return;
        }
        std::string type(table.cell(m_columns.gpuType));
        const double gpus = gpusOf(table, type);
        std::optional<double> start = secondsIn(table, m_columns.start);
        std::optional<double> seconds = durationOf(table);
        if (const std::optional<double> end =
                start && seconds ? std::nullopt : secondsIn(table, m_columns.end)) {
            start = !start && seconds && m_columns.start < 0 ? *end - *seconds : start;
            seconds = start && !seconds ? *end - *start : seconds;
        }
        if (seconds && *seconds < 0) {
            throw BadRow(table.place(), Tr::tr("The job ends before it starts."));
        }
        if (gpus == 0 || seconds.value_or(0) == 0) {
            m_withoutDuration += gpus > 0 ? 1 : 0;
            return;
        }
        Instant submit = m_run.requiredTime(table, m_columns.submit);
        Job job{.submit = submit.seconds,
                .seconds = seconds.value_or(0),
                .gpus = static_cast<int>(std::ceil(gpus))};
        submit.seconds += std::min(job.seconds, 1e11);
        m_run.checkSpan(submit, table.name(), table.line());
        // Slurm writes UNLIMITED or Partition_Limit where there is no number.
        if (const std::string_view limit = table.cell(m_columns.limit);
            !limit.empty() && isDigit(limit.front())) {
            job.limit = static_cast<float>(
                std::clamp(table.duration(m_columns.limit, m_limitUnit).value_or(0), 0.0, 1e9));
        }
        job.loggedWait = start ? static_cast<float>(std::clamp(*start - job.submit, -1.0, 1e9)) : -1;
        job.team = teamOf(table.cell(m_columns.team), job.gpuHours());
        m_fractions += job.gpus > gpus ? 1 : 0;
        if (!type.empty()) {
            m_gpuTypes[type] += job.gpuHours();
        }
        m_run.countHeldRow(table.name());
        m_rows.push_back({job, id.empty() || id.ends_with('+')
                                   ? 0
                                   : hashOf(gpus, hashOf(start.value_or(job.seconds), hashOf(id)))});
    }

    [[nodiscard]] static std::optional<double> secondsIn(TableReader& table, int column) {
        const std::optional<Instant> instant = column < 0 ? std::nullopt : table.time(column);
        return instant ? std::optional(instant->seconds) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> durationOf(TableReader& table) {
        std::optional<double> seconds = table.duration(m_columns.duration, timeUnit());
        if (seconds && !m_columns.isSlurm && std::ranges::count(table.cell(m_columns.duration), ':') == 1) {
            m_hasShortClocks = !m_namesHours;
            *seconds *= m_namesHours ? 60 : 1;
        }
        if (seconds && m_columns.suspended >= 0) {
            *seconds += table.duration(m_columns.suspended).value_or(0);
        }
        return seconds;
    }

    [[nodiscard]] double gpusOf(TableReader& table, std::string& type) const {
        double gpus = 0;
        if (!m_columns.isSlurm) {
            gpus = isMissingCell(table.cell(m_columns.gpus))
                       ? 0
                       : requiredCount(table, m_columns.gpus, maxGpusInRow) *
                             (m_columns.nodes < 0 ? 1 : requiredCount(table, m_columns.nodes, maxGpusInRow));
        } else if (const std::optional<JobGpus> held = gpusInResources(table.cell(m_columns.gpus))) {
            gpus = held->cards;
            type = held->type.toStdString();
        } else if (table.cell(m_columns.gpus).ends_with('+')) {
            throw table.badCell(m_columns.gpus,
                                Tr::tr("“%1” in column %2 was cut short. Export with sacct -P."));
        }
        if (gpus > maxGpusInRow) {
            throw table.badCell(m_columns.gpus, Tr::tr("“%1” in column %2 is out of range."));
        }
        return gpus;
    }

    [[nodiscard]] int teamOf(std::string_view name, double gpuHours) {
        if (isMissingCell(name)) {
            return -1;
        }
        auto entry = m_teamNumbers.find(name);
        if (entry == m_teamNumbers.end()) {
            entry = m_teamNumbers.emplace(name, static_cast<int>(m_teamHours.size())).first;
            m_teamHours.push_back(0);
        }
        m_teamHours[entry->second] += gpuHours;
        return entry->second;
    }

    /// Names the busiest, and returns each team's place among them.
    [[nodiscard]] std::vector<int> rankTeams(QStringList& names) const {
        std::vector<std::pair<std::string_view, int>> teams(m_teamNumbers.begin(), m_teamNumbers.end());
        std::ranges::stable_sort(teams, {}, [this](const auto& team) { return -m_teamHours[team.second]; });
        std::vector<int> places(teams.size());
        for (size_t place = 0; place < teams.size(); ++place) {
            places[teams[place].second] = static_cast<int>(std::min(place, mostTeams));
            if (place < mostTeams) {
                names << shownCell(teams[place].first).left(24).replace(',', ';');
            }
        }
        return places;
    }

    /// Copies of a job share their submit time. Of two the longer is kept: the other was exported while it
    /// ran.
    void dropRepeats() {
        std::vector<Row*> peers;
        for (auto first = m_rows.begin(); first != m_rows.end();) {
            peers.clear();
            for (const double submit = first->job.submit;
                 first != m_rows.end() && first->job.submit == submit; ++first) {
                peers.push_back(&*first);
            }
            std::ranges::sort(peers, {},
                              [](const Row* row) { return std::tuple(row->key, -row->job.seconds, row); });
            for (size_t index = 1; index < peers.size(); ++index) {
                // Within one table, rows that share an id but not a duration are the tasks of one job.
                if (Row& row = *peers[index];
                    row.key != 0 && row.key == peers[index - 1]->key &&
                    (m_run.hasManySources() || row.job.seconds == peers[index - 1]->job.seconds)) {
                    row.job.gpus = 0;
                }
            }
        }
        m_repeats = static_cast<int>(std::erase_if(m_rows, [](const Row& row) { return row.job.gpus == 0; }));
    }

    [[nodiscard]] QStringList warnings(const QString& gpuModel) {
        const ImportResult& result = m_run.result();
        QStringList all = result.warnings;
        if (result.skippedCount > 0) {
            all << Tr::tr("%n row(s) were skipped. The first is %1: %2", nullptr,
                          static_cast<int>(result.skippedCount))
                       .arg(Tr::tr("line %1").arg(result.skipped.front().line),
                            result.skipped.front().reason);
        }
        if (m_repeats > 0) {
            all << Tr::tr("%n job(s) appeared more than once and were counted once.", nullptr, m_repeats);
        }
        if (m_withoutDuration > 0) {
            all << Tr::tr("%n job(s) without a duration were left out.", nullptr, m_withoutDuration);
        }
        if (m_fractions > 0) {
            all << Tr::tr("%n job(s) with part of a GPU were given a whole one.", nullptr, m_fractions);
        }
        if (m_hasShortClocks) {
            all << Tr::tr(
                "Durations such as 1:30 were read as minutes and seconds. If they are hours and minutes, put "
                "“hours” in the column's name.");
        }
        if (m_gpuTypes.size() > 1) {
            all << Tr::tr("The log names several kinds of GPU. All were replayed as one cluster of %1.")
                       .arg(gpuModel);
        }
        return all;
    }

    const JobLogOptions& m_options;
    ImportRun m_run;
    std::vector<Row> m_rows;
    std::map<std::string, int, std::less<>> m_teamNumbers;
    std::vector<double> m_teamHours;
    std::map<std::string, double> m_gpuTypes;
    int m_withoutDuration = 0;
    int m_fractions = 0;
    int m_repeats = 0;
    bool m_hasShortClocks = false;

    // Of the table being read.
    JobColumns m_columns;
    double m_limitUnit = 1;
    bool m_hasSteps = false;
    bool m_namesHours = false;
};

} // namespace

JobLogFile readJobLog(const QStringList& paths, const JobLogOptions& options, Progress* progress) {
    return readJobLog(importSources(paths), options, progress);
}

JobLogFile readJobLog(const std::vector<TableSource>& sources, const JobLogOptions& options,
                      Progress* progress) {
    JobLogReader reader(options, sources.size() > 1);
    for (double done = 0; const TableSource& source : sources) {
        const auto report = [&](double share) {
            progress->throwIfCancelled();
            progress->setFraction((done + share) / static_cast<double>(sources.size()));
        };
        reader.read(source, progress ? ProgressReport(report) : ProgressReport());
        ++done;
    }
    return reader.finish(sources.front().name);
}

void requireRoomInScenario(const JobLogFile& file) {
    if (std::ssize(file.log.jobs) > mostJobsInScenario) {
        throw errorAt(file.name,
                      Tr::tr("A scenario keeps at most %1 jobs, and this log has %2. Export a shorter time.")
                          .arg(formatNumber(mostJobsInScenario),
                               formatNumber(static_cast<double>(file.log.jobs.size()))));
    }
}

void adoptJobLog(Scenario& scenario, int workload, const JobLogFile& file) {
    requireRoomInScenario(file);
    const Catalog& catalog = *scenario.catalog;
    const Gpu* gpu = catalog.findGpu(file.gpuModel);
    const Gpu* reference = catalog.findGpu(scenario.referenceGpu);
    const double speed = gpu && reference && gpu != reference ? typicalSpeed(catalog, *gpu, *reference) : 1;
    QList<double> hourly = hourlyGpusHeld(file.log);
    for (double& gpus : hourly) {
        gpus *= speed;
    }
    const auto set = [&](InputHandle member, const InputValue& value, const Provenance& provenance = {}) {
        setInput(scenario, inputAt(scenario, member, workload), value, {Origin::Kind::Measured, provenance});
    };
    set(&MeasuredUse::hourlyGpus, hourly, {file.name.left(300), "undated", Basis::Derived});
    set(&MeasuredUse::firstHour, file.firstHour);
    keepJobLog(scenario, workload, file.log, speed);
    QStringList& warnings = scenario.workloads[workload].warnings = file.warnings;
    if (!gpu && !file.gpuModel.isEmpty()) {
        warnings << Tr::tr("The job log's GPU, “%1”, is not in the catalogue, so it counts as today's GPU.")
                        .arg(file.gpuModel);
    }
}

} // namespace waterline
