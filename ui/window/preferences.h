#pragma once

#include "ui/common/theme.h"

#include <QList>
#include <QUuid>

// What the window remembers between runs, in QSettings.
namespace waterline {

[[nodiscard]] ThemeChoice chosenTheme();
void rememberTheme(ThemeChoice choice);

/// "en", "de" or "fr"; empty to follow the system.
[[nodiscard]] QString chosenLanguage();
void rememberLanguage(const QString& code);

/// A scenario that was open lately: a file, or else one in the library.
struct RecentScenario {
    QString path;
    QUuid id;

    friend bool operator==(const RecentScenario&, const RecentScenario&) = default;
};

/// Newest first.
[[nodiscard]] QList<RecentScenario> recentScenarios();
void rememberRecent(const RecentScenario& scenario);
void forgetRecents();

/// Where file dialogs start.
[[nodiscard]] QString lastFolder();
void rememberFolderOf(const QString& file);

} // namespace waterline
