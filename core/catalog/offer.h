#pragma once

#include "core/base/provenance.h"
#include "core/base/units.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace waterline {

enum class OfferKind { Cloud, Dedicated, Server };

/// Something that can be rented or bought by the node, as a row of the catalogue or of a price list.
struct Offer {
    QString id; ///< stable across catalogue versions, and how a scenario names the offer
    OfferKind kind = OfferKind::Cloud;
    QString provider;
    QString product;
    QString region;
    QString gpu;
    int gpusPerNode = 8;
    QString currency = "USD";
    /// For one node: an hour on demand, a month dedicated, or a server bought.
    std::optional<Money> price;
    Provenance provenance;
    QString note;
    bool isForSale = true; ///< false if it is withdrawn, not sold to ordinary buyers, or a placeholder

    QStringList estimatedFields;

    // Cloud. Prices are for a node-hour.
    std::optional<Money> oneYearPrice;
    std::optional<Money> threeYearPrice;
    std::optional<Money> spotPrice;
    Provenance commitmentProvenance;
    std::optional<double> vcpus;
    std::optional<double> memoryGib;
    std::optional<double> networkGbps; ///< a node's total
    QString fabric;

    // Dedicated.
    int termMonths = 12;
    int minimumGpus = 1;
    Share upfrontShare; ///< of the whole rent, which `price` includes

    // Server.
    std::optional<double> maxKw;
    std::optional<double> idleKw;
    std::optional<double> rackUnits;

    [[nodiscard]] std::optional<Money> committedPrice(int months) const {
        return months >= 36 ? threeYearPrice : oneYearPrice;
    }
    /// "AWS p5.48xlarge, 8 × H100 SXM, us-east-1"
    [[nodiscard]] QString title() const;

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// The kinds of seller that a buyer may accept or not.
enum class Seller { LargeCloud, GpuCloud, Marketplace, Dedicated, ServerMaker };
[[nodiscard]] Seller sellerOf(const Offer& offer);

[[nodiscard]] std::vector<Offer> readOffers();

[[nodiscard]] QString offerKindKey(OfferKind kind);
[[nodiscard]] QString offerKindLabel(OfferKind kind);

} // namespace waterline
