#include "core/io/import/importer.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/bill_book.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/converted_logs.h"
#include "core/io/import/format_detection.h"
#include "core/io/import/formats.h"
#include "core/io/import/job_list.h"
#include "core/io/import/price_list_format.h"
#include "core/io/import/request_log.h"
#include "core/io/import/sample_clock.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace waterline {
namespace {

constexpr qsizetype maxFilesInFolder = 10'000;

bool isChosenPart(const TableSource& source, const ImportOptions& options) {
    return options.part.isEmpty() || source.name == options.part ||
           source.name.endsWith(" › " + options.part, Qt::CaseInsensitive);
}

bool isReadAsPrometheus(const TableSource& source, const ImportOptions& options) {
    return options.format ? options.format == ImportFormat::Prometheus : isPrometheus(source);
}

std::optional<ImportFormat> formatOf(const TableReader& table, const std::optional<ConvertedLog>& log,
                                     const ImportOptions& options) {
    if (log) {
        return log->format;
    }
    return options.format ? options.format : detectFormat(table, options.columns);
}

/// Asks where the names of the columns do not show which one counts the GPUs.
void requireClearColumns(const TableReader& table, ImportFormat format, const ColumnMap& map) {
    if (format == ImportFormat::GpuCounts && !map.has(ColumnRole::Gpus) && !map.has(ColumnRole::GpuHours)) {
        throw AmbiguousInput(Question::Columns,
                             Tr::tr("%1: no column was recognised as a count of GPUs. The columns are: %2.")
                                     .arg(table.name(), listedHeaders(table)) +
                                 '\n' + nearestFormatsAdvice(table) + '\n',
                             "--column gpus=NAME / --format FORMAT");
    }
    if (const auto entry = map.rivals.begin(); entry != map.rivals.end()) {
        throw AmbiguousInput(Question::Columns,
                             Tr::tr("%1: each of %2 could be the column “%3”. If they are to be added up, "
                                    "give each a row of its own.")
                                 .arg(table.name(), formatList(entry->mid(0, 8)), roleLabel(entry.key())),
                             "--column " + roleKey(entry.key()) + "=NAME");
    }
}

/// One pass over all tables, handing each to the reader of its format.
class Importer {
public:
    Importer(const ImportOptions& options, bool hasManySources, const Hindsight& hindsight)
        : m_run(options, hasManySources, hindsight) {}

    void read(const TableSource& source, const ProgressReport& report) {
        const qsizetype before = m_run.result().sources.size();
        try {
            readSource(source, report);
        } catch (const NotATable& error) {
            if (!m_run.hasManySources() || (!source.isPart && !m_isEmptyOfRows)) {
                throw;
            }
            m_run.result().sources.resize(before);
            m_passedOver << error.message();
        }
    }

    ImportResult finish() {
        ImportResult& result = m_run.result();
        if (result.sources.isEmpty()) {
            throw InputError(m_passedOver.mid(0, 3).join('\n'));
        }
        // A bill's corrections may be of any age, and Prometheus answers only for the dates that were asked
        // for.
        if (result.kind() != ImportKind::Bill && result.format != ImportFormat::Prometheus) {
            m_run.checkForStrayDates();
        }
        finishKind(result.kind());
        for (const QString& warning : m_run.hindsight().warnings) {
            m_run.warn(warning);
        }
        for (const QString& cause : m_passedOver) {
            m_run.warn(Tr::tr("Not used: %1").arg(cause));
        }
        warnOfOmissions(result);
        return std::move(result);
    }

private:
    void readSource(const TableSource& source, const ProgressReport& report) {
        const ImportOptions& options = m_run.options();
        m_isEmptyOfRows = false;
        if (isReadAsPrometheus(source, options)) {
            begin(source, ImportFormat::Prometheus);
            m_isEmptyOfRows = true;
            readPrometheus(source, report, m_run, m_activity);
            return;
        }
        const auto onSkipped = [&](qint64 line, const QString& reason) {
            m_run.skip(source.name, line, reason);
        };
        const std::optional<ConvertedLog> log = convertedLog(source);
        TableReader table(log ? log->table : source, options.table, {isKnownImportColumn, onSkipped, report});
        const auto format = formatOf(table, log, options);
        if (!format) {
            throw NotATable(source.name,
                            Tr::tr("The format was not recognised: there is no column of times, GPUs, "
                                   "tokens or costs. The columns are: %1.")
                                    .arg(listedHeaders(table)) +
                                '\n' + nearestFormatsAdvice(table));
        }
        const ColumnMap map = mapColumns(table, *format, options.columns);
        begin(source, *format);
        m_isEmptyOfRows = table.head().sample.empty();
        try {
            requireClearColumns(table, *format, map);
            readTable(table, *format, map);
        } catch (const AmbiguousInput& error) {
            if (error.question == Question::Columns && table.line() == 0 && source.isPart &&
                m_run.hasManySources()) {
                throw NotATable(source.name, error.message().mid(source.name.size() + 2));
            }
            throw;
        }
        for (const QString& doubt : map.doubts) {
            m_run.warn(doubt);
        }
    }

    void begin(const TableSource& source, ImportFormat format) {
        ImportResult& result = m_run.result();
        if (result.sources.isEmpty()) {
            result.format = format;
        } else if (formatInfo(format).kind != result.kind()) {
            throw NotATable(
                source.name,
                Tr::tr("This (%1) measures something other than %2 (%3). Import them one at a time.")
                    .arg(formatInfo(format).label, result.sources.front(), formatInfo(result.format).label));
        }
        result.sources << source.name;
    }

    void readTable(TableReader& table, ImportFormat format, const ColumnMap& map) {
        switch (format) {
        case ImportFormat::Slurm:
            return readSlurm(table, map, m_run, m_jobs);
        case ImportFormat::Sreport:
            m_run.result().isCoarse = true;
            return readJobTable(table, map, m_run, m_jobs);
        case ImportFormat::Kubernetes:
            m_run.warn(Tr::tr("Kubernetes lists only the pods that still exist. Those that were deleted are "
                              "missing, so earlier days are too low."));
            return readJobTable(table, map, m_run, m_jobs);
        case ImportFormat::Pbs:
        case ImportFormat::Jobs:
            return readJobTable(table, map, m_run, m_jobs);
        case ImportFormat::GpuCounts:
            return readCountTable(table, map, m_run, m_counts);
        case ImportFormat::Wandb:
        case ImportFormat::Grafana:
            return readGrafana(table, map, m_run, m_activity);
        case ImportFormat::Focus:
            return readFocus(table, map, m_run, m_bills);
        case ImportFormat::AwsCur:
            return readAwsCur(table, map, m_run, m_bills);
        case ImportFormat::AzureCost:
            return readAzureCost(table, map, m_run, m_bills);
        case ImportFormat::GoogleCost:
            return readGoogleCost(table, map, m_run, m_bills);
        case ImportFormat::OracleCost:
            return readOracleCost(table, map, m_run, m_bills);
        case ImportFormat::CostExplorer:
            return readCostExplorer(table, map, m_run, m_bills);
        case ImportFormat::Requests:
            return m_requests.read(table, map);
        case ImportFormat::PriceList:
            return readPriceList(table, m_run);
        default:
            return readActivityTable(table, map, m_run, m_activity);
        }
    }

    void finishKind(ImportKind kind) {
        switch (kind) {
        case ImportKind::Jobs:
            return m_jobs.finish();
        case ImportKind::Counts:
            return finishCounts(m_run, m_counts);
        case ImportKind::Activity:
            return m_activity.finish();
        case ImportKind::Bill:
            return m_bills.finish();
        case ImportKind::Requests:
            return m_requests.finish();
        case ImportKind::Offers:
            return;
        }
    }

    void warnOfOmissions(ImportResult& result) {
        if (result.skippedCount > 0) {
            const SkippedRow& first = result.skipped.front();
            const int count =
                static_cast<int>(std::min<qint64>(result.skippedCount, std::numeric_limits<int>::max()));
            result.warnings.prepend(Tr::tr("%n row(s) were skipped. The first is %1: %2", nullptr, count)
                                        .arg(placeInFile(first.source, first.line), first.reason));
        }
        int gapHours = 0;
        for (const HourRange& gap : result.hours.gaps()) {
            gapHours += gap.size();
        }
        if (gapHours > 0) {
            m_run.warn(Tr::tr(
                "%n hour(s) have no data. They are not in the totals; a workload takes the mean of like "
                "hours for them.",
                nullptr, gapHours));
        }
        QStringList kinds = namesOfParts(result, &UsagePart::gpu);
        kinds.removeAll(QString());
        if (kinds.size() > 1) {
            m_run.warn(Tr::tr("There are several kinds of GPU (%1). The totals count each as one GPU; a "
                              "workload counts each by its speed.")
                           .arg(formatList(kinds.mid(0, 8))));
        }
        if (result.isCoarse) {
            m_run.warn(Tr::tr("The rows are days or longer, so the hourly peak may be higher than shown."));
        }
    }

    ImportRun m_run;
    JobList m_jobs{m_run};
    TrackSet m_counts{m_run};
    ActivityLog m_activity{m_run};
    BillBook m_bills{m_run};
    RequestLog m_requests{m_run};
    QStringList m_passedOver;
    bool m_isEmptyOfRows = false; ///< one export of many may well be
};

ImportResult importOnce(const std::vector<TableSource>& sources, const ImportOptions& options,
                        const Hindsight& hindsight, Progress* progress) {
    Importer importer(options, sources.size() > 1, hindsight);
    double done = 0;
    for (const TableSource& source : sources) {
        const auto report = [&](double share) {
            progress->throwIfCancelled();
            progress->setFraction(
                std::max(progress->fraction(), (done + share) / static_cast<double>(sources.size())));
        };
        importer.read(source, progress != nullptr ? ProgressReport(report) : ProgressReport());
        ++done;
    }
    return importer.finish();
}

QStringList filesInFolder(const QString& folder) {
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        files << entries.next();
        if (files.size() > maxFilesInFolder) {
            throw errorAt(folder, Tr::tr("The folder holds more than %1 files.").arg(maxFilesInFolder));
        }
    }
    if (files.isEmpty()) {
        throw errorAt(folder, Tr::tr("The folder is empty."));
    }
    files.sort();
    return files;
}

} // namespace

std::vector<TableSource> importSources(const QStringList& paths) {
    std::vector<TableSource> sources;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        for (const QString& file : isFolder ? filesInFolder(path) : QStringList{path}) {
            const QString identity = QFileInfo(file).canonicalFilePath();
            if (!identity.isEmpty() && seen.contains(identity)) {
                continue;
            }
            seen.insert(identity);
            for (TableSource& source : tableSources(file)) {
                source.isPart = source.isPart || isFolder;
                sources.push_back(std::move(source));
            }
        }
    }
    return sources;
}

ImportResult importTables(const std::vector<TableSource>& sources, const ImportOptions& options,
                          Progress* progress) {
    std::vector<TableSource> chosen;
    std::ranges::copy_if(sources, std::back_inserter(chosen),
                         [&](const TableSource& each) { return isChosenPart(each, options); });
    if (chosen.empty()) {
        throw InputError(Tr::tr("There is no sheet or file “%1”.").arg(options.part));
    }
    // Each of these is found at most once.
    ImportOptions settled = options;
    for (Hindsight hindsight;;) {
        try {
            return importOnce(chosen, settled, hindsight, progress);
        } catch (const ClockChangeFound& found) {
            settled.table.timeZone = found.zone;
            hindsight.warnings << Tr::tr("An hour comes twice, as it does when the clocks change in %1. The "
                                         "times were read in that time zone; set another if it is wrong.")
                                      .arg(QString::fromLatin1(found.zone.id()));
        } catch (const ReadAgain& again) {
            hindsight = again.hindsight;
        }
    }
}

ImportPreview previewTables(const std::vector<TableSource>& sources, const ImportOptions& options) {
    ImportPreview preview;
    for (const TableSource& source : sources) {
        if (source.isPart && sources.size() > 1) {
            preview.parts << source.name;
        }
    }
    for (const TableSource& source : sources) {
        if (preview.format || !isChosenPart(source, options)) {
            continue;
        }
        try {
            if (isReadAsPrometheus(source, options)) {
                return {.format = ImportFormat::Prometheus, .parts = preview.parts};
            }
            const std::optional<ConvertedLog> log = convertedLog(source);
            const TableReader table(log ? log->table : source, options.table,
                                    {.isKnownColumn = isKnownImportColumn});
            preview.headers = table.headers();
            preview.firstRows.clear();
            for (std::size_t row = 0; row < std::min<std::size_t>(table.head().sample.size(), 20); ++row) {
                const std::vector<std::string>& cells = table.head().sample[row].cells;
                std::ranges::transform(cells, std::back_inserter(preview.firstRows.emplace_back()),
                                       shownCell);
            }
            preview.format = formatOf(table, log, options);
            if (preview.format) {
                const ColumnMap map = mapColumns(table, *preview.format, options.columns);
                preview.columns = map.columns;
                for (const ColumnRole role : map.rivals.keys()) {
                    preview.columns[role] = -1;
                }
            }
        } catch (const InputError&) { // the import itself reports it
            continue;
        }
    }
    return preview;
}

} // namespace waterline
