#include "app/commands/command_line.h"
#include "app/run_window.h"
#include "core/base/version.h"

#include <QApplication>
#include <QLoggingCategory>

#include <memory>

namespace {

/// Only the window and the report need fonts and widgets, and only the window needs a display.
std::unique_ptr<QCoreApplication> createApplication(int& argc, char** argv, const QStringList& arguments) {
    if (waterline::opensWindow(arguments)) {
        return std::make_unique<QApplication>(argc, argv);
    }
    if (arguments.first() == "report") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt warns on a server without a desktop session, which a report does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        return std::make_unique<QApplication>(argc, argv);
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        arguments << QString::fromLocal8Bit(argv[index]);
    }
    const auto application = createApplication(argc, argv, arguments);
    QCoreApplication::setOrganizationName("Waterline");
    QCoreApplication::setApplicationName("Waterline");
    QCoreApplication::setApplicationVersion(waterline::programVersion());
    if (waterline::opensWindow(arguments)) {
        return waterline::runWindow(arguments.value(0));
    }
    return waterline::runCommandLine(arguments);
}
