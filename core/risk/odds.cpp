#include "core/risk/odds.h"

#include "core/base/parallel.h"
#include "core/risk/rank_source.h"
#include "core/risk/sample.h"

#include <algorithm>

namespace waterline {
namespace {

/// Enough to outweigh copying the scenario, and few enough that cancelling is prompt.
constexpr int drawsInBatch = 32;
constexpr int drawsBeforePreview = 512;

class Simulation {
public:
    Simulation(const Evaluation& evaluation, Sampling sampling)
        : m_evaluation(evaluation), m_sampling(sampling), m_plans(evaluation),
          m_sample{uncertainInputs(evaluation), evaluation.options.size()} {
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
            Scenario world = m_evaluation.scenario;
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
        return {m_sample.draws, m_sampling.seed, m_sample.draws == m_sampling.draws, oddsOfOptions(m_sample),
                worthOfInputs(m_sample, m_evaluation)};
    }

private:
    void drawOne(int draw, Scenario& world) {
        for (size_t input = 0; input < m_ranks.size(); ++input) {
            const double rank = m_ranks[input].rank(draw);
            m_sample.inputs[input].setRank(world, rank);
            m_sample.bandsOf[draw * m_ranks.size() + input] = static_cast<std::uint8_t>(
                std::min(static_cast<int>(rank * Sample::bands), Sample::bands - 1));
        }
        std::ranges::copy(m_plans.standingsIn(world), &m_sample.standings[draw * m_sample.options]);
    }

    const Evaluation& m_evaluation;
    Sampling m_sampling;
    HeldPlans m_plans;
    Sample m_sample;
    std::vector<RankSource> m_ranks;
};

} // namespace

Odds simulate(const Evaluation& evaluation, Sampling sampling, Progress* progress,
              const std::function<void(Odds)>& preview) {
    sampling.draws = std::clamp(sampling.draws, 1, maxDraws);
    Simulation simulation(evaluation, sampling);
    for (int draws = drawsBeforePreview; preview && draws < sampling.draws; draws *= 2) {
        simulation.drawUpTo(draws, progress);
        preview(simulation.odds());
    }
    simulation.drawUpTo(sampling.draws, progress);
    return simulation.odds();
}

} // namespace waterline
