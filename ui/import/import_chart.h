#pragma once

#include "core/io/import/import_adoption.h"
#include "ui/charts/chart_description.h"

namespace waterline {

/// The demand that the choices give, hour by hour, with filled gaps set apart.
[[nodiscard]] ChartDescription importChart(const ImportResult& result, const ImportChoices& choices);

} // namespace waterline
