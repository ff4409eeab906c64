#include "core/base/tr.h"
#include "core/io/import/bill_book.h"
#include "core/io/import/currency_signs.h"

#include <QRegularExpression>

namespace waterline {

namespace {

/// One of the things that the chart was grouped by, with a column of costs and perhaps one of usage.
struct ExplorerGroup {
    std::string name;
    int cost = -1;
    int usage = -1;
    std::string unit;
};

std::vector<ExplorerGroup> explorerGroups(const TableReader& table, int totalColumn) {
    static const QRegularExpression named(R"(^(.*?) ?\(([^()]+)\)$)");
    const QStringList& headers = table.headers();
    const QString sign = named.match(headers.value(totalColumn)).captured(2);
    std::vector<ExplorerGroup> groups;
    QHash<QString, std::size_t> positions;
    for (const bool wantsCosts : {true, false}) {
        for (int column = 1; column < headers.size(); ++column) {
            const auto match = named.match(headers[column]);
            if (column == totalColumn || !match.hasMatch() || (match.captured(2) == sign) != wantsCosts) {
                continue;
            }
            if (wantsCosts) {
                positions[match.captured(1)] = groups.size();
                groups.push_back({match.captured(1).toStdString(), column});
            } else if (positions.contains(match.captured(1))) {
                groups[positions[match.captured(1)]].usage = column;
                groups[positions[match.captured(1)]].unit = match.captured(2).toStdString();
            }
        }
    }
    return groups;
}

} // namespace

void readCostExplorer(TableReader& table, const ColumnMap& map, ImportRun& run, BillBook& bills) {
    const int total = map[ColumnRole::Cost];
    const std::vector<ExplorerGroup> groups = explorerGroups(table, total);
    ChargeSubjects subjects(run);
    BillColumns columns{.map = map,
                        .provider = "AWS",
                        .fixedCurrency =
                            currencyIn(table.headers().value(total), run.options().currency, table.name())};
    columns.map.columns[ColumnRole::Start] = map.has(ColumnRole::Start) ? map[ColumnRole::Start] : 0;
    columns.map.columns[ColumnRole::Description] = groups.empty() ? -1 : 0;
    const std::string restLabel = Tr::tr("Not itemized").toStdString();
    bills.read(table, columns, [&] {
        if (containsWord(table.cell(0), "total")) {
            return;
        }
        double rest = table.number(total).value_or(0);
        std::vector<double> costs;
        for (const ExplorerGroup& group : groups) {
            rest -= costs.emplace_back(table.number(group.cost).value_or(0));
        }
        bills.add({.kind = Charge::Kind::Usage,
                   .billed = rest,
                   .effective = rest,
                   .subject = &subjects.named(restLabel)});
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const ExplorerGroup& group = groups[index];
            if (!table.cell(group.cost).empty() || !table.cell(group.usage).empty()) {
                bills.add({.kind = Charge::Kind::Usage,
                           .billed = costs[index],
                           .effective = costs[index],
                           .subject = &subjects.of({group.name}, group.unit, group.name == "S3"),
                           .quantityColumn = group.usage});
            }
        }
    });
}

} // namespace waterline
