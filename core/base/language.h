#pragma once

#include <QStringList>

namespace waterline {

/// The codes of the built-in catalogues: "de", "en", "fr".
[[nodiscard]] QStringList availableLanguages();

/// Sets the language of all texts, and the default locale. An empty code follows the system, with English
/// for a language that has no catalogue. Figures keep the system's locale unless a code names another
/// language than the system's.
void useLanguage(const QString& code);

/// English texts and figures, whatever the system has: for output that programs read.
void useFixedEnglish();

} // namespace waterline
