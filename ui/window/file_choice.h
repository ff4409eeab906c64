#pragma once

#include <QWidget>

#include <functional>

// File dialogs named "fileDialog". They return at once, and start where the last one ended.
namespace waterline {

using FileChosen = std::function<void(const QString& path)>;

void chooseScenarioToOpen(QWidget* parent, const FileChosen& chosen);
void chooseScenarioToWrite(QWidget* parent, const QString& scenarioName, const FileChosen& chosen);

} // namespace waterline
