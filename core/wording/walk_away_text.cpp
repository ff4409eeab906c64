#include "core/wording/walk_away_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include "core/market/screening.h"
#include <algorithm>

namespace waterline {

Table walkAwayTable(const Evaluation& evaluation, const std::vector<WalkAway>& values) {
    const QString& currency = evaluation.scenario.currency;
    Table table{.title = Tr::tr("What would flip the answer"),
                .headers = {Tr::tr("Input"), Tr::tr("Today"), Tr::tr("Flips at"), Tr::tr("To")},
                .textColumns = 4,
                .note = Tr::tr("One input moves at a time, and what each option signs today is held. These "
                               "are your walk-away values.")};
    QStringList harmless;
    for (const WalkAway& value : values) {
        const Lever& input = value.input;
        for (const bool isAbove : {false, true}) {
            if (const std::optional<Flip>& flip = isAbove ? value.above : value.below) {
                const QString rival =
                    flip->winner ? evaluation.options[*flip->winner].label : Tr::tr("No option");
                table.rows.push_back(
                    {{input.label, describeLeverValue(input, input.value, currency),
                      (isAbove ? Tr::tr("over %1") : Tr::tr("under %1"))
                          .arg(describeLeverValue(input, flip->value, currency)),
                      flip->fallsShort ? Tr::tr("%1, since this plan then falls short").arg(rival) : rival}});
            }
        }
        if (!value.flips()) {
            harmless << Tr::tr("%1 (%2 to %3)")
                            .arg(input.label, describeFigure(input.type, value.searched.low, currency),
                                 describeFigure(input.type, value.searched.high, currency));
        }
    }
    if (!harmless.isEmpty()) {
        table.note += ' ' + Tr::tr("These flip nothing: %1.").arg(harmless.join("; "));
    }
    return table;
}

Table nearestFlipsTable(const Evaluation& evaluation, std::vector<WalkAway> values) {
    constexpr size_t mostFlips = 3;
    const Scenario& scenario = evaluation.scenario;
    std::vector<WalkAway> nearest;
    QStringList sellers;
    for (WalkAway& value : values) {
        const InputRef input = value.input.input;
        const bool isPrice =
            input.spec && input.spec->owner == Owner::Supply && input == priceInputOf(scenario, input.index);
        const QString seller = isPrice ? placeLabel(scenario, scenario.supplies[input.index]) : QString();
        if (nearest.size() == mostFlips || !value.flips() || (isPrice && sellers.contains(seller))) {
            continue;
        }
        sellers << seller;
        if (value.below && value.above) {
            (value.input.value - value.below->value < value.above->value - value.input.value ? value.above
                                                                                             : value.below)
                .reset();
        }
        nearest.push_back(std::move(value));
    }
    Table table = walkAwayTable(evaluation, nearest);
    table.note.clear();
    return table;
}

QString describeFigure(InputType type, double value, const QString& currency) {
    switch (type) {
    case InputType::Percent:
        return formatPercent(value, std::round(value * 1000) == std::round(value * 100) * 10 ? 0 : 1);
    case InputType::Money:
        return std::abs(value) >= 10'000 ? formatCompactMoney(Money(value), currency)
                                         : formatPrice(Money(value), currency);
    default:
        return formatSignificant(value, 3);
    }
}

QString describeLeverValue(const Lever& lever, double value, const QString& currency) {
    const QString figure = describeFigure(lever.type, value, currency);
    return lever.unit.isEmpty() ? figure : figure + ' ' + lever.unit;
}

} // namespace waterline
