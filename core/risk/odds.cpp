#include "core/risk/odds.h"

#include "core/base/parallel.h"
#include "core/risk/paths.h"
#include "core/risk/rank_source.h"
#include "core/risk/sample.h"
#include "core/risk/signatures.h"

#include <algorithm>

namespace waterline {
namespace {

/// Enough to outweigh copying the scenario, and few enough that cancelling is prompt.
constexpr int drawsInBatch = 32;
constexpr int drawsBeforePreview = 512;

class Simulation {
public:
    /// `field` starts with the evaluation's options.
    Simulation(const Evaluation& evaluation, EvaluationPtr field, Sampling sampling)
        : m_evaluation(evaluation), m_field(std::move(field)), m_sampling(sampling), m_plans(*m_field),
          m_paths(*m_field, sampling.seed),
          m_sample{uncertainInputs(*m_field), m_field->options.size(), evaluation.options.size()} {
        for (const UncertainInput& input : m_sample.inputs) {
            m_ranks.emplace_back(sampling.seed, input.path, input.family);
        }
    }

    void drawUpTo(int end, Progress* progress) {
        const int first = m_sample.draws;
        m_sample.standings.resize(end * m_sample.options);
        m_sample.bandsOf.resize(end * m_ranks.size());
        const auto drawBatch = [&](int batch) {
            const int start = first + batch * drawsInBatch;
            Scenario world = m_field->scenario;
            for (int draw = start; draw < std::min(start + drawsInBatch, end); ++draw) {
                drawOne(draw, world);
            }
            if (progress) {
                progress->setFraction(static_cast<double>(start) / m_sampling.draws);
            }
        };
        inParallel((end - first + drawsInBatch - 1) / drawsInBatch, drawBatch, progress, m_sampling.threads);
        m_sample.draws = end;
    }

    [[nodiscard]] Odds odds() const {
        return {m_sample.draws,
                m_sampling.seed,
                m_sample.draws == m_sampling.draws,
                oddsOfOptions(m_sample),
                m_evaluation.recommended ? duelOf(m_sample, m_field, *m_evaluation.recommended)
                                         : std::nullopt,
                worthOfInputs(m_sample, m_evaluation)};
    }

private:
    void drawOne(int draw, Scenario& world) {
        m_paths.leaveFuture(world);
        for (size_t input = 0; input < m_ranks.size(); ++input) {
            const double rank = m_ranks[input].rank(draw);
            m_sample.inputs[input].setRank(world, rank);
            m_sample.bandsOf[draw * m_ranks.size() + input] =
                static_cast<std::uint8_t>(std::min(static_cast<int>(rank * Draws::bands), Draws::bands - 1));
        }
        m_paths.enterFuture(draw, world);
        std::ranges::copy(m_plans.standingsIn(world, m_paths.rentFactors(draw)),
                          &m_sample.standings[draw * m_sample.options]);
    }

    const Evaluation& m_evaluation;
    EvaluationPtr m_field;
    Sampling m_sampling;
    HeldPlans m_plans;
    PathSource m_paths;
    Draws m_sample;
    std::vector<RankSource> m_ranks;
};

} // namespace

Odds simulate(const Evaluation& evaluation, Sampling sampling, Progress* progress,
              const std::function<void(Odds)>& preview) {
    sampling.draws = std::clamp(sampling.draws, 1, maxDraws);
    Simulation simulation(evaluation, withRivals(evaluation, progress), sampling);
    for (int draws = drawsBeforePreview; preview && draws < sampling.draws; draws *= 2) {
        simulation.drawUpTo(draws, progress);
        preview(simulation.odds());
    }
    simulation.drawUpTo(sampling.draws, progress);
    return simulation.odds();
}

Odds simulateOptions(const EvaluationPtr& evaluation, Sampling sampling, Progress* progress) {
    sampling.draws = std::clamp(sampling.draws, 1, maxDraws);
    Simulation simulation(*evaluation, evaluation, sampling);
    simulation.drawUpTo(sampling.draws, progress);
    return simulation.odds();
}

} // namespace waterline
