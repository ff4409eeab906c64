#pragma once

#include "core/risk/odds.h"

#include <cstdint>

namespace waterline {

/// The draws of a simulation so far.
struct Draws {
    /// Each input's ranks are cut into this many equally likely bands.
    static constexpr int bands = 10;

    std::vector<UncertainInput> inputs;
    size_t options = 0; ///< with the rivals that follow the scenario's own
    size_t ownOptions = 0;
    int draws = 0;
    std::vector<Standing> standings;   ///< draw by draw, one for each option
    std::vector<std::uint8_t> bandsOf; ///< draw by draw, one for each input

    [[nodiscard]] std::span<const Standing> fieldOf(int draw) const {
        return std::span(standings).subspan(draw * options, options);
    }
    [[nodiscard]] std::span<const Standing> standingsOf(int draw) const {
        return fieldOf(draw).first(ownOptions);
    }
};

[[nodiscard]] std::vector<OptionOdds> oddsOfOptions(const Draws& sample);
[[nodiscard]] std::optional<Duel> duelOf(const Draws& sample, const EvaluationPtr& field, int recommended);
/// The most valuable first.
[[nodiscard]] std::vector<InputWorth> worthOfInputs(const Draws& sample, const Evaluation& evaluation);

} // namespace waterline
