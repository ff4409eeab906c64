#pragma once

#include <QWidget>

namespace waterline {

/// First steps, the glossary and the shortcuts of the window's actions. It stays open beside the window.
void showHelp(QWidget* window);
void showAbout(QWidget* window);

} // namespace waterline
