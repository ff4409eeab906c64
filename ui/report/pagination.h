#pragma once

#include "ui/report/strip.h"

namespace waterline {

struct PlacedStrip {
    Strip strip;
    double top = 0;
};

using Page = std::vector<PlacedStrip>;

/// Strips that keep together move to the next page together, unless that would leave most of one empty.
/// A strip taller than a page is scaled down to fit.
[[nodiscard]] std::vector<Page> paginate(const Strips& strips, double pageHeight);

} // namespace waterline
