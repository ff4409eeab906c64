#pragma once

#include "ui/document/document.h"

namespace waterline {

enum class SaveMode {
    Save,   ///< the next revision, or a new scenario if it has never been saved
    SaveAs, ///< a new scenario
};

/// Asks for a name and a note in the dialog "saveDialog", and saves. If the library fails, the dialog stays
/// and offers a file or another library. Returns whether the work is now on disk.
bool saveDocument(QWidget* parent, Library& library, Document& document, SaveMode mode = SaveMode::Save);

} // namespace waterline
