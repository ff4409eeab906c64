#pragma once

#include <QWidget>

namespace waterline {

/// A calculator for the ring all-reduce formula, with both of its terms.
[[nodiscard]] QWidget* makeAllReduceView();

} // namespace waterline
