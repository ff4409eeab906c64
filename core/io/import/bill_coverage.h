#pragma once

#include "core/io/import/import_run.h"

#include <QSet>

namespace waterline {

/// What tells one line of a bill from another, whatever its amounts.
struct LineIdentity {
    quint64 account = 0; ///< 0 if the bill names none
    quint64 withoutTags = 0;
    quint64 withTags = 0;
};

/// The hours and accounts that each of several bills covers, and so which rows come twice.
class BillCoverage {
public:
    /// Only files of one `layout` can be compared line by line. Bills of different providers never overlap.
    void beginSource(int source, quint64 layout, const QString& provider);
    void add(const TimeSpan& period, const LineIdentity& line, double billed);

    /// Asks where it cannot be told. Throws ReadAgain if some rows must be left out.
    void settle(ImportRun& run) const;

private:
    /// The smallest hashes of its lines are a fair sample of them, the same in any order of rows.
    struct Hour {
        double end = 0;
        double billed = 0;
        std::vector<quint32> withoutTags;
        std::vector<quint32> withTags;
    };

    struct BillFile {
        int source = 0;
        quint64 layout = 0;
        QString provider;
        QSet<quint64> accounts;
        std::map<double, Hour> hours;

        [[nodiscard]] std::vector<TimeSpan> spans() const;
        [[nodiscard]] double billedWithin(const std::vector<TimeSpan>& within) const;
        /// The share of its lines in these spans that the other has too.
        [[nodiscard]] double shareIn(const BillFile& other, const std::vector<TimeSpan>& within,
                                     std::vector<quint32> Hour::* sample) const;
    };

    /// The one whose rows give way; null if the two add up.
    [[nodiscard]] static const BillFile* replacedOf(const BillFile& older, const BillFile& newer,
                                                    ImportRun& run);

    std::vector<BillFile> m_deliveries;
};

/// `spans` are in order and apart.
[[nodiscard]] bool liesWithin(const std::vector<TimeSpan>& spans, double time);

} // namespace waterline
