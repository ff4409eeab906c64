#pragma once

#include "core/risk/uncertain_inputs.h"

#include <cstdint>

namespace waterline {

/// Where one input falls in its range in each draw: evenly spread from 0 to 1.
///
/// A rank depends on the seed, the input's path and the draw's number alone, through integer and basic
/// floating-point arithmetic. So it is the same on any thread or platform, and whatever else is uncertain.
class RankSource {
public:
    RankSource(int seed, const QString& path, Family family);

    [[nodiscard]] double rank(int draw) const;

private:
    std::uint64_t m_ownStream;
    std::uint64_t m_familyStream;
    double m_familyWeight;
};

} // namespace waterline
