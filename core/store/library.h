#pragma once

#include "core/catalog/offer.h"
#include "core/catalog/price_sheet.h"
#include "core/history/records.h"
#include "core/inputs/quote.h"
#include "core/store/library_error.h"

#include <QUuid>

#include <functional>
#include <map>
#include <memory>

namespace waterline {

class Database;

/// Null for a scenario that has never been saved.
using ScenarioId = QUuid;

/// A revision of a scenario in the library.
struct RevisionRef {
    ScenarioId scenario;
    int number = 0;

    [[nodiscard]] bool isSaved() const { return !scenario.isNull(); }

    friend bool operator==(const RevisionRef&, const RevisionRef&) = default;
};

/// Demand series as bytes, each under the `seriesKey` of those bytes.
using SeriesByKey = std::map<QString, QByteArray>;

/// A scenario file with its demand series taken out, so that revisions can share them.
struct PackedScenario {
    QByteArray document;
    SeriesByKey series;

    friend bool operator==(const PackedScenario&, const PackedScenario&) = default;
};

[[nodiscard]] QString seriesKey(const QByteArray& bytes);

struct LibraryEntry {
    ScenarioId id;
    QString name;
    QStringList tags;
    int revisions = 0;
    QDateTime savedAt; ///< of the latest revision, like the outcome
    Outcome outcome;
    QString notes; ///< of all revisions, for searching
    bool isDecided = false;

    /// True if each word of the query is in the name, a tag, a note or the verdict, in any case.
    [[nodiscard]] bool matches(const QString& query) const;

    friend bool operator==(const LibraryEntry&, const LibraryEntry&) = default;
};

/// Everything the library knows about one scenario.
struct ScenarioHistory {
    struct Entry {
        Revision revision;
        QByteArray document;
        QStringList seriesKeys;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    ScenarioId id;
    QString name;
    QStringList tags;
    std::vector<Entry> entries;
    SeriesByKey series;
    std::optional<Decision> decision;
    std::vector<MonthFigures> actuals;

    friend bool operator==(const ScenarioHistory&, const ScenarioHistory&) = default;
};

/// A save was refused, since it would have hidden this revision.
class NewerRevision : public Error {
public:
    explicit NewerRevision(const Revision& newer);

    int number;
};

enum class Shelf { Current, Deleted };

/// library.sqlite in the user's data folder, unless the user has chosen another library.
[[nodiscard]] QString defaultLibraryPath();
void setDefaultLibraryPath(const QString& path);

/// The user's scenarios and quotes in one SQLite file, which several programs may use at once.
///
/// The file is opened on first use and created by the first write. Any call may throw LibraryError, or
/// InputError for a name or revision that is wrong. A call that returns is on disk; one that throws has
/// changed nothing, unless its problem is Unconfirmed. Use one object in one thread. scenario_store.h saves
/// and loads `Scenario` values.
class Library {
public:
    using Clock = std::function<QDateTime()>;

    explicit Library(QString path = defaultLibraryPath(), Clock clock = QDateTime::currentDateTimeUtc);
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QDateTime now() const { return m_clock(); }
    /// Closes the file; the next call opens `path`.
    void switchTo(const QString& path);

    /// Reads the whole file, once for each opening, and throws if it is damaged. Every write does this first.
    void check();
    /// For damage that an earlier call met in a part of the file that listing does not read.
    void throwIfKnownDamaged() const;

    /// By name.
    [[nodiscard]] std::vector<LibraryEntry> entries(Shelf shelf = Shelf::Current);
    [[nodiscard]] std::optional<ScenarioId> find(const QString& name);
    [[nodiscard]] bool contains(ScenarioId id);
    [[nodiscard]] QString name(ScenarioId id);
    /// `wanted`, or "wanted (2)" and so on if it is taken.
    [[nodiscard]] QString freeName(const QString& wanted);

    /// Oldest first.
    [[nodiscard]] std::vector<Revision> revisions(ScenarioId id);
    [[nodiscard]] RevisionRef latest(ScenarioId id);
    [[nodiscard]] Revision revision(RevisionRef which);
    [[nodiscard]] PackedScenario inputs(RevisionRef which);

    /// Adds a revision to `id` and gives the scenario `name`, or the next free name. A null or unknown id
    /// starts a new scenario, and a deleted one comes back. Throws NewerRevision if there is one after
    /// `latestSeen`.
    RevisionRef save(ScenarioId id, const QString& name, const PackedScenario& inputs,
                     const SavedResults& results, const QString& note, std::optional<int> latestSeen = {});
    /// Adds a revision to the scenario of this name, which is started if there is none.
    RevisionRef saveByName(const QString& name, const PackedScenario& inputs, const SavedResults& results,
                           const QString& note);

    void rename(ScenarioId id, const QString& name);
    void setTags(ScenarioId id, const QStringList& tags);
    /// A copy with the whole history.
    ScenarioId duplicate(ScenarioId id);
    /// A new scenario whose history ends at this revision.
    ScenarioId branch(RevisionRef from, const QString& name);
    /// Moves it to the deleted shelf, where it stays until `undelete` or `purge`.
    void remove(ScenarioId id);
    void undelete(ScenarioId id);
    /// Erases a deleted scenario for good.
    void purge(ScenarioId id);

    [[nodiscard]] std::optional<Decision> decision(ScenarioId id);
    void setDecision(ScenarioId id, const std::optional<Decision>& decision);
    /// By month.
    [[nodiscard]] std::vector<MonthFigures> actuals(ScenarioId id);
    /// Adds these months, or replaces them.
    void setActuals(ScenarioId id, const std::vector<MonthFigures>& months);
    void removeActual(ScenarioId id, QDate month);

    [[nodiscard]] std::vector<Quote> quotes();
    /// Adds the quote or replaces the one with its id. One without an id gets a new one, which is returned.
    QString saveQuote(Quote quote);
    void removeQuote(const QString& id);

    /// The prices that were taken from feeds, oldest first.
    [[nodiscard]] std::vector<PriceSheet> priceSheets();
    /// Adds them, or replaces those of the same day and source.
    void addPriceSheets(const std::vector<PriceSheet>& sheets);
    void removePriceSheet(const PriceSheet& sheet);

    [[nodiscard]] ScenarioHistory history(ScenarioId id);
    /// Extends the same scenario if this history continues the library's, or else adds it beside the others.
    ScenarioId addHistory(const ScenarioHistory& history);

    /// A checked copy of the whole library, which replaces `target` in one step.
    void backUp(const QString& target);
    /// Replaces the content by the backup's. Returns the path at which the former content is kept, if any.
    QString restore(const QString& backup);

    struct Rescue {
        QString keptFile; ///< the damaged file, unchanged, under a new name
        int scenarios = 0;
        int revisions = 0;
    };
    /// Sets a damaged file aside and starts a new library with whatever can still be read from it.
    Rescue rescue();

private:
    Database& reader();
    Database& writer();
    [[nodiscard]] QString pathBeside(const QString& purpose) const;
    QString setAside();
    RevisionRef addRevision(ScenarioId id, const QString& name, const PackedScenario& inputs,
                            const SavedResults& results, const QString& note);
    void insertHistory(ScenarioId id, const ScenarioHistory& history);
    [[nodiscard]] QString nameFor(ScenarioId id, const QString& wanted);

    QString m_path;
    Clock m_clock;
    std::unique_ptr<Database> m_database;
    bool m_isChecked = false;
    bool m_wasDamaged = false;
};

} // namespace waterline
