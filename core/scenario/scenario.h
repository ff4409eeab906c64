#pragma once

#include "core/base/timeline.h"
#include "core/scenario/option.h"
#include "core/scenario/requirements.h"
#include "core/scenario/supply.h"
#include "core/scenario/workload.h"

#include <vector>

namespace waterline {

enum class Defaults { Typical, None };
enum class LeaseStandard { Ifrs16, Asc842 };

/// Hardware or a commitment that the company already has. It enters every option, without its sunk cost.
struct ExistingBlock {
    QString supply;
    int nodes = 0;
    int monthsLeft = 0;
    int monthsUntilLive = 0; ///< of one that is signed but not delivered; they are among the months left

    friend bool operator==(const ExistingBlock&, const ExistingBlock&) = default;
};

/// A month of today's bill, against which the baseline is checked.
struct Invoice {
    std::optional<Money> gpuCost;
    std::optional<double> gpuHours;
    std::optional<Money> unusedCommitment;
    std::optional<Money> egressCost;
    std::optional<Money> storageCost;

    friend bool operator==(const Invoice&, const Invoice&) = default;
};

/// A named future: the scenario with some inputs changed from month 0.
struct Case {
    /// Empty for an optional input that is cleared.
    using Value = std::variant<std::monostate, double, bool, QString>;

    QString name;
    Share probability;
    QMap<QString, Value> changes; ///< by the input's path

    friend bool operator==(const Case&, const Case&) = default;
};

enum class GpuChange { None, SameMaker, Any };

/// Which of the catalogue's offers the company would consider.
struct Market {
    bool isOpen = false;
    bool takesLargeClouds = true;
    bool takesGpuClouds = true;
    bool takesMarketplaces = false;
    bool takesDedicated = true;
    bool takesServers = true;
    QString excludedProviders; ///< names, with commas between them
    GpuChange gpuChange = GpuChange::SameMaker;

    friend bool operator==(const Market&, const Market&) = default;
};

/// Everything that an evaluation depends on, with every default resolved. A plain value: a slider, a
/// tornado bar and a random draw are each a changed copy.
struct Scenario : InputHolder {
    Defaults defaults = Defaults::Typical;
    QString name;
    CatalogPtr catalog = builtInCatalog(); ///< where its defaults and its GPUs' specifications come from
    QString catalogVersion;                ///< that its assumed values came from
    QString currency = "USD";
    std::optional<double> exchangeRate; ///< units of the currency for one US dollar
    QString exchangeRateDate;
    QString referenceGpu;
    QString region; ///< whose electricity price and grid are assumed
    int horizonMonths = 60;
    QString startDate;
    int fiscalYearStartMonth = 1;
    YearlyRate discountRate;
    Share taxRate;
    bool isTaxExempt = false;
    Share unrecoverableVat;
    LeaseStandard leaseStandard = LeaseStandard::Ifrs16;
    std::optional<Share> borrowingRate; ///< a year, charged as a twelfth each month

    YearlyRate electricityChange;
    YearlyRate wageChange;

    double egressGbPerGpuHour = 0;
    double crossZoneGbPerGpuHour = 0;
    double transferGbPerGpuHour = 0;
    double objectStorageGb = 0;
    double blockStorageGb = 0;
    double fileStorageGb = 0;
    double vcpusPerGpu = 0;
    double memoryGbPerGpu = 0;
    double carbonGramsPerKwh = 0;
    double rentedKwhPerGpuHour = 0;

    std::optional<Money> capitalBudget;
    QList<Tier> capitalBudgetByYear; ///< from which financial year, counted from 1, each amount holds
    QList<Tier> operatingBudgetByYear;
    Money grant;
    std::optional<int> grantMonths;
    bool noContractPastHorizon = false;
    int earliestOrderMonth = 0;
    int orderEveryMonths = 12;
    bool marksDownContracts = false;

    Share rentVolatility;
    int riskSeed = 1;
    int riskDraws = 10000;

    Invoice invoice;
    Requirements requirements;
    Market market;
    std::vector<Workload> workloads;
    std::vector<Supply> supplies;
    std::vector<ExistingBlock> existing;
    std::vector<Option> options;
    std::vector<Case> cases;
    QString baseline; ///< an option's id; empty for the first

    [[nodiscard]] Timeline timeline() const { return {startDate, fiscalYearStartMonth, horizonMonths}; }
    [[nodiscard]] double unitsPerUsd() const { return currency == "USD" ? 1 : exchangeRate.value_or(1); }

    /// -1 if there is none.
    [[nodiscard]] int supplyIndex(const QString& id) const;
    [[nodiscard]] int workloadIndex(const QString& workloadName) const;
    [[nodiscard]] int optionIndex(const QString& id) const;
    [[nodiscard]] int baselineIndex() const;
    /// Throws InputError if there is none.
    [[nodiscard]] const Supply& supply(const QString& id) const;
    /// The ids of those of this kind.
    [[nodiscard]] QStringList supplyIds(SupplyKind kind) const;
    /// The supply whose nodes it uses: a commitment's cloud, else itself.
    [[nodiscard]] const Supply& hardwareOf(const Supply& supply) const;
    /// The cloud that is paid today, or else the one whose id sorts first. Empty if there is no cloud.
    [[nodiscard]] QString todaysCloud() const;

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

} // namespace waterline
