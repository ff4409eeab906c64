#include "core/io/import/column_checks.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/column_guess.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace waterline {

namespace {

std::optional<double> plainValue(const TableReader& table, int column) {
    const auto number = parseCellNumber(table.cell(column));
    return number ? std::optional(number->value) : std::nullopt;
}

/// Some schedulers count in hundredths or thousandths of a GPU, and nobody asks for GPUs by the 25.
double wholeGpuIn(const TableReader& table, int column, const ImportRun& run) {
    std::set<double> values;
    for (const SampleRow& row : table.head().sample) {
        values.insert(parseCellNumber(row.cell(column)).value_or(WrittenNumber()).value);
    }
    values.erase(0);
    if (values.empty() || *values.rbegin() < 100 ||
        std::ranges::any_of(values, [](double value) { return std::fmod(value, 5) != 0; }) ||
        std::ranges::none_of(values, [](double value) { return std::fmod(value, 100) == 0; })) {
        return 1;
    }
    return run
        .ask("whole-gpu",
             Tr::tr("%1: the values in column %2 look like parts of a GPU. Which value is one GPU?")
                 .arg(table.name(), table.headers()[column]),
             {{"1", formatNumber(1)}, {"100", formatNumber(100)}, {"1000", formatNumber(1000)}})
        .toDouble();
}

bool sumsOthers(std::string_view cell) {
    return isTotalsLabel(cell) || equalsWord(cell, "all") || equalsWord(cell, "(all)") ||
           (cell.size() > 6 &&
            (equalsWord(cell.substr(cell.size() - 6), " total") || equalsWord(cell.substr(0, 6), "total ")));
}

} // namespace

double scaleOfColumn(const TableReader& table, int column, const ImportRun& run) {
    static const QRegularExpression thousands(
        R"((?:^| )(?:thousands?|k|ktokens|1k|x? ?1 ?000s?|000s?|tausend|tsd|milliers)(?: |$))");
    static const QRegularExpression millions(
        R"((?:^| )(?:millions?|millionen|mio|mn|mm|m|1m|mtok|mtokens)(?: |$))");
    static const QRegularExpression billions(R"((?:^| )(?:billions?|bn)(?: |$))");
    static const QRegularExpression unknown(
        R"([(\[]\s*(?:[x×] ?[\d.,^e]+|[\d.,]+s?|[a-gi-mo-z]|hundreds|lakhs?|crores?)\s*[)\]])",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = table.head().fullName(column);
    const QString words = columnWords(name).join(' ');
    if (words.contains(billions) || words.contains(millions)) {
        return words.contains(billions) ? 1e9 : 1e6;
    }
    if (words.contains(thousands) && !words.contains("000 000")) {
        return 1000;
    }
    if (!name.contains(unknown)) {
        return 1;
    }
    QList<Answer> answers;
    for (const int factor : {1, 10, 100, 1000, 1'000'000, 1'000'000'000}) {
        answers << Answer{QString::number(factor), formatNumber(factor)};
    }
    return run
        .ask("scale:" + table.head().keys[column],
             Tr::tr("%1: the unit of column %2 was not understood. How much does a 1 in it stand for?")
                 .arg(table.name(), name),
             answers)
        .toDouble();
}

bool holdRunningTotals(const TableReader& table, const QList<int>& columns, int group, const ImportRun& run) {
    static const QRegularExpression named(
        "(?:^| )(?:cum\\w*|running total|to date|[ym]td|so far|total token usage)(?: |$)");
    const QString name = table.head().fullName(columns.front());
    std::unordered_map<quint64, double> last;
    int rises = 0;
    int falls = 0;
    int rows = 0;
    table.lookAhead([&](const TableReader& ahead) {
        for (const int column : columns) {
            if (const auto value = plainValue(ahead, column)) {
                const auto [entry, isFirst] =
                    last.try_emplace(hashOf(ahead.cell(group), hashOf(column)), *value);
                rises += *value > entry->second ? 1 : 0;
                falls += *value < entry->second ? 1 : 0;
                entry->second = *value;
            }
        }
        return ++rows < 1000;
    });
    // A counter may start again now and then.
    const bool onlyRise =
        rises >= 6 * columns.size() && rises * 2 > rows * columns.size() && falls * 20 < rises;
    if (!onlyRise && !columnWords(name).join(' ').contains(named)) {
        return false;
    }
    return run.ask("running-totals",
                   Tr::tr("%1: column %2 looks like a running total. Is it one?").arg(table.name(), name),
                   {{"yes", Tr::tr("Yes: count its rises")}, {"no", Tr::tr("No: add up its rows")}}) == "yes";
}

SubtotalRows::SubtotalRows(const TableReader& table, const ColumnMap& map, const ImportRun& run)
    : m_run(run) {
    const TableHead& head = table.head();
    for (int column = 0; column < head.names.size(); ++column) {
        const auto namesOne = [column](const SampleRow& row) {
            return !row.cell(column).empty() && !sumsOthers(row.cell(column));
        };
        const bool isLabel = !holdsNumbers(head, column) && column != map[ColumnRole::Time];
        if (isLabel && std::ranges::any_of(head.sample, namesOne)) {
            m_columns << column;
        }
    }
}

void SubtotalRows::check(const TableReader& table) const {
    for (const int column : m_columns) {
        const std::string_view cell = table.cell(column);
        // A partition or a team may well be called "all".
        if (isTotalsLabel(cell) ||
            (sumsOthers(cell) &&
             m_run.ask("subtotals",
                       Tr::tr("%1: does the row “%2” sum up other rows?").arg(table.place(), shownCell(cell)),
                       {{"yes", Tr::tr("Leave such rows out")}, {"no", Tr::tr("Keep them")}}) == "yes")) {
            throw BadRow(table.place(), Tr::tr("It is a row of totals."));
        }
    }
}

GpuFactors::GpuFactors(const TableReader& table, const ColumnMap& map, ImportRun& run)
    : m_workers(map[ColumnRole::Nodes]) {
    m_scale = scaleOfColumn(
        table, map.has(ColumnRole::Gpus) ? map[ColumnRole::Gpus] : map[ColumnRole::GpuHours], run);
    if (map.has(ColumnRole::Gpus) && !map.has(ColumnRole::Time)) {
        m_scale /= wholeGpuIn(table, map[ColumnRole::Gpus], run);
        settleWorkers(table, map, run);
        settleShare(table, map, run);
    }
}

void GpuFactors::settleWorkers(const TableReader& table, const ColumnMap& map, ImportRun& run) {
    const int column = workersColumn(table.head(), map);
    const QString name = table.headers()[map[ColumnRole::Gpus]];
    if (m_workers >= 0 || column < 0 || run.options().columns.contains(ColumnRole::Nodes) ||
        columnWords(name).contains("total")) {
        return;
    }
    constexpr double mostInOneMachine = 16;
    int several = 0;
    int fewerThanWorkers = 0;
    int beyondOneMachine = 0;
    int rows = 0;
    table.lookAhead([&](const TableReader& ahead) {
        const double workers = plainValue(ahead, column).value_or(1);
        const double gpus = plainValue(ahead, map[ColumnRole::Gpus]).value_or(0);
        if (workers > 1 && gpus > 0) {
            ++several;
            fewerThanWorkers += gpus < workers ? 1 : 0;
            beyondOneMachine += gpus > mostInOneMachine ? 1 : 0;
        }
        return ++rows < rowsOfEvidence;
    });
    // A total is at least one for each worker, and one worker's GPUs fit in a machine.
    const bool isForEach = fewerThanWorkers > 0 && beyondOneMachine == 0;
    const bool isTotal = beyondOneMachine > 0 && fewerThanWorkers * 100 < several;
    if (several == 0 || (isTotal && !run.options().answers.contains("gpus-are") && m_scale == 1)) {
        return;
    }
    if (isForEach && !run.options().answers.contains("gpus-are")) {
        m_workers = column;
        run.warn(Tr::tr("Column %1 is too small to be a job's total, so it was multiplied by %2.")
                     .arg(name, table.headers()[column]));
    } else if (run.ask("gpus-are",
                       Tr::tr("%1: is column %2 a job's total, or is it for each of its %3?")
                           .arg(table.name(), name, table.headers()[column]),
                       {{"total", Tr::tr("The job's total")}, {"each", Tr::tr("For each: multiply them")}}) ==
               "each") {
        m_workers = column;
    }
}

void GpuFactors::settleShare(const TableReader& table, const ColumnMap& map, const ImportRun& run) {
    QList<int> shares =
        unusedColumns(table.head(), map,
                      "gpus? (?:milli|share|frac\\w*|portion)|(?:share|fraction) (?:of )?gpu", "mem\\w*");
    shares.removeIf([&](int column) { return !holdsNumbers(table.head(), column); });
    if (!shares.isEmpty()) {
        const QString name = table.headers()[shares.front()];
        QString whole = "1000";
        if (!name.contains("milli")) {
            whole = run.ask("share",
                            Tr::tr("%1: column %2 seems to give a job's share of a GPU. "
                                   "Which value in it is a whole GPU?")
                                .arg(table.name(), name),
                            {{"1", formatNumber(1)},
                             {"100", formatNumber(100)},
                             {"1000", formatNumber(1000)},
                             {"ignore", Tr::tr("Do not use this column")}});
        }
        m_share = whole == "ignore" ? -1 : shares.front();
        m_wholeShare = whole.toDouble();
    }
}

double GpuFactors::ofRow(TableReader& table) const {
    const double workers = m_workers >= 0 ? requiredCount(table, m_workers, maxGpusInRow) : 1;
    const bool hasShare = m_share >= 0 && !isMissingCell(table.cell(m_share));
    return m_scale * workers * (hasShare ? requiredCount(table, m_share, m_wholeShare) / m_wholeShare : 1);
}

} // namespace waterline
