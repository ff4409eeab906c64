#pragma once

#include <QWidget>

namespace waterline {

enum class UnsavedAnswer { Save, Discard, Cancel };

/// Waits for the answer, in a box named "unsavedChanges".
[[nodiscard]] UnsavedAnswer askAboutUnsavedChanges(QWidget* parent, const QString& scenarioName);

} // namespace waterline
