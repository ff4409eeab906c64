#pragma once

#include "core/base/units.h"
#include "core/scenario/option.h"
#include "core/scenario/supply.h"

#include <QDateTime>
#include <QString>

#include <optional>
#include <vector>

// What is remembered about a scenario besides its inputs.
namespace waterline {

/// An order as it was advised, whole, so that no later planner or catalogue can change what was signed.
struct SavedOrder {
    Block block;
    QString label; ///< of its supply
    SupplyKind kind = SupplyKind::Owned;
    QString offer;
    QString provider;
    QString gpu;
    int gpusPerNode = 0;
    Money price; ///< the supply's, in month 0: for a node-hour, a node-month or a server
    int leadMonths = 0;
    int months = 0; ///< its term or life
    QDate month;    ///< of the order; not valid where the record has no calendar

    friend bool operator==(const SavedOrder&, const SavedOrder&) = default;
};

struct SavedOption {
    QString id;
    QString label;
    std::vector<SavedOrder> orders;
    QStringList addedClouds;         ///< that the planner chose
    std::optional<double> saleMonth; ///< the same

    Money presentCost;
    Money totalCost;
    double gpuHours = 0;
    double unservedGpuHours = 0;
    std::optional<double> breakEvenUtilization;
    std::optional<double> paybackMonth;

    friend bool operator==(const SavedOption&, const SavedOption&) = default;
};

/// The answer in brief.
struct Outcome {
    QString verdict;
    QString recommended; ///< an option's id; empty if none serves all demand
    Money saving;        ///< of the recommended option against the baseline, in present cost
    QString currency;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// The results as one version of the program computed them.
struct SavedResults {
    Outcome outcome;
    QString baseline;
    std::vector<SavedOption> options;

    /// Null if there is none with this id.
    [[nodiscard]] const SavedOption* option(const QString& id) const;

    friend bool operator==(const SavedResults&, const SavedResults&) = default;
};

/// One save. It never changes.
struct Revision {
    int number = 0; ///< from 1
    QDateTime savedAt;
    QString note;
    QString programVersion;
    QString catalogVersion;
    SavedResults results;

    friend bool operator==(const Revision&, const Revision&) = default;
};

/// A calendar month's usage and spend, planned or actual.
struct MonthFigures {
    QDate month; ///< its first day
    double gpuHours = 0;
    Money spend;

    friend bool operator==(const MonthFigures&, const MonthFigures&) = default;
};

/// The option that the company chose. The plan is kept, so that no later program moves the yardstick.
struct Decision {
    int revision = 0;
    QString option;
    std::vector<MonthFigures> plan;

    friend bool operator==(const Decision&, const Decision&) = default;
};

} // namespace waterline
