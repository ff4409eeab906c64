#include "core/history/records.h"

#include <algorithm>

namespace waterline {

const SavedOption* SavedResults::option(const QString& id) const {
    const auto found = std::ranges::find(options, id, &SavedOption::id);
    return found == options.end() ? nullptr : &*found;
}

} // namespace waterline
