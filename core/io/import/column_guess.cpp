#include "core/io/import/column_guess.h"

#include "core/base/tr.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/table/cell_time.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace waterline {
namespace {

/// Whether most of the column's values among the first rows pass. Empty if it has none.
std::optional<bool> mostValues(const TableHead& head, int column,
                               const std::function<bool(std::string_view)>& passes) {
    int values = 0;
    int passing = 0;
    for (const SampleRow& row : head.sample) {
        if (!isMissingCell(row.cell(column))) {
            ++values;
            passing += passes(row.cell(column)) ? 1 : 0;
        }
    }
    return values == 0 ? std::nullopt : std::optional(passing * 2 >= values);
}

/// Finds columns by the words of their names, and gives each out once.
class ColumnFinder {
public:
    explicit ColumnFinder(const TableHead& head) : m_head(head) {
        for (const QString& name : head.names) {
            m_phrases << (head.hasHeader ? columnWords(name).join(' ') : QString());
        }
    }

    /// The free columns that have one of the `wanted` words and none of the `unwanted`. Both are patterns.
    [[nodiscard]] QList<int> all(const QString& wanted, const QString& unwanted = "$x") const {
        const QRegularExpression has("(?:^| )(?:" + wanted + ")(?: |$)");
        const QRegularExpression lacks("(?:^| )(?:" + unwanted + ")(?: |$)");
        return where([&](int column) {
            return m_phrases[column].contains(has) && !m_phrases[column].contains(lacks);
        });
    }

    [[nodiscard]] QList<int> where(const std::function<bool(int)>& passes) const {
        QList<int> found;
        for (int column = 0; column < m_phrases.size(); ++column) {
            if (!m_taken.contains(column) && passes(column)) {
                found << column;
            }
        }
        return found;
    }

    [[nodiscard]] QList<int> numeric(QList<int> columns) const {
        columns.removeIf([&](int column) { return !holdsNumbers(m_head, column); });
        return columns;
    }

    /// Those with a value among the first rows.
    [[nodiscard]] QList<int> filled(QList<int> columns) const {
        columns.removeIf([&](int column) {
            return !m_head.sample.empty() &&
                   !mostValues(m_head, column, [](auto) { return true; }).has_value();
        });
        return columns;
    }

    [[nodiscard]] QList<int> dated() const {
        return where([&](int column) {
            return mostValues(m_head, column, [](auto cell) { return parseCellTime(cell).has_value(); })
                .value_or(false);
        });
    }

    /// Gives the role to the first of the columns, unless it already has one.
    void take(ColumnRole role, const QList<int>& columns) {
        if (!map.has(role) && !columns.isEmpty()) {
            map.columns[role] = columns.front();
            m_taken << columns.front();
        }
    }

    /// The same, but where several fit, the user must choose.
    void takeOnly(ColumnRole role, const QList<int>& columns) {
        if (!map.has(role) && columns.size() > 1) {
            for (const int column : columns) {
                map.rivals[role] << m_head.names[column];
            }
        }
        take(role, columns);
    }

    [[nodiscard]] const TableHead& head() const { return m_head; }

    ColumnMap map;

private:
    const TableHead& m_head;
    QStringList m_phrases;
    QList<int> m_taken;
};

QList<int> inBoth(QList<int> columns, const QList<int>& others) {
    columns.removeIf([&](int column) { return !others.contains(column); });
    return columns;
}

constexpr const char* workerWords =
    "n?nodes|(?:node|worker|inst|instance|pod|replica) (?:count|num)|replicas|workers|instances|pods";

void guessClock(ColumnFinder& find, ColumnRole ofDate) {
    const int date = find.map[ofDate];
    const auto isDateAlone = [](std::string_view cell) {
        const auto time = parseCellTime(cell);
        return time && time->secondOfDay == 0;
    };
    if (date >= 0 && mostValues(find.head(), date, isDateAlone).value_or(false)) {
        QList<int> clocks = find.all("time|hour|uhrzeit|zeit|stunde|heure", "gpus?|end|run|wall|elapsed");
        clocks.removeIf([&](int column) {
            return !mostValues(find.head(), column, [](auto cell) {
                        return parseCellClock(cell).has_value();
                    }).value_or(false);
        });
        find.take(ColumnRole::Clock, clocks);
    }
}

void guessTime(ColumnFinder& find) {
    const QList<int> named =
        find.all("time ?stamp|ts|date ?time|time|date|epoch|created|arriv\\w+|start|datum|zeit\\w*",
                 "end|response|token|latency|zone|gpus?");
    find.take(ColumnRole::Time, inBoth(named, find.dated()));
    find.take(ColumnRole::Time, find.dated());
    find.take(ColumnRole::Time, named);
    find.take(ColumnRole::Time,
              find.all("hours?|minutes?|seconds?|days?|weeks?|stunde|heure|^t$", "gpus?|per"));
    guessClock(find, ColumnRole::Time);
}

void guessGpuType(ColumnFinder& find) {
    find.take(ColumnRole::GpuType,
              find.filled(find.all("(?:gpus?|accelerator|card) ?(?:type|model|name|kind|product|spec)")));
    find.take(ColumnRole::GpuType, find.where([&](int column) {
        const auto namesGpu = [](std::string_view cell) {
            return cell.size() < 50 && !catalogGpuLike(decodedCell(cell)).isEmpty();
        };
        return QStringList{"gpu",  "accelerator", "model",       "modelname",
                           "name", "type",        "productname", "cardseries"}
                   .contains(find.head().keys[column]) &&
               mostValues(find.head(), column, namesGpu).value_or(false);
    }));
}

void guessGpus(ColumnFinder& find, bool isOfJobs) {
    const QString gpus = "n?gpus?|(?:num|total|alloc|req)gpus?|gpucount|accelerators?|cards";
    const QString notCounts =
        "util\\w*|mem\\w*|type|id|ids|index|idx|uuid|model|name|temp\\w*|power|cost|price|%|pct|"
        "percent|milli|time|hours?|hrs|h|minutes|mins|seconds|secs|days|costs|spend|usd|eur|gbp|rate|share|"
        "frac\\w*";
    const QString notInUse = notCounts + "|pending|queued?|waiting|free|idle|avail\\w*|down";
    const qsizetype counts = find.numeric(find.all(gpus, notCounts)).size();
    QList<int> candidates = find.numeric(find.all(gpus, notInUse));
    candidates.removeIf([&](int column) { return holdsMoney(find.head(), column); });
    find.takeOnly(ColumnRole::Gpus, inBoth(candidates, find.all("alloc\\w*|running|assigned")));
    find.takeOnly(ColumnRole::Gpus, inBoth(candidates, find.all("use|used")));
    if (isOfJobs) {
        find.take(ColumnRole::Gpus, inBoth(candidates, find.all("total")));
    }
    find.takeOnly(ColumnRole::Gpus,
                  inBoth(candidates, find.all(gpus, "total|capacity|max|peak|limit|quota|installed")));
    find.take(ColumnRole::Gpus, find.numeric(find.all("^(?:allocated|in use|used|running)",
                                                      notCounts + "|cpus?|cores?|nodes?|jobs?")));
    find.takeOnly(ColumnRole::Gpus, candidates);
    const QString name = find.head().names.value(find.map[ColumnRole::Gpus]);
    if (counts > 1 && find.map.has(ColumnRole::Gpus)) {
        find.map.doubts[ColumnRole::Gpus] = Tr::tr("The table has %1 columns that count GPUs: %2 was taken.")
                                                .arg(QString::number(counts), name);
    }
    if (columnWords(name).contains("per")) {
        find.take(ColumnRole::Nodes, find.numeric(find.all(workerWords, "per|gpus?|cpus?|id|index|rank")));
    }
    if (!isOfJobs && !find.map.has(ColumnRole::Gpus)) {
        find.take(ColumnRole::GpuHours,
                  find.numeric(find.all("gpus? ?(?:hours?|hrs|h)", "costs?|price|per|usd|eur")));
    }
    guessGpuType(find);
}

void guessCounts(ColumnFinder& find) {
    guessTime(find);
    guessGpus(find, false);
    QList<int> groups = find.all("team|cluster|node|host|hostname|project|partition|namespace|queue|site|"
                                 "pool|region|account|group|vc|user",
                                 "count|num|gpus?");
    // Numbers are the names of groups only where each time has several rows.
    groups.removeIf([&](int column) {
        return holdsNumbers(find.head(), column) &&
               !repeatsValues(find.head(), {find.map[ColumnRole::Time], find.map[ColumnRole::Clock]});
    });
    find.take(ColumnRole::Group, groups);
    const QList<int> numbers = find.where([&](int column) {
        return mostValues(find.head(), column, [](auto cell) { return parseCellNumber(cell).has_value(); })
            .value_or(false);
    });
    if (!find.map.has(ColumnRole::Gpus) && !find.map.has(ColumnRole::GpuHours) && numbers.size() == 1 &&
        !holdsMoney(find.head(), numbers.front()) &&
        (!find.head().hasHeader ||
         find.all("^(?:count|number|n|demand|anzahl|nombre)$").contains(numbers.front()))) {
        find.take(ColumnRole::Gpus, numbers);
        find.map.doubts[ColumnRole::Gpus] = Tr::tr("No column names GPUs: %1 was taken for their count.")
                                                .arg(find.head().names[numbers.front()]);
    }
}

void guessJobs(ColumnFinder& find) {
    using enum ColumnRole;
    find.take(Start, find.all("start(?:ed|time)?|begin|beginn|launch(?:ed)?|debut|^from$", "delay|latency"));
    find.take(End,
              find.all("end(?:ed|time)?|finish(?:ed)?|stop(?:ped)?|complet(?:ed|ion)|deletion|ende|fin|^to$",
                       "status|state|reason|code|tokens"));
    find.take(Duration, find.all("duration|elapsed(?:raw)?|run ?time|wall ?time|dauer|duree",
                                 "limit|req\\w*|wait\\w*|queue\\w*|max|estimated"));
    if (!(find.map.has(End) && find.map.has(Duration))) {
        find.take(Start, find.all("scheduled"));
    }
    if (!find.map.has(Start) && !(find.map.has(End) && find.map.has(Duration))) {
        find.take(Start, find.all("submi\\w+|creat\\w+|arriv\\w+|queued"));
        if (find.map.has(Start)) {
            find.map.doubts[Start] =
                Tr::tr("The jobs have no start time: their submission time (%1) was used.")
                    .arg(find.head().names[find.map[Start]]);
        }
        find.take(Start, find.dated());
        find.take(Start, find.all("^(?:time|time ?stamp)$"));
    }
    if (find.map.has(Start) && !find.map.has(End)) {
        find.take(Duration, find.numeric(find.all("^(?:hours|minutes|seconds)$")));
    }
    guessClock(find, Start);
    guessGpus(find, true);
    find.take(Id, find.all("job ?id|^job$|^id$|(?:run|task) id"));
    for (const char* words : {"team", "account|project|namespace|group|vc|organi[sz]ation|department|lab"}) {
        find.take(Group, find.filled(find.all(words, "count|num|gpus?")));
    }
}

void guessActivity(ColumnFinder& find) {
    using enum ColumnRole;
    guessTime(find);
    const QString notOfGpu = "mem\\w*|cpu|encoder|decoder|jpeg|ofa|fan|disk";
    find.take(Utilization, find.all("utilization gpu|gpu util\\w*"));
    find.take(Utilization, find.all("gfx (?:activity|util|usage)|^gfx(?: %)?$|gpu use|^sm(?: %)?$"));
    find.take(Utilization,
              find.numeric(find.all("util\\w*|auslastung|gpu (?:load|activity)|busy %|sm active", notOfGpu)));
    find.take(Memory, find.numeric(find.all("(?:memory|mem|fb|vram) used|used (?:memory|mem|vram)",
                                            "%|protected|bar1")));
    find.take(Host, find.all("host|hostname|node|server|machine|instance", "max|count"));
    guessGpuType(find);
    for (const char* words :
         {"uuid", "^(?:index|gpu|device|card)$|(?:gpu|device) (?:id|index|idx|number)$", "bus id|^serial$"}) {
        find.take(Device, find.filled(find.all(words, "pci (?:sub )?device")));
    }
    find.take(Utilization, find.all("^value$"));
    find.take(Device, find.all("^(?:series|metric)$"));
}

/// An nvidia-smi log without a header, from the units of its values.
void guessUnnamedActivity(ColumnFinder& find) {
    using enum ColumnRole;
    const auto holding = [&](const std::function<bool(std::string_view)>& passes) {
        return find.where(
            [&](int column) { return mostValues(find.head(), column, passes).value_or(false); });
    };
    find.take(Device, holding([](std::string_view cell) { return cell.starts_with("GPU-"); }));
    find.take(Utilization, holding([](std::string_view cell) { return cell.ends_with('%'); }));
    if (const QList<int> numbers = find.numeric(find.where([](int) { return true; })); numbers.size() == 1) {
        find.take(Utilization, numbers);
    }
    if (find.map.has(Utilization)) {
        find.map.doubts[Utilization] =
            Tr::tr("The log has no header: the first percentage was taken for GPU utilization.");
    }
    // Total and free memory look like used memory, but a log starts with less used than either.
    const QList<int> sizes = holding([](std::string_view cell) { return cell.ends_with("MiB"); });
    if (!sizes.isEmpty()) {
        const auto firstSize = [&](int column) {
            return parseCellNumber(find.head().sample.front().cell(column)).value_or(WrittenNumber()).value;
        };
        find.take(Memory, {std::ranges::min(sizes, {}, firstSize)});
        find.map.doubts[Memory] =
            Tr::tr("%1 was taken for the memory used.").arg(find.head().names[find.map[Memory]]);
    }
}

void guessRequests(ColumnFinder& find) {
    using enum ColumnRole;
    const QString size = " ?(?:tokens?|len|length)";
    const QString notSizes = "cache\\w*|cost|price|max|details|per|reasoning|audio|image|tool";
    const QString input =
        "(?:input|prompt|context|request|prefill|in)" + size + "|tokens (?:in|input|prompt)";
    const QString output = "(?:output|completion|generated|response|decode|out|candidates)" + size +
                           "|tokens (?:out|output|completion|generated)";
    // A log may give each request's own tokens beside the session's running totals.
    for (const QString& unwanted : {notSizes + "|total|cumulative", notSizes}) {
        find.take(InputTokens, find.all(input, unwanted + "|uncached"));
        find.take(OutputTokens, find.all(output, unwanted));
    }
    find.take(InputTokens,
              inBoth(find.all("input|prompt"), find.all("no cache|uncached|cache miss", "cost|price")));
    find.take(Requests, find.numeric(find.all("requests|request count|calls",
                                              "per|search|tool|fetch|failed|successful")));
    guessTime(find);
    for (const char* words : {"(?:request|response|completion|generation) id$", "message id$|^id$"}) {
        find.take(Id, find.filled(find.all(words)));
    }
}

} // namespace

ColumnMap guessColumns(const TableHead& head, ImportFormat format) {
    ColumnFinder find(head);
    switch (formatInfo(format).kind) {
    case ImportKind::Counts:
        guessCounts(find);
        break;
    case ImportKind::Jobs:
        guessJobs(find);
        break;
    case ImportKind::Activity:
        guessActivity(find);
        if (!head.hasHeader) {
            guessUnnamedActivity(find);
        }
        break;
    case ImportKind::Requests:
        guessRequests(find);
        break;
    default:
        break;
    }
    return find.map;
}

bool holdsNumbers(const TableHead& head, int column) {
    return mostValues(head, column, [](auto cell) { return parseCellNumber(cell).has_value(); })
        .value_or(true);
}

bool holdsUnit(const TableHead& head, int column, std::string_view unit) {
    return std::ranges::any_of(head.sample, [&](const SampleRow& row) {
        const auto number = parseCellNumber(row.cell(column));
        return number && number->unit == unit;
    });
}

QString listedHeaders(const TableReader& table) {
    constexpr qsizetype most = 12;
    QStringList names;
    for (const QString& name : table.headers().mid(0, most)) {
        names << shownCell(name.toStdString());
    }
    return names.join(", ") + (table.headers().size() > most ? ", …" : "");
}

bool holdsMoney(const TableHead& head, int column) {
    static const QRegularExpression money(R"(\p{Sc}|\b(?:costs?|price|spend|kosten|usd|eur|gbp)\b)");
    const QString first = head.sample.empty() ? QString() : decodedCell(head.sample.front().cell(column));
    return (head.fullName(column) + ' ' + columnWords(head.fullName(column) + ' ' + first).join(' ') + first)
        .contains(money);
}

bool repeatsValues(const TableHead& head, const QList<int>& columns) {
    std::set<std::string> seen;
    for (const SampleRow& row : head.sample) {
        std::string key;
        for (const int column : columns) {
            key.append(row.cell(column)).push_back('\n');
        }
        seen.insert(key);
    }
    // An hour that comes twice when the clocks change is no pattern.
    return seen.size() * 3 <= head.sample.size() * 2;
}

QList<int> unusedColumns(const TableHead& head, const ColumnMap& map, const QString& wanted,
                         const QString& unwanted) {
    QList<int> columns = ColumnFinder(head).all(wanted, unwanted);
    columns.removeIf([&](int column) { return map.columns.values().contains(column); });
    return columns;
}

int workersColumn(const TableHead& head, const ColumnMap& map) {
    QList<int> columns = unusedColumns(head, map, workerWords, "per|gpus?|cpus?|id|index|rank");
    columns.removeIf([&](int column) { return !holdsNumbers(head, column); });
    return columns.value(0, -1);
}

} // namespace waterline
