#include "core/wording/fit_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"

namespace waterline {

namespace {
QString describeControl(const PlanTraits& traits) {
    QStringList parts;
    if (traits.owned.fraction > 0) {
        parts << Tr::tr("%1 on your own hardware").arg(formatPercent(traits.owned.fraction));
    }
    if (traits.dedicated.fraction > 0) {
        parts << Tr::tr("%1 on dedicated hardware").arg(formatPercent(traits.dedicated.fraction));
    }
    return parts.isEmpty() ? Tr::tr("all in the public cloud") : parts.join(", ");
}
} // namespace

FitWords describeFit(FitCriterion criterion, const PlanTraits& traits, const Requirements& requirements) {
    const int tiedMonths = static_cast<int>(std::lround(traits.tiedMonths));
    switch (criterion) {
    case FitCriterion::Control:
        return {describeControl(traits),
                Tr::tr("5 × (share of work on your own hardware + half the share on dedicated hardware)")};
    case FitCriterion::LeadTime:
        return {traits.leadMonths == 0 ? Tr::tr("ready at once")
                                       : Tr::tr("%n month(s) from order to use", nullptr, traits.leadMonths),
                Tr::tr("5 × (1 − longest lead time ÷ 12 months), and at least 0")};
    case FitCriterion::Scaling:
        return {(traits.canBurst ? Tr::tr("peaks can go to a cloud; %1 is paid by use")
                                 : Tr::tr("peaks cannot go to a cloud; %1 is paid by use"))
                    .arg(formatPercent(traits.paidByUse.fraction)),
                Tr::tr("2.5 if peaks can go to a cloud, plus 2.5 × the share of work that is paid by use")};
    case FitCriterion::GpuFreedom:
        return {tiedMonths == 0 ? Tr::tr("can change at any time")
                                : Tr::tr("tied for %n month(s) on average", nullptr, tiedMonths),
                Tr::tr("5 × (1 − mean term or life of the capacity used ÷ 60 months), and at least 0")};
    case FitCriterion::Skills:
        return {QStringList{Tr::tr("needs no hardware skills"), Tr::tr("needs some hardware skills"),
                            Tr::tr("needs an experienced team")}
                    .at(static_cast<int>(traits.skillNeeded())),
                Tr::tr("5, less 2.5 for each level (none, some, experienced) that your team is short")};
    case FitCriterion::Facilities:
        return {traits.owned.fraction == 0                ? Tr::tr("needs no site")
                : requirements.facility == Facility::None ? Tr::tr("needs a new site")
                                                          : Tr::tr("uses your site"),
                Tr::tr("0 if it needs a site and you have none, otherwise 5")};
    case FitCriterion::PriceExposure:
        break;
    }
    return {Tr::tr("%1 at prices fixed today").arg(formatPercent(traits.fixedToday.fraction)),
            Tr::tr("5 × the share of work on capacity that you have or would order now")};
}

QString fitCriterionLabel(FitCriterion criterion) {
    const QStringList labels{Tr::tr("Control of data and hardware"), Tr::tr("Getting started quickly"),
                             Tr::tr("Scaling up and down"),          Tr::tr("Freedom to change GPU type"),
                             Tr::tr("Fit with the team's skills"),   Tr::tr("Fit with our facilities"),
                             Tr::tr("Shelter from price changes")};
    return labels[static_cast<int>(criterion)];
}

} // namespace waterline
