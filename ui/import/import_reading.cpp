#include "ui/import/import_reading.h"
#include "core/io/jobs/job_log_reader.h"

#include <QCryptographicHash>
#include <QSettings>

namespace waterline {
namespace {

QString mappingKey(const QStringList& headers) {
    return "importMappings/" +
           QCryptographicHash::hash(headers.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// The order of day and month and the decimal mark belong to a file, not to its columns, so they are asked
/// again.
bool recallMapping(const QStringList& headers, ImportOptions& options) {
    const QVariantMap stored = QSettings().value(mappingKey(headers)).toMap();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        const QString value = entry.value().toString();
        if (const auto role = roleFromKey(entry.key())) {
            options.columns[*role] = value;
        } else if (entry.key() == "zone" && QTimeZone(value.toLatin1()).isValid()) {
            options.table.timeZone = QTimeZone(value.toLatin1());
        } else if (entry.key() == "unit" && entry.value().toDouble() > 0) {
            options.table.timeUnitSeconds = entry.value().toDouble();
        } else if (entry.key().startsWith("instance:")) {
            options.instanceGpus[entry.key().section(':', 1)] = entry.value().toDouble();
        }
    }
    for (const FormatInfo& info : importFormats()) {
        options.format = stored.value("format") == info.key ? info.format : options.format;
    }
    return !stored.isEmpty();
}

void readQueue(const std::vector<TableSource>& sources, ImportReading& reading, Progress& progress) {
    try {
        JobLogFile file = readJobLog(sources, {reading.options}, &progress);
        requireRoomInScenario(file);
        reading.jobs = std::make_shared<const JobLog>(std::move(file.log));
    } catch (const InputError& error) {
        reading.whyNoQueue = error.message();
    }
}

} // namespace

ImportReading readForReview(const QStringList& paths, ImportOptions options, bool recalls,
                            Progress& progress) {
    ImportReading reading{.options = std::move(options)};
    try {
        const std::vector<TableSource> sources = importSources(paths);
        reading.preview = previewTables(sources, reading.options);
        if (recalls && !reading.preview.headers.isEmpty() &&
            recallMapping(reading.preview.headers, reading.options)) {
            reading.isRemembered = true;
            reading.preview = previewTables(sources, reading.options);
        }
        reading.result = std::make_shared<ImportResult>(importTables(sources, reading.options, &progress));
        if (reading.result->kind() == ImportKind::Jobs) {
            readQueue(sources, reading, progress);
        }
    } catch (const OpenQuestion& error) {
        reading.problem = error.cause;
        reading.question = error.question;
        reading.open = error;
    } catch (const AmbiguousInput& error) {
        reading.problem = error.cause;
        reading.question = error.question;
        reading.choices = error.choices;
    } catch (const InputError& error) {
        reading.problem = error.message();
    }
    return reading;
}

void rememberMapping(const QStringList& headers, const ImportOptions& options) {
    QVariantMap stored;
    for (auto entry = options.columns.begin(); entry != options.columns.end(); ++entry) {
        stored[roleKey(entry.key())] = entry.value();
    }
    for (auto entry = options.instanceGpus.begin(); entry != options.instanceGpus.end(); ++entry) {
        stored["instance:" + entry.key()] = entry.value();
    }
    if (options.format) {
        stored["format"] = formatInfo(*options.format).key;
    }
    if (options.table.timeZone) {
        stored["zone"] = QString::fromLatin1(options.table.timeZone->id());
    }
    if (options.table.timeUnitSeconds) {
        stored["unit"] = *options.table.timeUnitSeconds;
    }
    if (stored.isEmpty() || headers.isEmpty()) {
        QSettings().remove(mappingKey(headers));
    } else {
        QSettings().setValue(mappingKey(headers), stored);
    }
}

} // namespace waterline
