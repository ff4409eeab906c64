#include "ui/window/preferences.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace waterline {
namespace {

constexpr int mostRecents = 8;

} // namespace

ThemeChoice chosenTheme() {
    const QString key = QSettings().value("theme").toString();
    return key == "light" ? ThemeChoice::Light : key == "dark" ? ThemeChoice::Dark : ThemeChoice::System;
}

void rememberTheme(ThemeChoice choice) {
    QSettings().setValue("theme", choice == ThemeChoice::Light  ? "light"
                                  : choice == ThemeChoice::Dark ? "dark"
                                                                : "");
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void rememberLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QList<RecentScenario> recentScenarios() {
    QList<RecentScenario> recents;
    for (const QString& entry : QSettings().value("recent").toStringList()) {
        const QUuid id = QUuid::fromString(entry);
        recents << RecentScenario{id.isNull() ? entry : QString(), id};
    }
    return recents;
}

void rememberRecent(const RecentScenario& scenario) {
    const QString entry =
        scenario.id.isNull() ? QFileInfo(scenario.path).absoluteFilePath() : scenario.id.toString();
    QSettings settings;
    QStringList entries = settings.value("recent").toStringList();
    entries.removeAll(entry);
    entries.prepend(entry);
    settings.setValue("recent", entries.mid(0, mostRecents));
}

void forgetRecents() {
    QSettings().remove("recent");
}

QString lastFolder() {
    return QSettings()
        .value("folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

void rememberFolderOf(const QString& file) {
    QSettings().setValue("folder", QFileInfo(file).absolutePath());
}

} // namespace waterline
