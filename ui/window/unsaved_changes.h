#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace waterline {

enum class UnsavedAnswer { Save, Discard, Cancel };

/// Waits for the answer, in a box named "unsavedChanges".
[[nodiscard]] UnsavedAnswer askAboutUnsavedChanges(QWidget* parent, const QString& scenarioName);

/// Only what was entered is saved or reported, so this asks whether to keep a what-if. False if the user
/// cancels.
[[nodiscard]] bool endWhatIf(QWidget* parent, Document& document);

} // namespace waterline
