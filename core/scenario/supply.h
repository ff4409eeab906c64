#pragma once

#include "core/base/units.h"
#include "core/catalog/tariffs.h"
#include "core/scenario/input_holder.h"
#include "core/scenario/model_work.h"

#include <QList>

#include <optional>

namespace waterline {

enum class SupplyKind { Cloud, Committed, Dedicated, Owned, Api };
enum class Financing { Cash, Loan, Lease };

/// `Schedule` follows `Supply::taxDepreciation`, or a straight line where that is empty.
enum class DepreciationMethod { Schedule, StraightLine, Macrs, Immediate };

/// A way to get GPUs, with its prices. The input table says what each member means and which kinds use it.
struct Supply : InputHolder {
    SupplyKind kind = SupplyKind::Cloud;
    QString name;  ///< unique in the scenario
    QString offer; ///< the id of the offer that its defaults come from
    QString gpu;
    QString country;
    int gpusPerNode = 8;
    double speed = 1;
    YearlyRate priceChange;
    QList<Tier> egressTiers;
    FabricInputs fabric;

    // Cloud and committed.
    Money pricePerNodeHour;
    QString cloud;
    Share negotiatedDiscount;
    bool wholeNodes = false;
    std::optional<int> maxOnDemandNodes;
    std::optional<Money> spotPricePerNodeHour;
    Share spotLostShare;
    double vcpusPerNode = 0;
    double memoryGbPerNode = 0;
    Money pricePerVcpuHour;
    Money pricePerMemoryGbHour;
    Money crossZonePricePerGb;
    QList<Tier> supportTiers;
    Money supportMinimumPerMonth;

    // Cloud and dedicated, for a GB-month.
    Money objectStoragePrice;
    Money blockStoragePrice;
    Money fileStoragePrice;

    // Committed and dedicated.
    Money pricePerNodeMonth;
    int termMonths = 12;
    Share upfrontShare;
    int minimumNodes = 1;

    // Dedicated and owned.
    int leadMonths = 0;
    Share availability{1};
    Money setupCost;
    Money staffPerYear;
    Money migrationCost;
    double exitDataGb = 0;
    int parallelMonths = 0;
    Share parallelShare{1};

    // Owned.
    Money pricePerNode;
    Money fabricPerNode;
    int lifeMonths = 60;
    Share residualShare;
    double idleKw = 0;
    double maxKw = 0;
    std::optional<double> busyKw;
    double pue = 1;
    Money pricePerKwh;
    Money spacePerKwMonth;
    Money coolingPerKwMonth;
    Share maintenanceSharePerYear;
    Share sparesSharePerYear;
    Money softwarePerGpuYear;
    Money otherPerNodeMonth;
    Money storagePricePerTb;
    Money fitOutCost;
    DepreciationMethod depreciationMethod = DepreciationMethod::Schedule;
    QList<double> taxDepreciation;
    Financing financing = Financing::Cash;
    Share financingRate; ///< a year, charged as a twelfth each month
    int loanMonths = 36;
    Share downPaymentShare;
    std::optional<Money> leasePerNodeMonth;
    std::optional<double> rackUnits;
    std::optional<double> rackKw;
    std::optional<int> siteRacks;
    std::optional<double> siteKw;
    std::optional<double> siteCoolingKw;

    // Hosted API.
    Money pricePerMillionInputTokens;
    Money pricePerMillionOutputTokens;

    /// Whether it is ordered in blocks of nodes, as against paid by use.
    [[nodiscard]] bool comesInBlocks() const { return kind != SupplyKind::Cloud && kind != SupplyKind::Api; }
    /// How long a block of it is live.
    [[nodiscard]] int blockMonths() const { return kind == SupplyKind::Owned ? lifeMonths : termMonths; }

    friend bool operator==(const Supply&, const Supply&) = default;
};

} // namespace waterline
