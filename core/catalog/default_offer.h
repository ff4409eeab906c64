#pragma once

#include "core/catalog/offer.h"

namespace waterline {

/// The catalogue offer that stands for its kind when the user names none: on the same GPU, or else on the
/// nearest in speed, and in `country` if there is one there. docs/defaults.md gives the reasons.
[[nodiscard]] const Offer& defaultOffer(OfferKind kind, const QString& gpu, const QString& country = {});

} // namespace waterline
