#pragma once

#include "ui/forms/input_editor.h"

namespace waterline {

/// For a weight for each hour of the day, day of the week or month of the year, with ready-made shapes.
[[nodiscard]] InputEditor* makeProfileEditor(const InputSpec& spec, const QString& name);
/// For a list of any length, typed or pasted from a spreadsheet.
[[nodiscard]] InputEditor* makeSeriesEditor(const InputSpec& spec, const QString& name);
/// For price tiers and for spikes.
[[nodiscard]] InputEditor* makeRowsEditor(const InputSpec& spec, const QString& name);

} // namespace waterline
