#include "core/planning/plan_scorer.h"

#include "core/base/rounding.h"
#include "core/inputs/validation.h"
#include "core/planning/limits.h"

#include <algorithm>
#include <random>
#include <set>
#include <utility>

namespace waterline {

bool Score::beats(const Score& other) const {
    for (const auto part : {&Score::overLimits, &Score::unservedGpuHours}) {
        if (isClearlyLess(this->*part, other.*part) || isClearlyLess(other.*part, this->*part)) {
            return this->*part < other.*part;
        }
    }
    return isClearlyLess(presentCost, other.presentCost);
}

PlanScorer::PlanScorer(const PlanSpace& space, DemandSampler& demand, Accuracy accuracy)
    : m_space(space), m_model(space.model), m_demand(demand),
      m_accuracy(m_model.demand().hasRuns() ? Accuracy::Exact : accuracy), m_held(m_model, space.held),
      m_allocator(m_model, m_held, true), m_fleet(m_held) {
    Books books(m_model);
    for (const LiveBlock& block : m_held.blocks()) {
        priceBlock(books, block);
    }
    m_heldCapital = books.capital();
    std::ranges::copy_if(m_model.route(space.held.option).planFrom, std::back_inserter(m_limitedSupplies),
                         [this](int supply) { return hasSiteLimit(m_model, supply); });
    cutIntoStretches();
    if (m_accuracy == Accuracy::Sampled) {
        takeSamples();
    }
}

void PlanScorer::cutIntoStretches() {
    std::set<int> cuts{0, m_model.months()};
    for (const LiveBlock& block : m_held.blocks()) {
        cuts.insert({block.firstMonth, block.endMonth});
    }
    for (const Candidate& candidate : m_space.candidates) {
        cuts.insert({candidate.block.firstMonth, candidate.block.endMonth});
    }
    for (const int cloud : m_held.clouds()) {
        cuts.insert(std::min(m_model.source(cloud).availableFrom, m_model.months()));
    }
    for (const Pool& pool : m_allocator.pools()) {
        cuts.insert({pool.waitsUntil, pool.servableFrom});
    }
    for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut) {
        // Prices are taken at a sample's middle month, so no stretch is longer than a year.
        if (*std::next(cut) > *cut + monthsPerYear) {
            cuts.insert(*cut + monthsPerYear);
        }
        m_stretches.push_back({.months = {*cut, *std::next(cut)}});
    }

    // A fleet is known by the sum of its nodes' random codes, which two fleets share once in 2^64.
    std::mt19937_64 random;
    std::vector<quint64> codes(m_model.supplyCount());
    std::ranges::generate(codes, [&random] { return random() << 1; });
    const auto stretchAt = [&cuts](int month) {
        return static_cast<size_t>(std::distance(cuts.begin(), cuts.find(month)));
    };
    for (const Candidate& candidate : m_space.candidates) {
        const LiveBlock& block = candidate.block;
        const Source& source = m_model.source(block.supply);
        // A commitment's rent enters its cloud's bill, and differs by order where prices move.
        const bool isUnlike =
            source.kind == SupplyKind::Committed && m_model.priceIndex(block.supply, 1) != 1;
        m_spans.push_back({stretchAt(block.firstMonth), stretchAt(block.endMonth), random(),
                           isUnlike ? random() << 1 : codes[block.supply], source.site < 0 ? 0 : random()});
    }
}

void PlanScorer::takeSamples() {
    const Route& route = m_model.route(m_space.held.option);
    const bool mustCoverPeaks =
        !route.overflows || std::ranges::any_of(m_allocator.pools(), [&](const Pool& pool) {
            return std::ranges::none_of(m_held.clouds(), [&](int cloud) {
                return pool.speeds[cloud] > 0 && !m_model.part<OnDemand>(cloud).maxOnDemandNodes;
            });
        });
    for (Stretch& stretch : m_stretches) {
        const DemandSampler::Sample& sample = m_demand.sample(stretch.months, mustCoverPeaks);
        std::vector<ScaledHours> workloads;
        for (const std::vector<double>& values : sample) {
            workloads.push_back({values.data(), 1, 0});
        }
        stretch.sampledDemand.loadSample(std::move(workloads), sample.front().size());
    }
}

const Fleet& PlanScorer::fleetOf(const NodeCounts& counts) {
    if (!std::exchange(m_hasFleet, true)) {
        m_fleet = m_held;
        for (size_t index = 0; index < counts.size(); ++index) {
            if (counts[index] > 0) {
                LiveBlock block = m_space.candidates[index].block;
                block.nodes = counts[index];
                m_fleet.add(block);
            }
        }
    }
    return m_fleet;
}

Score PlanScorer::score(const NodeCounts& counts) {
    m_effort += std::ssize(counts);
    quint64 code = 0;
    for (size_t index = 0; index < counts.size(); ++index) {
        code += m_spans[index].orderCode * counts[index];
    }
    return m_scores.get(code, [&] { return scoreAnew(counts); });
}

Score PlanScorer::scoreAnew(const NodeCounts& counts) {
    m_hasFleet = false;
    m_fleetChanges.assign(m_stretches.size() + 1, 0);
    m_hasEnding.assign(m_stretches.size() + 1, 0);
    const bool overflows = m_model.route(m_space.held.option).overflows;
    int cloudClosesIn = m_space.bridgeEndsBy;
    for (size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] > 0) {
            const Span& span = m_spans[index];
            m_hasEnding[span.endStretch] = 1;
            m_fleetChanges[span.firstStretch] += span.nodeCode * counts[index];
            m_fleetChanges[span.endStretch] -= span.nodeCode * counts[index];
            cloudClosesIn = std::min(cloudClosesIn, m_space.candidates[index].block.firstMonth);
        }
    }
    if (m_model.demand().hasRuns()) {
        m_allocator.placeRuns(fleetOf(counts), overflows ? m_model.months() : cloudClosesIn);
    }
    Score total = scoreOrders(counts);
    quint64 nodeCodes = 0;
    for (size_t index = 0; index < m_stretches.size(); ++index) {
        Stretch& stretch = m_stretches[index];
        nodeCodes += m_fleetChanges[index];
        const bool cloudIsOpen = overflows || stretch.months.first < cloudClosesIn;
        total +=
            stretch.known.get((nodeCodes + m_allocator.codeOfRuns(stretch.months)) | (cloudIsOpen ? 1 : 0),
                              [&] { return scoreStretch(stretch, fleetOf(counts), cloudIsOpen); });
    }
    if (m_accuracy == Accuracy::Exact && m_model.hasPlanWideTerms()) {
        const PricedPlan priced = pricePlan(m_model, planOf(m_space, counts));
        m_effort += 200 * m_model.months();
        total.presentCost = priced.presentCost.amount;
        for (const Objection& breach : breachesOfBudgets(m_model.scenario(), priced.ledger)) {
            total.overLimits += breach.value - breach.limit;
        }
    }
    return total;
}

Score PlanScorer::scoreOrders(const NodeCounts& counts) {
    Score score;
    Money capital = m_heldCapital;
    quint64 openingCodes = 0;
    for (size_t index = 0; index < counts.size(); ++index) {
        if (const Candidate& candidate = m_space.candidates[index]; counts[index] > 0) {
            score.presentCost += candidate.presentCost.amount * counts[index];
            score.overLimits += std::clamp(
                m_model.source(candidate.block.supply).minimumNodes - counts[index], 0, counts[index]);
            const Source& source = m_model.source(candidate.block.supply);
            score.overLimits += std::max(counts[index] - source.maximumNodes, 0);
            // A commitment needs its cloud's account.
            const bool lacksCloud =
                std::ranges::count(m_model.route(m_held.option()).cloudChoices, source.hardware) >
                std::ranges::count(m_held.clouds(), source.hardware);
            score.overLimits +=
                lacksCloud || (candidate.mustFollow && m_hasEnding[m_spans[index].firstStretch] == 0)
                    ? counts[index]
                    : 0;
            capital += candidate.capital * counts[index];
            openingCodes += m_spans[index].openingCode;
        }
    }
    const OpeningCost opening = m_openings.get(openingCodes, [&] {
        Books books(m_model);
        priceOpenings(books, fleetOf(counts));
        return OpeningCost{books.presentCost(), books.capital()};
    });
    score.presentCost += opening.presentCost.amount;
    if (const auto budget = m_model.scenario().capitalBudget) {
        score.overLimits += std::max(capital + opening.capital - *budget, Money()).amount;
    }
    return score;
}

Score PlanScorer::scoreStretch(Stretch& stretch, const Fleet& fleet, bool cloudIsOpen) {
    const auto [first, end] = stretch.months;
    Books books(m_model);
    m_month.read(books, fleet, first);
    Score score;
    for (const int supply : m_limitedSupplies) {
        score.overLimits +=
            std::max(0, m_month.nodes[supply] - roomFor(m_model, supply, m_month.nodes).value_or(maxNodes));
    }
    const auto serveAndPrice = [&](MonthDemand& demand, int month) {
        const MonthUse& use = m_allocator.serve(demand, month, m_month.nodes, cloudIsOpen);
        priceMonth(books, month, use, m_month);
        score.unservedGpuHours += use.unservedGpuHours - use.unservableGpuHours;
    };
    if (m_accuracy == Accuracy::Exact) {
        for (int month = first; month < end; ++month) {
            serveAndPrice(m_demand.month(month), month);
        }
        score.presentCost = books.presentCost().amount;
    } else {
        const int middle = (first + end - 1) / 2;
        serveAndPrice(stretch.sampledDemand, middle);
        score.unservedGpuHours *= end - first;
        score.presentCost = books.presentCost().amount * m_model.paths().discountOf(stretch.months) /
                            m_model.paths().discount(middle + 1);
    }
    return score;
}

} // namespace waterline
