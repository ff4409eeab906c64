#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace waterline {

struct JobGpus {
    double cards = 0;
    QString type; ///< "a100", if the site records it
};

/// The GPUs in AllocTRES, in the older AllocGRES, or in the list that `sacct --json` writes. A MIG slice
/// is its share of a card. Empty if the text has no whole entry for GPUs.
[[nodiscard]] std::optional<JobGpus> gpusInResources(std::string_view resources);

/// 3/7 for a name with "3g.20gb" in it; 1 for one that is no MIG profile.
[[nodiscard]] double migShare(const QString& profile, const QString& model = {});

} // namespace waterline
