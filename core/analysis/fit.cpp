#include "core/analysis/fit.h"

#include "core/base/format.h"
#include "core/base/tr.h"

#include <algorithm>

namespace waterline {
namespace {

/// The wait, and the tie to one GPU type, that score 0.
constexpr double worstLeadMonths = 12;
constexpr double worstTiedMonths = 60;

/// Of the supply's nodes that are live in the month, the share whose price is settled today.
double shareFixedToday(const PricedPlan& plan, int supply, int month) {
    double live = 0;
    double fixed = 0;
    for (const LiveBlock& block : plan.liveBlocks) {
        if (block.supply == supply && block.firstMonth <= month && month < block.endMonth) {
            live += block.nodes;
            fixed += block.isExisting || block.orderMonth == 0 ? block.nodes : 0;
        }
    }
    return live > 0 ? fixed / live : 0;
}

FitScore scoreOutOfBest(double share, const QString& fact, const QString& rule) {
    return {bestFitScore * std::clamp(share, 0.0, 1.0), fact, rule};
}

FitScore controlScore(const PlanTraits& traits) {
    QStringList parts;
    if (traits.owned.fraction > 0) {
        parts << Tr::tr("%1 on your own hardware").arg(formatPercent(traits.owned.fraction));
    }
    if (traits.dedicated.fraction > 0) {
        parts << Tr::tr("%1 on dedicated hardware").arg(formatPercent(traits.dedicated.fraction));
    }
    return scoreOutOfBest(
        traits.owned.fraction + traits.dedicated.fraction / 2,
        parts.isEmpty() ? Tr::tr("all in the public cloud") : parts.join(", "),
        Tr::tr("5 × (share of work on your own hardware + half the share on dedicated hardware)"));
}

FitScore leadTimeScore(const PlanTraits& traits) {
    return scoreOutOfBest(1 - traits.leadMonths / worstLeadMonths,
                          traits.leadMonths == 0
                              ? Tr::tr("ready at once")
                              : Tr::tr("%n month(s) from order to use", nullptr, traits.leadMonths),
                          Tr::tr("5 × (1 − longest lead time ÷ 12 months), and at least 0"));
}

FitScore scalingScore(const PlanTraits& traits) {
    const QString fact =
        traits.canBurst ? Tr::tr("can burst; %1 is paid by use") : Tr::tr("cannot burst; %1 is paid by use");
    return scoreOutOfBest(
        ((traits.canBurst ? 1 : 0) + traits.paidByUse.fraction) / 2,
        fact.arg(formatPercent(traits.paidByUse.fraction)),
        Tr::tr("2.5 if peaks can overflow to a cloud, plus 2.5 × the share of work that is paid by use"));
}

FitScore gpuFreedomScore(const PlanTraits& traits) {
    const int months = static_cast<int>(std::lround(traits.tiedMonths));
    return scoreOutOfBest(
        1 - traits.tiedMonths / worstTiedMonths,
        months == 0 ? Tr::tr("can change at any time")
                    : Tr::tr("tied for %n month(s) on average", nullptr, months),
        Tr::tr("5 × (1 − mean term or life of the capacity used ÷ 60 months), and at least 0"));
}

FitScore skillsScore(const PlanTraits& traits, TeamSkill skill) {
    const int needed = traits.owned.fraction > 0 ? 2 : traits.dedicated.fraction > 0 ? 1 : 0;
    const QStringList facts{Tr::tr("needs no hardware skills"), Tr::tr("needs some hardware skills"),
                            Tr::tr("needs an experienced team")};
    return scoreOutOfBest(
        1 - (needed - static_cast<int>(skill)) / 2.0, facts[needed],
        Tr::tr("5, less 2.5 for each level (none, some, experienced) that your team is short"));
}

FitScore facilitiesScore(const PlanTraits& traits, Facility facility) {
    const QString rule = Tr::tr("0 if it needs a site and you have none, otherwise 5");
    if (traits.owned.fraction == 0) {
        return scoreOutOfBest(1, Tr::tr("needs no site"), rule);
    }
    return facility == Facility::None ? scoreOutOfBest(0, Tr::tr("needs a new site"), rule)
                                      : scoreOutOfBest(1, Tr::tr("uses your site"), rule);
}

FitScore priceExposureScore(const PlanTraits& traits) {
    return scoreOutOfBest(traits.fixedToday.fraction,
                          Tr::tr("%1 at prices fixed today").arg(formatPercent(traits.fixedToday.fraction)),
                          Tr::tr("5 × the share of work on capacity that you have or would order now"));
}

} // namespace

PlanTraits traitsOf(const Evaluation& evaluation, int option) {
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options.at(option);
    PlanTraits traits{.canBurst = !scenario.options.at(option).overflow.isEmpty()};
    for (int month = 0; month < std::ssize(result.use) && result.gpuHours > 0; ++month) {
        for (int index = 0; index < std::ssize(scenario.supplies); ++index) {
            const Supply& supply = scenario.supplies[index];
            const double share = result.use[month].supplies[index].servedGpuHours / result.gpuHours;
            Share& place = supply.kind == SupplyKind::Owned       ? traits.owned
                           : supply.kind == SupplyKind::Dedicated ? traits.dedicated
                                                                  : traits.cloud;
            place.fraction += share;
            if (supply.comesInBlocks()) {
                traits.tiedMonths += share * supply.blockMonths();
                traits.fixedToday.fraction += share * shareFixedToday(result, index, month);
            } else {
                traits.paidByUse.fraction += share;
            }
        }
    }
    for (const LiveBlock& block : result.liveBlocks) {
        if (!block.isExisting) {
            traits.leadMonths = std::max(traits.leadMonths, block.firstMonth - block.orderMonth);
        }
    }
    return traits;
}

FitScore fitScore(FitCriterion criterion, const PlanTraits& traits, const Requirements& requirements) {
    switch (criterion) {
    case FitCriterion::Control:
        return controlScore(traits);
    case FitCriterion::LeadTime:
        return leadTimeScore(traits);
    case FitCriterion::Scaling:
        return scalingScore(traits);
    case FitCriterion::GpuFreedom:
        return gpuFreedomScore(traits);
    case FitCriterion::Skills:
        return skillsScore(traits, requirements.teamSkill);
    case FitCriterion::Facilities:
        return facilitiesScore(traits, requirements.facility);
    case FitCriterion::PriceExposure:
        break;
    }
    return priceExposureScore(traits);
}

std::optional<double> overallFit(const PlanTraits& traits, const Requirements& requirements) {
    double weights = 0;
    double sum = 0;
    for (const FitCriterion criterion : fitCriteria) {
        weights += fitWeight(criterion, requirements);
        sum += fitWeight(criterion, requirements) * fitScore(criterion, traits, requirements).score;
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

QString fitCriterionLabel(FitCriterion criterion) {
    const QStringList labels{Tr::tr("Control of data and hardware"), Tr::tr("Getting started quickly"),
                             Tr::tr("Scaling up and down"),          Tr::tr("Freedom to change GPU type"),
                             Tr::tr("Fit with the team's skills"),   Tr::tr("Fit with our facilities"),
                             Tr::tr("Shelter from price changes")};
    return labels[static_cast<int>(criterion)];
}

int fitWeight(FitCriterion criterion, const Requirements& requirements) {
    const std::array weights{requirements.controlWeight,      requirements.leadTimeWeight,
                             requirements.scalingWeight,      requirements.gpuFreedomWeight,
                             requirements.skillsWeight,       requirements.facilitiesWeight,
                             requirements.priceExposureWeight};
    return weights.at(static_cast<size_t>(criterion));
}

} // namespace waterline
