#include "app/commands/command_line.h"

#include "app/commands/command.h"
#include "app/commands/output.h"
#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/base/version.h"

#include <QFileInfo>

#include <algorithm>

namespace waterline {
namespace {

QList<Command> allCommands() {
    return {evaluateCommand(),  offersCommand(),  reportCommand(), saveCommand(),   listCommand(),
            showCommand(),      diffCommand(),    riskCommand(),   importCommand(), forecastCommand(),
            allReduceCommand(), predictCommand(), replayCommand(), pricesCommand(), keysCommand()};
}

QString synopsis(const Command& command) {
    return (QStringList{command.name} + command.arguments).join(' ');
}

void printOverview() {
    printLine(Tr::tr("Waterline tells you where to run AI workloads: public cloud, your own hardware, a "
                     "dedicated private cloud, or a mix."));
    printLine();
    QList<QStringList> rows{{"waterline [SCENARIO]", Tr::tr("Open the window.")}};
    for (const Command& command : allCommands()) {
        rows.append({"waterline " + synopsis(command), command.summary});
    }
    rows.append({"waterline COMMAND --help", Tr::tr("List a command's options.")});
    rows.append({"waterline --version", Tr::tr("Print the version.")});
    printTable(rows, 2);
    printLine();
    printLine(Tr::tr("Commands print JSON with --json. They exit with 0, with 2 for bad input, or with 1 for "
                     "any other failure."));
}

void printHelp(const Command& command) {
    printLine("waterline " + synopsis(command));
    printLine(command.summary);
    printLine();
    QList<QStringList> rows;
    for (const QCommandLineOption& option : command.options) {
        QStringList flags;
        for (const QString& name : option.names()) {
            flags << (name.size() == 1 ? "-" : "--") + name;
        }
        rows.append({"  " + flags.join(", ") + ' ' + option.valueName(), option.description()});
    }
    printTable(rows, 2);
}

void applyLanguage(const QCommandLineParser& parser, const Command& command) {
    const QString code = parser.value("language");
    if (parser.isSet("language") && !availableLanguages().contains(code)) {
        throw InputError(
            Tr::tr("--language must be one of %1, not “%2”.").arg(availableLanguages().join(", "), code));
    }
    // The report's JSON holds no text, and its PDF is for people.
    if ((wantsJson(parser) && command.name != "report") || command.name == "show") {
        useFixedEnglish();
    } else if (parser.isSet("language")) {
        useLanguage(code);
    }
}

void runCommand(Command command, const QStringList& arguments) {
    command.options.append({"json", Tr::tr("Print JSON instead of tables.")});
    command.options.append(
        {"language", Tr::tr("The language of texts and figures: %1.").arg(availableLanguages().join(", ")),
         "CODE"});
    command.options.append({{"h", "help"}, Tr::tr("Show this help.")});
    QCommandLineParser parser;
    parser.addOptions(command.options);
    if (!parser.parse(arguments)) {
        throw InputError(Tr::tr("%1 See “waterline %2 --help”.").arg(parser.errorText(), command.name));
    }
    applyLanguage(parser, command);
    if (parser.isSet("help")) {
        printHelp(command);
        return;
    }
    const qsizetype given = parser.positionalArguments().size();
    const bool repeats = !command.arguments.isEmpty() && command.arguments.last().endsWith("...");
    if (given < command.arguments.size()) {
        throw InputError(
            Tr::tr("%1 is missing. Usage: waterline %2").arg(command.arguments[given], synopsis(command)));
    }
    if (given > command.arguments.size() && !repeats) {
        throw InputError(Tr::tr("“%1” is one argument too many. Usage: waterline %2")
                             .arg(parser.positionalArguments().last(), synopsis(command)));
    }
    command.run(parser);
}

void dispatchCommand(const QStringList& arguments) {
    const QString& word = arguments.first();
    if (word == "--help" || word == "-h" || word == "help") {
        printOverview();
        return;
    }
    if (word == "--version") {
        printLine("waterline " + programVersion());
        return;
    }
    const QList<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, word, &Command::name);
    if (command == commands.end()) {
        throw InputError(Tr::tr("“%1” is neither a command nor a file. See “waterline --help”.").arg(word));
    }
    runCommand(*command, arguments);
}

} // namespace

bool opensWindow(const QStringList& arguments) {
    return arguments.isEmpty() || (arguments.size() == 1 && arguments.first().contains('.') &&
                                   QFileInfo(arguments.first()).isFile());
}

int runCommandLine(const QStringList& arguments) {
    useLanguage({});
    try {
        dispatchCommand(arguments);
        return 0;
    } catch (const InputError& error) {
        printMessage("waterline: " + error.message());
        return 2;
    } catch (const std::exception& error) {
        printMessage("waterline: " + QString::fromUtf8(error.what()));
        return 1;
    }
}

} // namespace waterline
