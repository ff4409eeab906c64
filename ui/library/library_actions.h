#pragma once

#include "core/store/library.h"

#include <QWidget>

// Each of these asks what it needs to know, reports its own failures, and returns whether it did its work.
namespace waterline {

/// Adds a colleague's history file, asking for it if `path` is empty, and returns its latest revision.
std::optional<RevisionRef> importHistoryFile(QWidget* parent, Library& library, QString path = {});
bool exportHistoryFile(QWidget* parent, Library& library, ScenarioId id);

bool backUpLibrary(QWidget* parent, Library& library);
bool restoreLibrary(QWidget* parent, Library& library);
bool rescueLibrary(QWidget* parent, Library& library);
/// Opens or starts a library in another file, and remembers it for the next start.
bool chooseLibrary(QWidget* parent, Library& library);

/// Asks where to save, and suggests a file of this name. Empty if the user cancels.
[[nodiscard]] QString askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                                     const QString& suffix, const QString& filter);

} // namespace waterline
