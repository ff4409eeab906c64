#include "app/commands/command.h"

#include "app/commands/output.h"
#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/export/ledger_csv.h"
#include "core/io/export/workbook.h"
#include "core/io/scenario/scenario_file.h"
#include "ui/report/full_report.h"
#include "ui/report/paged_report.h"

#include <QFileInfo>

namespace waterline {
namespace {

QString limitedText(const QCommandLineParser& parser, const QString& option, int longest) {
    if (parser.value(option).size() > longest) {
        throw InputError(
            Tr::tr("--%1 is longer than the limit of %2 characters.").arg(option, formatNumber(longest)));
    }
    return parser.value(option);
}

ReportSettings chosenSettings(const QCommandLineParser& parser) {
    const QString paper = parser.value("paper").toLower();
    if (paper != "a4" && paper != "letter") {
        throw InputError(Tr::tr("--paper must be a4 or letter, not “%1”.").arg(parser.value("paper")));
    }
    return {.paper = paper == "a4" ? Paper::A4 : Paper::Letter,
            .company = limitedText(parser, "company", ReportSettings::longestName),
            .author = limitedText(parser, "author", ReportSettings::longestName),
            .comment = limitedText(parser, "comment", ReportSettings::longestComment),
            .logo = parser.isSet("logo") ? readLogo(parser.value("logo")) : QImage()};
}

QStringList chosenSections(const QCommandLineParser& parser) {
    if (!parser.isSet("sections")) {
        return parser.isSet("brief") ? boardPaperKeys() : reportSectionKeys();
    }
    if (parser.isSet("brief")) {
        throw InputError(Tr::tr("Give either --brief or --sections, not both."));
    }
    const QStringList keys = parser.value("sections").remove(' ').split(',');
    for (const QString& key : keys) {
        if (!reportSectionKeys().contains(key)) {
            throw InputError(Tr::tr("There is no section “%1”. Choose from: %2.")
                                 .arg(key, reportSectionKeys().join(", ")));
        }
    }
    return keys;
}

ReportSource chosenSource(const QCommandLineParser& parser) {
    ReportSource source;
    if (parser.isSet("date")) {
        source.date = QDate::fromString(parser.value("date"), Qt::ISODate);
        if (!source.date.isValid()) {
            throw InputError(
                Tr::tr("--date must be a date such as 2027-01-31, not “%1”.").arg(parser.value("date")));
        }
    }
    if (parser.isSet("revision")) {
        source.revision = static_cast<int>(wholeOption(parser, "revision", 1, 1'000'000));
    }
    if (parser.isSet("previous")) {
        source.history.previous = readScenarioFile(parser.value("previous"));
    }
    source.evaluation = evaluate(readScenarioFile(parser.positionalArguments().first()));
    return source;
}

QByteArray reportPdf(const QCommandLineParser& parser) {
    const ReportSettings settings = chosenSettings(parser);
    const QStringList sections = chosenSections(parser);
    Progress progress;
    const Report report = composeReport(chosenSource(parser), sections, progress);
    if (report.sections.empty()) {
        throw InputError(Tr::tr("The chosen sections have nothing to say about this scenario."));
    }
    return PagedReport(report, settings).pdf();
}

QByteArray reportSpreadsheet(const QCommandLineParser& parser, const QString& format) {
    for (const char* option :
         {"brief", "sections", "paper", "company", "author", "comment", "logo", "previous"}) {
        if (parser.isSet(option)) {
            printMessage(Tr::tr("--%1 applies only to a PDF, and was ignored.").arg(option));
        }
    }
    const ReportSource source = chosenSource(parser);
    return format == "csv" ? ledgerCsv(*source.evaluation)
                           : workbookBytes(*source.evaluation, source.date, revisionText(source));
}

void runReport(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "pdf" && format != "xlsx" && format != "csv") {
        throw InputError(Tr::tr("Name the file to write with -o. It must end in .pdf, .xlsx or .csv."));
    }
    writeExport(path, format == "pdf" ? reportPdf(parser) : reportSpreadsheet(parser, format));
    if (wantsJson(parser)) {
        printJson(QJsonObject{{"file", path}, {"format", format}});
    } else {
        printLine(Tr::tr("Saved %1.").arg(path));
    }
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .summary = Tr::tr("Write the report as a PDF, the workbook, or the ledger as CSV."),
            .arguments = {"SCENARIO"},
            .options = {{{"o", "output"}, Tr::tr("The file to write: .pdf, .xlsx or .csv."), "FILE"},
                        {"brief", Tr::tr("Write the board paper, of at most four pages.")},
                        {"sections",
                         Tr::tr("Write only these sections, separated by commas: %1.")
                             .arg(reportSectionKeys().join(", ")),
                         "LIST"},
                        {"paper", Tr::tr("The paper size: a4 or letter."), "SIZE", "a4"},
                        {"company", Tr::tr("The company's name, for every page."), "TEXT"},
                        {"logo", Tr::tr("A PNG, JPEG or SVG picture for page one."), "FILE"},
                        {"author", Tr::tr("Who prepared the report."), "TEXT"},
                        {"comment", Tr::tr("A comment for page one."), "TEXT"},
                        {"previous", Tr::tr("An earlier version of the scenario, to say what changed."),
                         "SCENARIO"},
                        {"revision", Tr::tr("The revision number to print."), "N"},
                        {"date", Tr::tr("The date to print, if not today's."), "YYYY-MM-DD"}},
            .run = runReport};
}

} // namespace waterline
