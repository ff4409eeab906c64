#pragma once

#include "core/analysis/evaluation.h"

#include <QByteArray>
#include <QDate>

namespace waterline {

/// An .xlsx file: the summary, the inputs, demand, and a ledger for each option whose formulas are the
/// ones that the engine ran. Throws Error.
[[nodiscard]] QByteArray workbookBytes(const Evaluation& evaluation, QDate date, const QString& revision);

} // namespace waterline
