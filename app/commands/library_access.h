#pragma once

#include "core/store/library.h"

#include <QCommandLineParser>

// What the commands save, list and show have in common.
namespace waterline {

/// `--db FILE`
[[nodiscard]] QCommandLineOption libraryOption();

/// Runs `work` on the library that `--db` names, or on the window's. A damaged, foreign or newer file is
/// bad input; one that cannot be written is another failure.
void withLibrary(const QCommandLineParser& parser, const std::function<void(Library&)>& work);

} // namespace waterline
