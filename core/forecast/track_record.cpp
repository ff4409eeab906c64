#include "core/forecast/track_record.h"

#include "core/forecast/forecast.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

/// The level that demand is above for just the share of hours in which a committed GPU pays.
double bestCommitment(std::vector<double> hours) {
    const auto place = hours.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(hours.size()) *
                                                                   (1 - 1 / trialPriceRatio));
    std::ranges::nth_element(hours, place);
    return *place;
}

double costWith(double committed, std::span<const double> hours) {
    return std::accumulate(hours.begin(), hours.end(), 0.0, [committed](double sum, double gpus) {
        return sum + committed + trialPriceRatio * std::max(gpus - committed, 0.0);
    });
}

Trial trialOf(std::span<const double> history, int monthsAgo, int months) {
    const size_t seen = history.size() - static_cast<size_t>(monthsAgo) * hoursPerMonth;
    const std::span came = history.subspan(seen, static_cast<size_t>(months) * hoursPerMonth);
    const Forecast forecast(history.first(seen));
    std::vector<double> foreseen;
    for (int month = 0; month < months; ++month) {
        const double factor = forecast.factor(month);
        std::ranges::transform(forecast.pattern(), std::back_inserter(foreseen),
                               [factor](double gpus) { return gpus * factor; });
    }
    Trial trial{monthsAgo, months, bestCommitment(foreseen), bestCommitment({came.begin(), came.end()})};
    // One GPU-hour more on both sides keeps a time without demand finite.
    const double paid = costWith(trial.committedGpus, came) + 1;
    trial.overBest = Share(paid / (costWith(trial.bestGpus, came) + 1) - 1);
    trial.underOnDemand = Share(1 - paid / (costWith(0, came) + 1));
    return trial;
}

} // namespace

TrackRecord trackRecordOf(std::span<const double> hourlyGpus) {
    constexpr size_t mostTrials = 4;
    constexpr double poorOverBest = 0.1;
    const auto length = static_cast<int>(hourlyGpus.size() / hoursPerMonth);
    const int months = length >= 18 ? 12 : length >= 9 ? 6 : 3;
    TrackRecord record;
    for (int ago = months; length - ago >= std::max(2, months / 2) && record.trials.size() < mostTrials;
         ago += 3) {
        record.trials.push_back(trialOf(hourlyGpus, ago, months));
    }
    double overBest = 0;
    for (const Trial& trial : record.trials) {
        overBest += trial.overBest.fraction / static_cast<double>(record.trials.size());
    }
    using enum TrackRecord::Grade;
    record.grade = hourlyGpus.size() < hoursPerWeek ? TooShort
                   : overBest > poorOverBest        ? Poor
                   : months < 6                     ? Short
                                                    : Good;
    return record;
}

} // namespace waterline
