#include "core/io/table/table_source.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/io/table/table_limits.h"
#include "core/io/table/text_stream.h"
#include "core/io/table/workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace waterline {
namespace {

/// How many archives, and how many layers of compression, lie around some bytes.
struct Wrapping {
    int archives = 0;
    int compressions = 0;
};

constexpr int maxArchiveNesting = 3;

bool isCompressed(const QByteArray& head) {
    return (head.startsWith("BZh") && head.mid(4, 6) == "1AY&SY") || head.startsWith("\xFD\x37zXZ") ||
           head.startsWith("\x28\xB5\x2F\xFD");
}

/// Why the bytes are no table, if their start shows it.
QString refusalOfKind(const QByteArray& head) {
    if (head.startsWith("PAR1")) {
        return Tr::tr(
                   "Parquet files are not read. Export CSV instead: choose text/csv in AWS Data Exports or "
                   "CSV in Azure Cost Management, or convert the file with: %1")
            .arg(R"(duckdb -c "COPY (SELECT * FROM 'bill.parquet') TO 'bill.csv'")");
    }
    if (head.startsWith("\xD0\xCF\x11\xE0")) {
        return Tr::tr(
            "This is an old or password-protected workbook. Save it as xlsx or CSV, without a password.");
    }
    if (head.startsWith("%PDF")) {
        return Tr::tr("This is a PDF document. Export the data behind it as CSV.");
    }
    if (head.startsWith("Rar!")) {
        return Tr::tr("RAR archives are not read. Unpack this one first.");
    }
    return {};
}

QString refusalOfText(const QByteArray& text) {
    const auto controls = std::ranges::count_if(text, [](char byte) {
        return byte >= 0 && byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r' && byte != '\x1B';
    });
    if (controls >= 4 && controls * 50 > text.size()) {
        return Tr::tr("This is a binary file, or text that is not UTF-8. Export the data as CSV or JSON in "
                      "UTF-8, or as xlsx.");
    }
    if (text.trimmed().startsWith('<')) {
        return Tr::tr("This is a web page or XML, not a table. The download may have failed.");
    }
    return text.isEmpty() ? Tr::tr("The file is empty.") : QString();
}

bool looksLikeJson(const QByteArray& text) {
    static const QRegularExpression start(
        R"(^\s*(?:(?:```|//|#)[^\n]*\n\s*)*+(\{\s*["}]|\[\s*[\[\]{"]|\[\s*[-\d.]+\s*[,\]]))");
    return start.match(QString::fromLatin1(text)).hasMatch();
}

InputError nestedTooDeep(const QString& name) {
    return errorAt(name, Tr::tr("Archives are nested deeper than the limit of %1. Unpack this one first.")
                             .arg(maxArchiveNesting));
}

bool isClutter(const QString& entry) {
    return entry.endsWith('/') || entry.startsWith("__MACOSX/") || entry.section('/', -1).startsWith('.');
}

std::vector<TableSource> sourcesIn(const ByteOpener& open, const QString& name, const QString& path,
                                   Wrapping around);

std::vector<TableSource> sourcesInArchive(const std::shared_ptr<Archive>& archive, const QString& name,
                                          Wrapping around) {
    if (isWorkbook(*archive)) {
        return workbookSheets(archive, name);
    }
    if (archive->entries().contains("content.xml") || archive->entries().contains("[Content_Types].xml")) {
        throw errorAt(name, Tr::tr("This kind of document is not read. Save it as xlsx or CSV."));
    }
    if (around.archives == maxArchiveNesting) {
        throw nestedTooDeep(name);
    }
    QStringList entries = archive->entries();
    entries.removeIf(isClutter);
    entries.sort();
    std::vector<TableSource> sources;
    for (const QString& entry : entries) {
        const auto open = [archive, entry](const ProgressReport& report) {
            return archive->open(entry, report);
        };
        for (TableSource& source :
             sourcesIn(open, name + " › " + entry, {}, {around.archives + 1, around.compressions})) {
            source.isPart = true;
            sources.push_back(std::move(source));
        }
        if (std::ssize(sources) > table_limits::archiveEntries) {
            throw errorAt(name,
                          Tr::tr("The archive holds more than %1 files.").arg(table_limits::archiveEntries));
        }
    }
    return sources;
}

QByteArray heldWhole(const ByteOpener& open, const QString& name) {
    QByteArray content = open({})->take(table_limits::heldBytes + 1);
    if (content.size() > table_limits::heldBytes) {
        throw errorAt(name, Tr::tr("The archive holds other archives. Unpack it first."));
    }
    return content;
}

/// `path` is empty unless the bytes are those of a file on disk.
std::vector<TableSource> sourcesIn(const ByteOpener& open, const QString& name, const QString& path,
                                   Wrapping around) {
    const QByteArray head = open({})->take(4096);
    if (const bool isGzip = head.startsWith("\x1F\x8B"); isGzip || isCompressed(head)) {
        if (around.compressions > maxArchiveNesting) {
            throw nestedTooDeep(name);
        }
        const auto unpack = [open, name, isGzip](const ProgressReport& report) {
            return isGzip ? gunzipped(open(report), name) : decompressed(open(report), name);
        };
        return sourcesIn(unpack, name, {}, {around.archives, around.compressions + 1});
    }
    if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06") || head.startsWith("7z\xBC\xAF")) {
        const Archive::Location place{path, path.isEmpty() ? heldWhole(open, name) : QByteArray()};
        return sourcesInArchive(std::make_shared<Archive>(place, name), name, around);
    }
    if (head.mid(257, 5) == "ustar" && head.contains('\0')) {
        return sourcesInArchive(std::make_shared<Archive>(Archive::Location{.stream = open}, name), name,
                                around);
    }
    const ByteOpener openText = [open, name](const ProgressReport& report) {
        return decodedText(open, name, report);
    };
    const QByteArray text = textSample(head);
    const QString ofKind = refusalOfKind(head);
    const QString refusal = ofKind.isEmpty() ? refusalOfText(text) : ofKind;
    if (!refusal.isEmpty()) {
        // Thrown on opening, so that one stray member does not spoil its archive.
        return {{.name = name,
                 .openRows = [=](const ProgressReport&) -> Rows { throw NotATable(name, refusal); }}};
    }
    const bool isJson = looksLikeJson(text);
    const auto rows = isJson ? jsonRows : textRows;
    return {{.name = name,
             .openRows = [=](const ProgressReport& report) { return rows(openText, name, report); },
             .openJson = isJson ? openText : ByteOpener(),
             .openText = openText}};
}

std::vector<TableSource> atLeastOne(std::vector<TableSource> sources, const QString& name) {
    if (sources.empty()) {
        throw errorAt(name, Tr::tr("The file is empty."));
    }
    return sources;
}

} // namespace

std::vector<TableSource> tableSources(const QString& path) {
    protectFromExports(path);
    const QString name = QFileInfo(path).fileName();
    const auto open = [path](const ProgressReport& report) { return fileBytes(path, report); };
    return atLeastOne(sourcesIn(open, name, path, {}), name);
}

std::vector<TableSource> tableSources(const QString& name, const QByteArray& content) {
    const auto open = [content](const ProgressReport&) { return memoryBytes(content); };
    return atLeastOne(sourcesIn(open, name, {}, {}), name);
}

} // namespace waterline
