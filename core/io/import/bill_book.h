#pragma once

#include "core/io/import/bill_coverage.h"
#include "core/io/import/charge_subject.h"
#include "core/io/import/column_map.h"
#include "core/io/import/usage_parts.h"

#include <unordered_map>

namespace waterline {

/// One line of a bill, in the terms that all providers share.
struct Charge {
    enum class Kind {
        Usage,
        Adjustment, ///< a discount, correction or fee: it changes what its subject cost, and has no hours
        UnusedCommitment,
        Other, ///< purchases, tax and credits
    };

    Kind kind = Kind::Other;
    double billed = 0;
    double effective = 0;                   ///< with commitments spread over the use that they cover
    const ChargeSubject* subject = nullptr; ///< never null
    int quantityColumn = -1;
    double quantityScale = 1;
    bool isCommitted = false;
    std::string_view commitmentId;
    int commitmentEndColumn = -1;
};

/// Where a bill keeps what every format has.
struct BillColumns {
    ColumnMap map;
    QString provider;
    int currency = -1;
    QString fixedCurrency;
    int account = -1;
    int resource = -1;
    QList<int> identity;      ///< tell one line from another whatever its amounts, beside its start and tags
    bool endsWithDay = false; ///< its end is the last day, not the moment after it
};

/// Sums bills as they stream past.
class BillBook {
public:
    explicit BillBook(ImportRun& run) : m_run(run) {}

    /// `readRow` reads the table's current row, and calls `add` for each charge in it.
    void read(TableReader& table, const BillColumns& columns, const std::function<void()>& readRow);
    void add(const Charge& charge);
    void finish();

private:
    using HoursByPeriod = std::map<std::pair<double, double>, double>;

    struct CommitmentUse {
        double onGpus = 0;
        double onAll = 0;
        double unused = 0;
        double gpuHours = 0;
        std::optional<TimeSpan> seen;
        QString gpu;
        QDate lastDay;
    };
    /// Of one kind of GPU.
    struct GpuUse {
        HoursByPeriod used;
        HoursByPeriod promised;
        Money cost;
        Money promiseFee;
    };
    /// Hours that were billed at nothing, which a fee may have paid for.
    struct FreeHours {
        double used = 0;
        double idle = 0;
        double lastEnd = 0;
        int gpu = 0;
        std::map<int, double> usedByMonth;
    };
    struct Fee {
        Money amount;
        double lastEnd = 0;
        QString label;
    };
    struct Host {
        Money cost;
        int gpu = -1;
    };
    struct Month {
        std::optional<TimeSpan> covered;
        double gpuHours = 0;
        Money gpuCost;
    };

    void beginTable();
    bool acceptsCurrency(std::string_view written);
    bool isCounted(const TimeSpan& period, double billed);
    [[nodiscard]] TimeSpan periodOfRow(bool needsEnd);
    Month& monthOf(double start);
    CommitmentUse& commitmentOf(const Charge& charge, const TimeSpan& period);
    GpuUse& useOf(int gpu) { return m_gpus[gpu]; }
    void addUsage(const Charge& charge, const TimeSpan& period, std::optional<double> hours);
    void addGpuTime(const Charge& charge, const TimeSpan& period, double hours);
    void addGpuCost(int gpu, Money cost, Month& month);
    void addOther(const QString& label, quint64 key, Money cost, bool namesGpu);

    [[nodiscard]] std::vector<TimeSpan> coveredSpans() const;
    void settleFees(double billEnd);
    void settleHosts();
    void settleCommitments(double billEnd);
    void makeSeries(const std::vector<TimeSpan>& covered);
    void warnOfDoubts();

    ImportRun& m_run;
    TableReader* m_table = nullptr;
    const BillColumns* m_columns = nullptr;
    QList<int> m_tagColumns;
    std::optional<double> m_rowSeconds; ///< of rows that give no end; empty for months
    BillCoverage m_coverage;

    BillTotals m_totals;
    PartNames m_gpuNames;
    std::map<int, GpuUse> m_gpus;
    QMap<QString, InstanceUse> m_instances;
    std::map<std::string, CommitmentUse, std::less<>> m_commitments;
    QMap<QString, FreeHours> m_freeHours;
    QMap<QString, Fee> m_fees;
    std::unordered_map<quint64, Host> m_hosts;
    std::unordered_map<quint64, OtherCharge> m_others;
    std::map<int, Month> m_months;
    Month* m_lastMonth = nullptr;
    int m_lastMonthNumber = 0;
    TimeSpan m_lastMonthSpan;
    Money m_hostCost; ///< of machines whose GPUs are on other lines
    double m_gpuBilled = 0;
    bool m_hasFractionInEffective = false;
    bool m_hasFractionInBilled = false;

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
