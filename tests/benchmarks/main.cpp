#include "core/base/language.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // The offscreen platform warns of every window's size hints.
    QLoggingCategory::setFilterRules("default.warning=false");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    waterline::useFixedEnglish();
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
