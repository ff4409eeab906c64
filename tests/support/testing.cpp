#include "tests/support/testing.h"

#include "core/base/files.h"
#include "core/base/language.h"

#include <QApplication>
#include <QProcess>

#include <map>

namespace waterline::testing {
namespace {

using TestFactories = std::map<QString, std::function<std::unique_ptr<QObject>()>>;

TestFactories& testFactories() {
    static TestFactories factories;
    return factories;
}

} // namespace

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> create) {
    return testFactories().emplace(QFileInfo(sourceFile).baseName(), std::move(create)).second;
}

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(WATERLINE_SOURCE_DIR "/" + relative);
}

QString sharedPath(const QString& relative) {
    return sourcePath("../shared/" + relative);
}

QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& content) {
    writeFileAtomically(folder.filePath(name), content);
    return folder.filePath(name);
}

QString programPath() {
    return WATERLINE_PROGRAM;
}

ProgramRun runProgram(const QStringList& arguments) {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(), arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QByteArray describeGap(const char* what, double actual, double expected) {
    return QString::asprintf("%s is %.12g, expected %.12g", what, actual, expected).toUtf8();
}

} // namespace waterline::testing

int main(int argc, char** argv) {
    // Tests see neither the user's settings and library, nor their language and display.
    const QTemporaryDir home;
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Qt Test would start a debugger, which can hang.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (qEnvironmentVariableIsEmpty("WATERLINE_TEST_ON_SCREEN")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Waterline");
    QApplication::setApplicationName("WaterlineTests");
    waterline::useFixedEnglish();

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = 0;
    int classesRun = 0;
    for (const auto& [name, create] : waterline::testing::testFactories()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(create().get(), arguments);
            ++classesRun;
        }
    }
    return failures == 0 && classesRun > 0 ? 0 : 1;
}
