#pragma once

#include "ui/workspace/workspace.h"

namespace waterline {

/// Adds the tabs and remarks that live in folders of their own.
void addFurtherTabs(Workspace& workspace, Document& document, Library& library);

} // namespace waterline
