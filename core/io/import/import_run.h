#pragma once

#include "core/io/import/import_result.h"
#include "core/io/table/table_reader.h"
#include <QSet>
#include <map>
#include <unordered_map>

namespace waterline {

/// Far above any real log; a span beyond it comes from a stray date.
constexpr int maxImportYears = 20;
/// Of the formats whose rows must be held to be sorted. Bills and requests are summed as they are read.
constexpr qint64 maxHeldRows = 50'000'000;

/// The rows of one bill that another has too.
struct ReplacedRows {
    int source = 0;
    std::vector<TimeSpan> hours; ///< in order
    QSet<quint64> accounts;      ///< empty for all
};

/// What one reading of the files found out, and the next must heed.
struct Hindsight {
    std::optional<TimeSpan> trustedTimes;
    std::optional<std::vector<ReplacedRows>> replaced;
    QStringList warnings;
};

/// Thrown to have the files read again.
struct ReadAgain : std::exception {
    explicit ReadAgain(Hindsight found) : hindsight(std::move(found)) {}
    Hindsight hindsight;
};

/// What the readers of one import share: the options, the result so far and the checks across files.
class ImportRun {
public:
    ImportRun(ImportOptions options, bool hasManySources, Hindsight hindsight = {})
        : m_options(std::move(options)), m_hasManySources(hasManySources), m_hindsight(std::move(hindsight)) {
    }

    [[nodiscard]] const Hindsight& hindsight() const { return m_hindsight; }

    [[nodiscard]] const ImportOptions& options() const { return m_options; }
    [[nodiscard]] bool hasManySources() const { return m_hasManySources; }
    [[nodiscard]] ImportResult& result() { return m_result; }
    /// Of the table being read, from 0.
    [[nodiscard]] int sourceIndex() const { return static_cast<int>(m_result.sources.size()) - 1; }

    /// The value that the user chose under this key. Throws OpenQuestion if there is none yet.
    [[nodiscard]] QString ask(const QString& key, const QString& question,
                              const QList<Answer>& answers) const;
    /// Asks about a few dates that lie far from all others. Throws ReadAgain if they are to be left out.
    void checkForStrayDates() const;

    /// Each sentence is kept once.
    void warn(const QString& sentence);
    void skip(const QString& source, qint64 line, const QString& reason);

    /// Calls `readRow` on each row and lists those for which it throws BadRow. Throws InputError if the
    /// table has no rows, or if most of them are bad.
    void forEachRow(TableReader& table, const std::function<void()>& readRow);

    /// The cell as a time that has passed `checkSpan`. Throws BadRow if it is missing.
    [[nodiscard]] Instant requiredTime(TableReader& table, int column, int clockColumn = -1);
    /// Throws InputError once the times seen span more than `maxImportYears`.
    void checkSpan(const Instant& instant, const QString& source, qint64 line);
    /// Throws InputError past `maxHeldRows`.
    void countHeldRow(const QString& source);

private:
    struct Extreme {
        double seconds = 0;
        QString source;
        qint64 line = 0;
    };

    ImportOptions m_options;
    bool m_hasManySources;
    ImportResult m_result;
    std::optional<Extreme> m_earliest;
    std::optional<Extreme> m_latest;
    qint64 m_heldRows = 0;
    Hindsight m_hindsight;

    struct Day {
        qint64 times = 0;
        QString place; ///< of the first
    };
    std::unordered_map<qint64, Day> m_days;
};

/// The cell as a count from 0 up. Throws BadRow if it is missing or impossible.
[[nodiscard]] double requiredCount(TableReader& table, int column, double maximum,
                                   NumberKind kind = NumberKind::Any);
[[nodiscard]] BadRow missingCell(const TableReader& table, int column);

/// A million GPUs in one row is a misread column.
constexpr double maxGpusInRow = 1e6;

/// For telling rows apart. Chains: `hashOf(b, hashOf(a))`.
[[nodiscard]] quint64 hashOf(std::string_view text, quint64 seed = 0);
[[nodiscard]] quint64 hashOf(double number, quint64 seed = 0);

} // namespace waterline
