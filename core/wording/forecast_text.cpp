#include "core/wording/forecast_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"

namespace waterline {

QString describeTrackRecord(const TrackRecord& record) {
    if (record.trials.empty()) {
        return {};
    }
    const Trial& trial = record.trials.front();
    const double saved = trial.underOnDemand.fraction;
    return (saved >= 0 ? Tr::tr("Had you committed on this forecast %n month(s) ago, you would have paid %1 "
                                "more than the best possible, and %2 less than on demand.",
                                nullptr, trial.monthsAgo)
                       : Tr::tr("Had you committed on this forecast %n month(s) ago, you would have paid %1 "
                                "more than the best possible, and %2 more than on demand.",
                                nullptr, trial.monthsAgo))
        .arg(formatPercent(trial.overBest.fraction, 1), formatPercent(std::abs(saved)));
}

Table trackRecordTable(const TrackRecord& record) {
    Table table{.title = Tr::tr("Track record on your own history"),
                .headers = {Tr::tr("Signed"), Tr::tr("Term"), Tr::tr("GPUs committed"),
                            Tr::tr("Best in hindsight"), Tr::tr("Paid over the best"),
                            Tr::tr("Saved on on-demand")},
                .textColumns = 2,
                .note = Tr::tr("Each row forecasts from the history up to then, signs one commitment, and "
                               "prices it on what came. On demand is taken to cost %1 times as much.")
                            .arg(formatNumber(trialPriceRatio, 1))};
    for (const Trial& trial : record.trials) {
        table.rows.push_back({{Tr::tr("%n month(s) before its end", nullptr, trial.monthsAgo),
                               Tr::tr("%n month(s)", nullptr, trial.months),
                               quantityCell(trial.committedGpus), quantityCell(trial.bestGpus),
                               Cell(formatPercent(trial.overBest.fraction, 1), trial.overBest.fraction),
                               shareCell(trial.underOnDemand)}});
    }
    return table;
}

QString describeWeakHistory(const Outlook& outlook, bool isForecast) {
    const auto hours = static_cast<int>(outlook.history.size());
    const TrackRecord::Grade grade = outlook.trackRecord().grade;
    if (grade == TrackRecord::Grade::TooShort) {
        return Tr::tr(
            "The history has only %Ln hour(s), which is too short to judge. Import eight weeks or more.",
            nullptr, hours);
    }
    if (grade == TrackRecord::Grade::Poor) {
        return Tr::tr("Forecasts from the earlier part of this history would have cost over 10 % more than "
                      "the best plan. Prefer a small or short signature.");
    }
    return !isForecast && hours >= leastWeeksToForecast * hoursPerWeek
               ? Tr::tr("The history is repeated as it was, as it always is where jobs must start within a "
                        "time. Enter the growth that you expect.")
               : Tr::tr("The history has only %n week(s), too few to rely on a forecast from it.", nullptr,
                        hours / hoursPerWeek);
}

Table forecastTable(const Forecast& forecast, const Timeline& timeline, int months) {
    Table table{
        .title = Tr::tr("Mean GPUs in each coming month"),
        .headers = {Tr::tr("Month"), Tr::tr("Forecast"), Tr::tr("1 in 10 under"), Tr::tr("9 in 10 under")}};
    for (int month = 0; month < months; ++month) {
        table.rows.push_back(
            {{timeline.monthName(month), quantityCell(forecast.meanGpus(month), 1),
              quantityCell(forecast.lowGpus(month), 1), quantityCell(forecast.highGpus(month), 1)}});
    }
    return table;
}

} // namespace waterline
