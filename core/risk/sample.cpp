#include "core/risk/sample.h"

#include "core/base/errors.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/risk/signatures.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

/// Between the two nearest values, as spreadsheets have it. Reorders `values`.
Money percentileOf(std::vector<double>& values, double share) {
    const double position = share * static_cast<double>(values.size() - 1);
    const auto under = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::ranges::nth_element(values, under);
    const double over = under + 1 == values.end() ? *under : *std::min_element(under + 1, values.end());
    return Money(*under + (over - *under) * (position - std::floor(position)));
}

OptionOdds oddsOfOption(const Draws& sample, const std::vector<std::optional<int>>& winners, int option) {
    std::vector<double> costs;
    costs.reserve(sample.draws);
    int wins = 0;
    int eligible = 0;
    Money regret;
    for (int draw = 0; draw < sample.draws; ++draw) {
        const std::span<const Standing> standings = sample.standingsOf(draw);
        const Standing& own = standings[option];
        if (std::isfinite(own.presentCost.amount)) {
            costs.push_back(own.presentCost.amount);
        }
        if (own.isEligible) {
            ++eligible;
            wins += winners[draw] == option ? 1 : 0;
            regret += own.presentCost - standings[*winners[draw]].presentCost;
        }
    }
    if (costs.empty()) {
        throw InputError(Tr::tr("The workloads cannot run anywhere in the ranges given for their inputs."));
    }
    const double draws = sample.draws;
    const Money mean(std::accumulate(costs.begin(), costs.end(), 0.0) / static_cast<double>(costs.size()));
    return {.chanceCheapest = wins / draws,
            .chanceIneligible = (sample.draws - eligible) / draws,
            .mean = mean,
            .p10 = percentileOf(costs, 0.1),
            .p50 = percentileOf(costs, 0.5),
            .p90 = percentileOf(costs, 0.9),
            .expectedRegret = eligible > 0 ? std::optional(regret / eligible) : std::nullopt};
}

/// For each draw, what choosing each of today's eligible options loses, and then the recommendation's
/// lead. An option that will not do in a draw loses as much as the dearest one there.
struct Losses {
    size_t width = 0;
    std::vector<double> values;
};

Losses lossesOf(const Draws& sample, const Evaluation& evaluation) {
    std::vector<int> choices = distinctOptions(evaluation);
    std::erase_if(choices, [&](int option) { return !evaluation.options[option].isEligible(); });
    Losses losses{choices.size() + 1};
    losses.values.resize(losses.width * sample.draws);
    for (int draw = 0; draw < sample.draws; ++draw) {
        const std::span<const Standing> standings = sample.standingsOf(draw);
        const std::optional<int> winner = cheapestOf(standings);
        if (!winner) {
            continue;
        }
        const Money least = standings[*winner].presentCost;
        Money most = least;
        for (const int option : choices) {
            most = std::max(most, standings[option].presentCost);
        }
        double* row = &losses.values[draw * losses.width];
        for (const int option : choices) {
            *row++ = ((standings[option].isEligible ? standings[option].presentCost : most) - least).amount;
        }
        *row = (standings[*evaluation.runnerUp].presentCost - standings[*evaluation.recommended].presentCost)
                   .amount;
    }
    return losses;
}

InputWorth worthOfInput(const Draws& sample, const Losses& losses, size_t input, double leadSquares) {
    const size_t lead = losses.width - 1;
    std::vector<double> sums(Draws::bands * losses.width);
    std::array<int, Draws::bands> counts{};
    for (int draw = 0; draw < sample.draws; ++draw) {
        const size_t band = sample.bandsOf[draw * sample.inputs.size() + input];
        ++counts[band];
        for (size_t column = 0; column < losses.width; ++column) {
            sums[band * losses.width + column] += losses.values[draw * losses.width + column];
        }
    }
    std::vector<double> totals(losses.width);
    double lossIfKnown = 0;
    double explained = 0;
    for (size_t band = 0; band < Draws::bands; ++band) {
        const std::span<const double> row = std::span(sums).subspan(band * losses.width, losses.width);
        lossIfKnown += std::ranges::min(row.first(lead));
        explained += counts[band] > 0 ? row[lead] * row[lead] / counts[band] : 0;
        std::ranges::transform(totals, row, totals.begin(), std::plus());
    }
    const double lossIfNot = std::ranges::min(std::span(totals).first(lead));
    const double meanSquares = totals[lead] * totals[lead] / sample.draws;
    const double variance = leadSquares - meanSquares;
    return {sample.inputs[input].path, sample.inputs[input].label,
            Money(std::max(lossIfNot - lossIfKnown, 0.0) / sample.draws),
            variance > 1e-12 * leadSquares ? std::clamp((explained - meanSquares) / variance, 0.0, 1.0) : 0};
}

} // namespace

std::vector<OptionOdds> oddsOfOptions(const Draws& sample) {
    std::vector<std::optional<int>> winners;
    winners.reserve(sample.draws);
    for (int draw = 0; draw < sample.draws; ++draw) {
        winners.push_back(cheapestOf(sample.standingsOf(draw)));
    }
    std::vector<OptionOdds> odds;
    for (size_t option = 0; option < sample.ownOptions; ++option) {
        odds.push_back(oddsOfOption(sample, winners, static_cast<int>(option)));
    }
    return odds;
}

std::vector<InputWorth> worthOfInputs(const Draws& sample, const Evaluation& evaluation) {
    std::vector<InputWorth> worths;
    if (!evaluation.recommended || !evaluation.runnerUp) {
        for (const UncertainInput& input : sample.inputs) {
            worths.push_back({input.path, input.label});
        }
        return worths;
    }
    const Losses losses = lossesOf(sample, evaluation);
    double leadSquares = 0;
    for (size_t at = losses.width - 1; at < losses.values.size(); at += losses.width) {
        leadSquares += losses.values[at] * losses.values[at];
    }
    for (size_t input = 0; input < sample.inputs.size(); ++input) {
        worths.push_back(worthOfInput(sample, losses, input, leadSquares));
    }
    std::ranges::stable_sort(worths, std::greater(), [](const InputWorth& input) {
        return std::pair(std::round(input.worth.amount), input.shareOfLead);
    });
    return worths;
}

std::optional<Duel> duelOf(const Draws& sample, const EvaluationPtr& field, int recommended) {
    const Signature signature = signatureOf(field->model, field->plans[recommended]);
    std::vector<int> rivals = distinctOptions(*field);
    std::erase_if(rivals,
                  [&](int option) { return option == recommended || !field->options[option].isEligible(); });
    // Where sizes of one thing are all there is, they are the choice.
    const auto isAlike = [&](int option) {
        return signatureOf(field->model, field->plans[option]) == signature;
    };
    if (!std::ranges::all_of(rivals, isAlike)) {
        std::erase_if(rivals, isAlike);
    }
    std::optional<Duel> closest;
    for (const int rival : rivals) {
        int wins = 0;
        int shortfalls = 0;
        for (int draw = 0; draw < sample.draws; ++draw) {
            const std::span<const Standing> standings = sample.fieldOf(draw);
            const Standing& own = standings[recommended];
            shortfalls += own.isEligible ? 0 : 1;
            wins += own.isEligible && (!standings[rival].isEligible ||
                                       !isCheaper(standings[rival].presentCost, own.presentCost))
                        ? 1
                        : 0;
        }
        const Duel duel{field, rival, 1.0 * wins / sample.draws, 1.0 * shortfalls / sample.draws};
        const auto closeness = [&field](const Duel& one) {
            return std::pair(one.chance, field->options[one.rival].expectedCost);
        };
        closest = !closest || closeness(duel) < closeness(*closest) ? duel : closest;
    }
    return closest;
}

} // namespace waterline
