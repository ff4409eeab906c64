#pragma once

#include "core/base/provenance.h"

#include <vector>

namespace waterline {

/// A catalogue figure with its source. Money is in US dollars.
struct SourcedFigure {
    double value = 0;
    Provenance provenance;
};

/// What it costs to house and power servers somewhere.
struct Region {
    QString key;
    const char* label = nullptr; ///< untranslated
    QString country;
    SourcedFigure pricePerKwh;
    SourcedFigure spacePerKwMonth;
    SourcedFigure carbonGramsPerKwh;
};

[[nodiscard]] const std::vector<Region>& catalogRegions();
/// The first region if there is none with this key.
[[nodiscard]] const Region& regionOrDefault(const QString& key);

/// The entry of resources/catalog/facility.json with this kind and scope, if there is one.
[[nodiscard]] std::optional<SourcedFigure> facilityFigure(const QString& kind, const QString& scope);

/// The ISO code of the country that a provider's region lies in; empty if the catalogue does not say.
[[nodiscard]] QString countryOfCloudRegion(const QString& region);

/// Yearly shares of capital under five-year MACRS with the half-year convention.
[[nodiscard]] const QList<double>& macrsShares();

} // namespace waterline
