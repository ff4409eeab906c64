#include "core/scenario/input_rows.h"

namespace waterline {

void addModelWorkRows(InputRows& /*rows*/) {}

void addFabricRows(InputRows& /*rows*/) {}

} // namespace waterline
