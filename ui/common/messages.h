#pragma once

#include "ui/common/notice.h"

#include <functional>

class QMessageBox;

// Message boxes that never take rich text. Each is a QMessageBox with the object name "message".
namespace waterline {

/// For a box with buttons of its own.
void fillMessageBox(QMessageBox& box, Tone tone, const QString& headline, const QString& detail = {});

/// Returns at once; the box stays until it is dismissed.
void showError(QWidget* parent, const QString& headline, const QString& detail);
void showInformation(QWidget* parent, const QString& headline, const QString& detail);

/// Waits for the answer. `action` is the text of the button that says yes, such as "Delete".
[[nodiscard]] bool confirm(QWidget* parent, const QString& question, const QString& detail,
                           const QString& action);

/// Runs `action` and shows whatever it throws under `headline`. Returns whether it finished.
bool runOrShowError(QWidget* parent, const QString& headline, const std::function<void()>& action);

/// What to tell people about the exception being handled. Call it only inside a catch block.
[[nodiscard]] QString currentErrorMessage();

} // namespace waterline
