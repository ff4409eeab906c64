#include "app/run_window.h"

#include "core/base/language.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>

namespace waterline {

int runWindow(const QString& scenarioFile) {
    useLanguage(chosenLanguage());
    applyTheme(chosenTheme());
    QApplication::setDesktopFileName("waterline");
    QApplication::setWindowIcon(QIcon(":/icons/waterline.svg"));
    MainWindow window;
    window.show();
    if (!scenarioFile.isEmpty()) {
        window.commands().openFile(scenarioFile);
    }
    return QApplication::exec();
}

} // namespace waterline
