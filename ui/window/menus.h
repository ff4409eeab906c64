#pragma once

#include "ui/workspace/workspace.h"

class QMainWindow;

namespace waterline {

class Commands;

/// Fills the menu bar. Every action is a child of the window, under a stable object name.
Workspace::Actions addMenus(QMainWindow& window, Commands& commands);

} // namespace waterline
