#pragma once

#include "ui/workspace/workspace.h"

namespace waterline {

/// Fills the workspace with its tabs, one for each of the reader's questions, and the remarks beside the
/// verdict.
void addTabs(Workspace& workspace, Document& document, Library& library);

} // namespace waterline
