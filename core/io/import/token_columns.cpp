#include "core/io/import/token_columns.h"

#include "core/base/tr.h"
#include "core/io/import/column_checks.h"
#include "core/io/import/column_guess.h"

#include <QRegularExpression>

#include <utility>

namespace waterline {

namespace {

double sumOfCells(const TableReader& table, const QList<int>& columns) {
    double sum = 0;
    for (const int column : columns) {
        const WrittenNumber number = parseCellNumber(table.cell(column)).value_or(WrittenNumber());
        sum += number.isAmbiguous ? std::round(number.value * 1000) : number.value;
    }
    return sum;
}

/// Further tokens of one side, and what the rows show of whether they come on top of its main column.
struct FurtherTokens {
    int main = -1;
    QList<int> columns;
    bool hasAny = false;
    std::optional<bool> areOnTop;
};

void weighEvidence(const TableReader& table, FurtherTokens& cached, FurtherTokens& reasoning, int total) {
    int rows = 0;
    table.lookAhead([&](const TableReader& ahead) {
        const double beyond = sumOfCells(ahead, {total}) - sumOfCells(ahead, {cached.main, reasoning.main});
        const double both = sumOfCells(ahead, cached.columns + reasoning.columns);
        for (FurtherTokens* each : {&cached, &reasoning}) {
            const double further = sumOfCells(ahead, each->columns);
            each->hasAny = each->hasAny || further > 0;
            if (further > sumOfCells(ahead, {each->main})) {
                each->areOnTop = true;
            } else if (further > 0 && !each->areOnTop && sumOfCells(ahead, {total}) > 0) {
                if (beyond == further || beyond == both) {
                    each->areOnTop = true;
                } else if (beyond == both - further || beyond == 0) {
                    each->areOnTop = false;
                }
            }
        }
        return ++rows < rowsOfEvidence;
    });
}

/// The rules of Anthropic, Google and OpenAI, by the names that each gives its columns.
std::optional<bool> areOnTopByName(const QString& main, const QString& further) {
    static const QRegularExpression without("nocache|uncached|cachemiss");
    static const QRegularExpression anthropic("cache(?:creation|write|read)");
    static const QRegularExpression among("details|cached(?:input|content)|inputcached|reasoningoutput");
    if (main.contains(without) || (further.contains(anthropic) && main.contains("input")) ||
        further.contains("thoughts")) {
        return true;
    }
    return further.contains(among) ? std::optional(false) : std::nullopt;
}

} // namespace

TokenColumns::TokenColumns(const TableReader& table, const ColumnMap& map, ImportRun& run) {
    using enum ColumnRole;
    const TableHead& head = table.head();
    const bool isBesideTotals = head.keys[map[InputTokens]].contains("last");
    const QString notTokens = QString("cost|price|rate|ratio|%|ms|time|uncached|effort") +
                              (isBesideTotals ? "|total token usage" : "");
    const auto ofTokens = [&](const QString& words) {
        QList<int> columns = unusedColumns(head, map, words, notTokens);
        columns.removeIf([&](int column) { return !holdsNumbers(head, column); });
        return columns;
    };
    FurtherTokens cached{map[InputTokens], ofTokens("cache\\w*")};
    // Anthropic gives what was written to the cache as a sum, and again by lifetime.
    if (!head.keys.filter("cachecreationinput").isEmpty()) {
        cached.columns.removeIf([&](int column) { return head.keys[column].contains("ephemeral"); });
    }
    FurtherTokens reasoning{map[OutputTokens], ofTokens("reasoning|thinking|thoughts?")};
    if (!cached.columns.isEmpty() || !reasoning.columns.isEmpty()) {
        weighEvidence(table, cached, reasoning, ofTokens("total tokens?(?: count)?$").value(0, -1));
    }
    const auto sumOf = [&](const FurtherTokens& further, const char* key) {
        Sum sum{{further.main, scaleOfColumn(table, further.main, run)}};
        if (!further.hasAny) {
            return sum;
        }
        const int first = further.columns.front();
        const std::optional<bool> areOnTop =
            further.areOnTop ? further.areOnTop : areOnTopByName(head.keys[further.main], head.keys[first]);
        if (areOnTop ? *areOnTop
                     : run.ask(key,
                               Tr::tr("%1: are the tokens in column %2 already counted in %3?")
                                   .arg(table.name(), head.names[first], head.names[further.main]),
                               {{"included", Tr::tr("Yes")}, {"add", Tr::tr("No: add them")}}) == "add") {
            for (const int column : further.columns) {
                sum.append({column, scaleOfColumn(table, column, run)});
                run.warn(Tr::tr("The tokens in column %1 were added to %2.")
                             .arg(head.names[column], head.names[further.main]));
            }
        }
        return sum;
    };
    m_input = sumOf(cached, "cached");
    m_output = sumOf(reasoning, "reasoning");
    m_session = unusedColumns(head, map, "session|conversation|thread|model").value(0, -1);
    m_areRunningTotals = holdRunningTotals(table, {map[InputTokens], map[OutputTokens]}, m_session, run);
}

std::pair<double, double> TokenColumns::ofRow(TableReader& table) {
    const auto read = [&](const Sum& sum) {
        double tokens = 0;
        for (const auto& [column, scale] : sum) {
            if (column == sum.front().first || !isMissingCell(table.cell(column))) {
                tokens += scale * requiredCount(table, column, 1e15,
                                                scale == 1 ? NumberKind::Whole : NumberKind::Any);
            }
        }
        return tokens;
    };
    const std::pair tokens(read(m_input), read(m_output));
    if (!m_areRunningTotals) {
        return tokens;
    }
    const auto before = std::exchange(m_totalsOfSession[hashOf(table.cell(m_session))], tokens);
    const bool startsAgain = tokens.first < before.first || tokens.second < before.second;
    return startsAgain ? tokens : std::pair(tokens.first - before.first, tokens.second - before.second);
}

} // namespace waterline
