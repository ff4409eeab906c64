#include "core/io/import/importer.h"

#include "core/base/tr.h"
#include "core/io/import/activity_log.h"
#include "core/io/import/bill_book.h"
#include "core/io/import/column_guess.h"
#include "core/io/import/format_detection.h"
#include "core/io/import/formats.h"
#include "core/io/import/job_list.h"
#include "core/io/import/price_list_format.h"
#include "core/io/import/request_log.h"
#include "core/io/import/sample_clock.h"

#include <QDirIterator>
#include <QSet>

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

/// One pass over all tables, handing each to the reader of its format.
class Importer {
public:
    Importer(const ImportOptions& options, bool hasManySources) : m_run(options, hasManySources) {}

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
        finishKind(result.kind());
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
        TableReader table(source, options.table, {isKnownImportColumn, onSkipped, report});
        const auto format = options.format ? options.format : detectFormat(table, options.columns);
        if (!format) {
            throw NotATable(source.name,
                            Tr::tr("The format was not recognised: there is no column of times, GPUs, "
                                   "tokens or costs. The columns are: %1.")
                                .arg(listedHeaders(table)));
        }
        const ColumnMap map = mapColumns(table, *format, options.columns);
        begin(source, *format);
        m_isEmptyOfRows = table.head().sample.empty();
        try {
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
        case ImportFormat::Jobs:
            return readJobTable(table, map, m_run, m_jobs);
        case ImportFormat::GpuCounts:
            return readCountTable(table, map, m_run, m_counts);
        case ImportFormat::Grafana:
            return readGrafana(table, map, m_run, m_activity);
        case ImportFormat::Focus:
            return readFocus(table, map, m_run, m_bills);
        case ImportFormat::AwsCur:
            return readAwsCur(table, map, m_run, m_bills);
        case ImportFormat::AzureCost:
            return readAzureCost(table, map, m_run, m_bills);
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
                        Progress* progress) {
    Importer importer(options, sources.size() > 1);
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
    try {
        return importOnce(chosen, options, progress);
    } catch (const ClockChangeFound& found) {
        ImportOptions zoned = options;
        zoned.table.timeZone = found.zone;
        ImportResult result = importOnce(chosen, zoned, progress);
        result.warnings
            << Tr::tr("An hour comes twice, as it does when the clocks change in %1. The times were read in "
                      "that time zone; set another if it is wrong.")
                   .arg(QString::fromLatin1(found.zone.id()));
        return result;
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
            const TableReader table(source, options.table, {.isKnownColumn = isKnownImportColumn});
            preview.headers = table.headers();
            preview.firstRows.clear();
            for (std::size_t row = 0; row < std::min<std::size_t>(table.head().sample.size(), 20); ++row) {
                const std::vector<std::string>& cells = table.head().sample[row].cells;
                std::ranges::transform(cells, std::back_inserter(preview.firstRows.emplace_back()),
                                       shownCell);
            }
            preview.format = options.format ? options.format : detectFormat(table, options.columns);
            if (preview.format) {
                preview.columns = mapColumns(table, *preview.format, options.columns).columns;
            }
        } catch (const InputError&) { // the import itself reports it
            continue;
        }
    }
    return preview;
}

} // namespace waterline
