#pragma once

#include "core/io/import/charge_subject.h"
#include "core/io/import/column_map.h"
#include "core/io/import/import_run.h"

#include <set>

namespace waterline {

/// One line of a bill, in the terms that all providers share.
struct Charge {
    enum class Kind {
        Usage,
        UnusedCommitment,
        Other, ///< purchases, tax, credits: in the billed total only
    };

    Kind kind = Kind::Other;
    double billed = 0;
    double effective = 0; ///< with commitments spread over the use that they cover
    const ChargeSubject* subject = nullptr;
    int quantityColumn = -1;
    bool isCommitted = false;
    std::string_view commitmentId;
};

/// Where a bill keeps what every format has.
struct BillColumns {
    ColumnMap map;
    int currency = -1;
    QString fixedCurrency;
    QList<int> identity; ///< tell one line from another whatever its amounts, beside its start
};

/// Sums bills by file and month as they stream past, so that a month which comes again can be replaced.
class BillBook {
public:
    explicit BillBook(ImportRun& run) : m_run(run) {}

    /// `chargeOfRow` reads the table's current row.
    void read(TableReader& table, const BillColumns& columns, const std::function<Charge()>& chargeOfRow);
    void finish();

private:
    struct CommitmentUse {
        double onGpus = 0;
        double onAll = 0;
        double unused = 0;
    };

    struct Month {
        BillTotals totals;
        QMap<QString, InstanceUse> instances;
        std::map<std::string, CommitmentUse, std::less<>> commitments;
        std::map<std::pair<double, double>, double> gpuHoursByPeriod;
        std::optional<TimeSpan> covered;
        double lastStart = 0;
        double gpuBilled = 0;
        double freeGpuHours = 0;
        bool hasFractionInEffective = false;
        bool hasFractionInBilled = false;
        std::set<quint64> smallestHashes; ///< a fair sample of its lines, the same in any order of rows
    };
    /// The month's number, then the file's.
    using Months = std::map<std::pair<int, int>, Month>;

    bool acceptsCurrency(std::string_view written);
    Month& monthOf(double start);
    void add(TableReader& table, const BillColumns& columns, const Charge& charge);
    static void addUsage(Month& month, const Charge& charge, const TimeSpan& period, double quantity);
    void dropReplacedMonths();
    void warnOfDoubts(const BillTotals& totals);

    ImportRun& m_run;
    Months m_months;
    Month* m_lastMonth = nullptr;
    double m_lastDay = 0;
    std::string m_lastCurrency;
    bool m_acceptsLastCurrency = true;
    QStringList m_currencies;
    int m_rowsInOtherCurrencies = 0;
};

/// The columns that the table has, of these names.
[[nodiscard]] QList<int> columnsNamed(const TableReader& table, const QStringList& names);
/// Throws BadRow if the cell is missing.
[[nodiscard]] double requiredAmount(TableReader& table, int column);

} // namespace waterline
