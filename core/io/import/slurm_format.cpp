#include "core/base/tr.h"
#include "core/io/import/formats.h"
#include "core/io/import/job_list.h"
#include "core/io/import/slurm_resources.h"
#include "core/io/table/cell_time.h"

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

class SlurmReader {
public:
    SlurmReader(TableReader& table, const ColumnMap& map, ImportRun& run, JobList& jobs)
        : m_table(table), m_map(map), m_run(run), m_jobs(jobs), m_cluster(table.column({"Cluster"})),
          m_suspended(table.column({"Suspended", "time.suspended"})), m_name(table.column({"JobName"})),
          m_account(table.column({"Account"})),
          m_ofJobsOnly(table.column({"Partition", "User", "Timelimit"})) {
        for (const char* name : {"Constraints", "JobName", "SubmitLine", "Comment", "AdminComment",
                                 "SystemComment", "WorkDir", "AllocTRES", "NodeList"}) {
            if (const int column = table.column({name}); column >= 0) {
                m_freeText << column;
            }
        }
    }

    void readRow() {
        findSplitCell();
        const std::string_view id = cell(m_map[ColumnRole::Id]);
        if (isStep(id) || ((!m_map.has(ColumnRole::Id) || id.ends_with('+')) && isStepWithoutId())) {
            return;
        }
        const double gpus = heldGpus();
        const auto held = heldSeconds();
        const auto end = m_table.time(at(m_map[ColumnRole::End]));
        auto start = m_table.time(at(m_map[ColumnRole::Start]));
        if (!m_map.has(ColumnRole::Start) && end && held) {
            start = Instant{.seconds = end->seconds - *held, .isLocal = end->isLocal};
        }
        if (!start) {
            if (gpus > 0 && held > 0.0) {
                throw missingCell(m_table, m_map[ColumnRole::Start]);
            }
            return; // it never ran
        }
        m_run.checkSpan(*start, m_table.name(), m_table.line());
        const double from = startOfRun(*start, end, held);
        const quint64 key = hashOf(from, hashOf(id, hashOf(cell(m_cluster))));
        const bool isUnique = !id.empty() && !id.ends_with('+');
        if (!held && !end) {
            m_jobs.addUnfinished(key, isUnique, from, gpus);
            return;
        }
        const double to =
            held ? from + *held
                 : (end->seconds < from ? end->secondComing.value_or(end->seconds) : end->seconds);
        if (to < from) {
            throw BadRow(m_table.place(), Tr::tr("The job ends before it starts."));
        }
        m_jobs.add(m_table, key, isUnique, {from, to, gpus});
    }

    [[nodiscard]] bool recordsGpus() const { return m_recordsGpus; }

    [[nodiscard]] int jobsWithShards() const { return m_jobsWithShards; }

private:
    /// "123.batch" and "123.0" repeat their job's GPUs.
    static bool isStep(std::string_view id) { return id.find('.') != std::string_view::npos; }

    static bool isNamedStep(std::string_view name) { return name == "batch" || name == "extern"; }

    /// Where the id is absent, or was cut short before its ".0".
    bool isStepWithoutId() {
        if (m_ofJobsOnly >= 0) {
            return cell(m_ofJobsOnly).empty();
        }
        if (m_map.has(ColumnRole::Id) && !std::exchange(m_hasCheckedCutIds, true)) {
            checkCutIds();
        }
        return isNamedStep(cell(m_name));
    }

    /// A job is followed by its "batch" or "extern". Any other row among steps may be a job or a numbered
    /// step.
    void checkCutIds() const {
        bool hasSteps = false;
        bool isOpen = false;
        bool hasDoubtful = false;
        m_table.lookAhead([&](const TableReader& ahead) {
            const std::string_view id = ahead.cell(m_map[ColumnRole::Id]);
            const bool isNamed = isNamedStep(ahead.cell(m_name));
            hasSteps = hasSteps || isNamed || isStep(id);
            hasDoubtful = hasDoubtful || (isOpen && !isNamed);
            isOpen = id.ends_with('+') && !isNamed && !isStep(id) &&
                     containsWord(ahead.cell(m_map[ColumnRole::Gpus]), "gpu");
            return true;
        });
        if (hasSteps && (hasDoubtful || isOpen)) {
            throw errorAt(m_table.place(), Tr::tr("Job ids were cut short, so jobs cannot be told from their "
                                                  "steps. Export with sacct -X -P."));
        }
    }

    /// In the hour that comes twice, the end and the elapsed time show which one the job started in.
    static double startOfRun(const Instant& start, const std::optional<Instant>& end,
                             std::optional<double> held) {
        const bool isSecond = start.secondComing && end && held && !end->secondComing &&
                              std::abs(end->seconds - *held - *start.secondComing) < 60;
        return isSecond ? *start.secondComing : start.seconds;
    }

    [[nodiscard]] int at(int column) const { return column > m_splitColumn ? column + m_surplus : column; }

    [[nodiscard]] std::string_view cell(int column) const { return m_table.cell(at(column)); }

    [[nodiscard]] std::string resources() const {
        const int column = m_map[ColumnRole::Gpus];
        std::string text(cell(column));
        for (int extra = 1; column == m_splitColumn && extra <= m_surplus; ++extra) {
            text.append(",").append(m_table.cell(column + extra));
        }
        return text;
    }

    /// Nothing is quoted, so "a100|h100" or a pipe in a command adds cells. Finds the column of free text
    /// whose splitting leaves the others in order.
    void findSplitCell() {
        m_surplus = std::max(m_table.cellCount() - static_cast<int>(m_table.headers().size()), 0);
        if (m_surplus == 0) {
            return;
        }
        const auto isTime = [&](ColumnRole role) {
            const std::string_view text = cell(m_map[role]);
            return !m_map.has(role) ||
                   (!text.empty() && (isMissingCell(text) || parseCellTime(text) || parseCellNumber(text)));
        };
        const auto startsWithDigit = [&](ColumnRole role) {
            return !m_map.has(role) || (!cell(m_map[role]).empty() && isDigit(cell(m_map[role]).front()));
        };
        const bool isByCommas = m_table.head().separator == ",";
        for (const int column : isByCommas ? QList{m_map[ColumnRole::Gpus]} + m_freeText : m_freeText) {
            m_splitColumn = column;
            if (isTime(ColumnRole::Start) && isTime(ColumnRole::End) &&
                startsWithDigit(ColumnRole::Duration) && startsWithDigit(ColumnRole::Id) &&
                cell(m_map[ColumnRole::Gpus]).find('=') != std::string_view::npos) {
                return;
            }
        }
        m_splitColumn = m_table.cellCount();
        if (m_surplus > 1 || !m_table.cell(m_table.cellCount() - 1).empty()) {
            throw BadRow(
                m_table.place(),
                Tr::tr("It has %1 cells where the header has %2. A value may hold an unquoted separator.")
                    .arg(m_table.cellCount())
                    .arg(m_table.headers().size()));
        }
    }

    double heldGpus() {
        const int column = m_map[ColumnRole::Gpus];
        if (m_table.cellCount() <= column && !m_table.head().separator.empty()) {
            throw missingCell(m_table, column);
        }
        const std::string text = resources();
        const auto gpus = gpusInResources(text);
        if (!gpus && text.ends_with('+')) {
            throw m_table.badCell(at(column),
                                  Tr::tr("“%1” in column %2 was cut short. Export with sacct -P."));
        }
        m_recordsGpus = m_recordsGpus || gpus;
        m_jobsWithShards +=
            !gpus && (containsWord(text, "gres/shard") || containsWord(text, "gres/mps")) ? 1 : 0;
        m_jobs.label(gpus ? gpus->type.toStdString() : std::string(),
                     gpus ? cell(m_account) : std::string_view());
        return gpus ? gpus->cards : 0;
    }

    std::optional<double> heldSeconds() {
        const auto elapsed = m_table.duration(at(m_map[ColumnRole::Duration]));
        return elapsed ? std::optional(*elapsed + m_table.duration(at(m_suspended)).value_or(0))
                       : std::nullopt;
    }

    TableReader& m_table;
    const ColumnMap& m_map;
    ImportRun& m_run;
    JobList& m_jobs;
    int m_cluster;
    int m_suspended;
    int m_name;
    int m_account;
    int m_ofJobsOnly; ///< a column that steps leave empty
    bool m_hasCheckedCutIds = false;
    int m_jobsWithShards = 0;
    QList<int> m_freeText;
    int m_splitColumn = 0;
    int m_surplus = 0;
    bool m_recordsGpus = false;
};

} // namespace

void readSlurm(TableReader& table, const ColumnMap& map, ImportRun& run, JobList& jobs) {
    using enum ColumnRole;
    const int times = (map.has(Start) ? 1 : 0) + (map.has(End) ? 1 : 0) + (map.has(Duration) ? 1 : 0);
    if (!map.has(Gpus) || times < 2) {
        throw errorAt(table.name(),
                      Tr::tr("This sacct output lacks a header with the columns AllocTRES, Start and "
                             "End or Elapsed. Export it with: %1")
                          .arg(formatInfo(ImportFormat::Slurm).example));
    }
    if (!map.has(Id)) {
        run.warn(Tr::tr(
            "There is no JobID column, so numbered job steps would count twice. Export with sacct -X."));
    }
    if (map[Gpus] == table.column({"ReqTRES"})) {
        run.warn(
            Tr::tr("There is no AllocTRES column: the GPUs that were requested were taken as allocated."));
    }
    table.keepLongRows();
    table.assumeTimeUnit(1);
    SlurmReader reader(table, map, run, jobs);
    run.forEachRow(table, [&] { reader.readRow(); });
    jobs.closeSource(table);
    if (reader.jobsWithShards() > 0) {
        const QString shards = Tr::tr("%n job(s) hold shards of a GPU (gres/shard or gres/mps). The log does "
                                      "not say how large a shard is, so they are not in the total.",
                                      nullptr, reader.jobsWithShards());
        if (!reader.recordsGpus() && !run.hasManySources()) {
            throw errorAt(table.name(), shards);
        }
        run.warn(shards);
    }
    if (!reader.recordsGpus()) {
        const QString cause =
            Tr::tr("No job lists gres/gpu, so the cluster does not record GPUs in its accounting. Add "
                   "gres/gpu to AccountingStorageTRES in slurm.conf, or import DCGM metrics.");
        if (!run.hasManySources()) {
            throw errorAt(table.name(), cause);
        }
        run.warn(table.name() + ": " + cause);
    }
}

} // namespace waterline
