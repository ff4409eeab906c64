// The part of BillBook that adds its months up.
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/bill_book.h"

#include <QLocale>

#include <algorithm>

namespace waterline {
namespace {

/// The parts of one delivery share no lines, and two deliveries share most.
bool shareLines(const std::set<quint64>& one, const std::set<quint64>& other) {
    if (one.empty() || other.empty()) {
        return false;
    }
    const auto sharedOf = [](const std::set<quint64>& sample, const std::set<quint64>& within) {
        const auto comparable = std::distance(sample.begin(), sample.upper_bound(*within.rbegin()));
        const auto shared =
            std::ranges::count_if(sample, [&](quint64 hash) { return within.contains(hash); });
        return shared > 0 && shared * 5 >= comparable;
    };
    return sharedOf(one, other) || sharedOf(other, one);
}

void addAmounts(BillTotals& sum, const BillTotals& part) {
    sum.billedCost += part.billedCost;
    sum.gpuCost += part.gpuCost;
    sum.gpuHours += part.gpuHours;
    sum.unusedCommitment += part.unusedCommitment;
    sum.unusedGpuCommitment += part.unusedGpuCommitment;
    sum.egressCost += part.egressCost;
    sum.storageCost += part.storageCost;
}

QDate firstDayOf(int month) {
    return {month / monthsPerYear, month % monthsPerYear + 1, 1};
}

void addToMonths(std::vector<BillMonth>& months, QDate firstDay, const BillTotals& part,
                 const TimeSpan& covered) {
    if (months.empty() || months.back().firstDay != firstDay) {
        months.push_back({.firstDay = firstDay});
    }
    BillMonth& month = months.back();
    month.gpuHours += part.gpuHours;
    month.gpuCost += part.gpuCost;
    month.coveredHours = std::max(month.coveredHours, (covered.end - covered.start) / secondsPerHour);
}

} // namespace

void BillBook::dropReplacedMonths() {
    const QStringList& sources = m_run.result().sources;
    std::set<Months::key_type> replaced;
    for (auto one = m_months.begin(); one != m_months.end(); ++one) {
        const int month = one->first.first;
        for (auto other = std::next(one); other != m_months.end() && other->first.first == month; ++other) {
            if (!shareLines(one->second.smallestHashes, other->second.smallestHashes)) {
                continue;
            }
            // A month is delivered again as it grows, so the one that reaches further is the newer.
            const auto [older, newer] = one->second.lastStart > other->second.lastStart
                                            ? std::pair(other, one)
                                            : std::pair(one, other);
            if (replaced.insert(older->first).second) {
                m_run.warn(Tr::tr("%1 was delivered again: %2 replaces %3.")
                               .arg(QLocale().toString(firstDayOf(month), "MMMM yyyy"),
                                    sources[newer->first.second], sources[older->first.second]));
            }
        }
    }
    std::erase_if(m_months, [&](const auto& entry) { return replaced.contains(entry.first); });
}

void BillBook::finish() {
    ImportResult& result = m_run.result();
    const QString& wanted = m_run.options().currency;
    if (wanted.isEmpty() ? m_currencies.size() > 1 : m_months.empty()) {
        throw AmbiguousInput(Question::Currency,
                             Tr::tr("The bill is in %1, and currencies are never added. Read one at a time.")
                                 .arg(formatList(m_currencies)),
                             "--currency " + m_currencies.join('|'), m_currencies);
    }
    dropReplacedMonths();
    BillTotals totals{.currency = wanted.isEmpty() ? m_currencies.value(0) : wanted};
    QMap<QString, InstanceUse> instances;
    std::map<std::string, CommitmentUse> commitments;
    std::map<int, TimeSpan> coveredBySource;
    std::vector<TimeSpan> spans;
    double coarseGpuHours = 0;
    for (const auto& [key, month] : m_months) {
        addAmounts(totals, month.totals);
        addToMonths(totals.months, firstDayOf(key.first), month.totals, month.covered.value_or(TimeSpan()));
        for (const InstanceUse& use : month.instances) {
            InstanceUse& sum = instances[use.instance];
            sum = {use.instance, use.gpu, use.gpusEach, sum.hours + use.hours, sum.cost + use.cost};
        }
        for (const auto& [id, use] : month.commitments) {
            CommitmentUse& sum = commitments[id];
            sum = {sum.onGpus + use.onGpus, sum.onAll + use.onAll, sum.unused + use.unused};
        }
        for (const auto& [period, gpuHours] : month.gpuHoursByPeriod) {
            const double hours = (period.second - period.first) / secondsPerHour;
            spans.push_back({period.first, period.second, gpuHours / hours});
            coarseGpuHours += hours > 20 ? gpuHours : 0;
        }
        if (month.covered) {
            TimeSpan& span = coveredBySource.try_emplace(key.second, *month.covered).first->second;
            span = {std::min(span.start, month.covered->start), std::max(span.end, month.covered->end)};
        }
    }
    // A commitment that names no instance is the GPUs' in the share in which they used it.
    for (const auto& [id, use] : commitments) {
        totals.unusedGpuCommitment += Money(use.onAll > 0 ? use.unused * use.onGpus / use.onAll : 0);
        totals.gpusUseCommitments = totals.gpusUseCommitments || use.onGpus > 0;
    }
    totals.instances.assign(instances.begin(), instances.end());
    std::ranges::stable_sort(totals.instances, std::greater(), &InstanceUse::cost);
    std::vector<TimeSpan> covered;
    for (const auto& [source, span] : coveredBySource) {
        covered.push_back(span);
    }
    result.hours = HourlySeries(covered);
    result.hours.addStacked(spans);
    result.isCoarse = coarseGpuHours * 2 > totals.gpuHours;
    result.gpuModel = totals.instances.empty() ? QString() : totals.instances.front().gpu;
    warnOfDoubts(totals);
    result.bill = std::move(totals);
}

void BillBook::warnOfDoubts(const BillTotals& totals) {
    const auto money = [&](Money amount) {
        return totals.currency.isEmpty() ? formatNumber(amount.amount, 2)
                                         : formatMoney(amount, totals.currency, 2);
    };
    QStringList models;
    for (const InstanceUse& use : totals.instances) {
        if (!use.gpusEach) {
            m_run.warn(Tr::tr("%1 looks like a GPU instance, but its GPU count is unknown. Its %2 is in "
                              "the billed total only, until you give the count.")
                           .arg(use.instance, money(use.cost)));
        } else if (!models.contains(use.gpu) && !use.gpu.isEmpty()) {
            models << use.gpu;
        }
    }
    if (models.size() > 1) {
        m_run.warn(Tr::tr("The bill has several kinds of GPU (%1). Each counts as one GPU.")
                       .arg(formatList(models)));
    }
    Month all;
    for (const auto& [key, month] : m_months) {
        all.gpuBilled += month.gpuBilled;
        all.freeGpuHours += month.freeGpuHours;
        all.hasFractionInEffective = all.hasFractionInEffective || month.hasFractionInEffective;
        all.hasFractionInBilled = all.hasFractionInBilled || month.hasFractionInBilled;
    }
    if (all.hasFractionInBilled && !all.hasFractionInEffective) {
        m_run.warn(Tr::tr("EffectiveCost is rounded to whole amounts. BilledCost of the same GPU rows is %1.")
                       .arg(money(Money(all.gpuBilled))));
    }
    if (all.freeGpuHours > 0) {
        m_run.warn(
            Tr::tr("%1 GPU-hours have no cost, so the rate is too low. A reservation probably paid for them: "
                   "export amortized cost.")
                .arg(formatSignificant(all.freeGpuHours)));
    }
    if (totals.instances.empty()) {
        m_run.warn(Tr::tr("The bill has no GPU instances."));
    }
    if (totals.currency.isEmpty()) {
        m_run.warn(Tr::tr("The bill names no currency."));
    }
    if (m_rowsInOtherCurrencies > 0) {
        m_run.warn(Tr::tr("%n row(s) in other currencies were left out.", nullptr, m_rowsInOtherCurrencies));
    }
}

} // namespace waterline
