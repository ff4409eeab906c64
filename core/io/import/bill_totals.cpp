#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/io/import/bill_book.h"

#include <algorithm>

namespace waterline {

// The part of BillBook that settles what only the whole bill shows.
namespace {

QDate firstDayOf(int month) {
    return {month / monthsPerYear, month % monthsPerYear + 1, 1};
}

double startOfMonth(int month) {
    return static_cast<double>(QDate(1970, 1, 1).daysTo(firstDayOf(month))) * secondsPerDay;
}

QString billedText(Money amount, const QString& currency) {
    return currency.isEmpty() ? formatNumber(amount.amount, 2) : formatMoney(amount, currency, 2);
}

} // namespace

/// Days without rows are idle within a month that was billed. A month without rows is unknown.
std::vector<TimeSpan> BillBook::coveredSpans() const {
    std::vector<TimeSpan> spans;
    std::optional<int> previous;
    for (const auto& [number, month] : m_months) {
        if (!month.covered) {
            continue;
        }
        TimeSpan span = *month.covered;
        if (previous) {
            spans.back().end = std::max(spans.back().end, startOfMonth(*previous + 1));
            span.start = startOfMonth(number);
        }
        spans.push_back(span);
        previous = number;
    }
    return spans;
}

void BillBook::settleFees(double billEnd) {
    // Several times the dearest list price in the catalogue.
    const Money unlikelyRate(40 * builtInCatalog()->exchangeRate(m_totals.currency).value_or(1000));
    for (auto fee = m_fees.cbegin(); fee != m_fees.cend(); ++fee) {
        QStringList paidFor;
        double hours = 0;
        double lastEnd = 0;
        for (auto each = m_freeHours.cbegin(); each != m_freeHours.cend(); ++each) {
            if (each.key() == fee.key() || each.key().startsWith(fee.key() + '.')) {
                paidFor << each.key();
                hours += each->used + each->idle;
                lastEnd = std::max(lastEnd, each->lastEnd);
            }
        }
        const QString amount = billedText(fee->amount, m_totals.currency);
        const bool isTooLarge =
            hours > 0 && (fee->amount / hours > unlikelyRate || fee->lastEnd > billEnd + secondsPerDay);
        if (!(hours > 0) ||
            (isTooLarge &&
             m_run.ask("fee",
                       Tr::tr("The fee of %1 for %2 seems to pay for more than the %3 GPU-hours that this "
                              "bill shows. Adding the other months of the bill would settle it.")
                           .arg(amount, fee.key(), formatSignificant(hours)),
                       {{"all", Tr::tr("It is all for these hours")},
                        {"apart", Tr::tr("Leave it out of the rate")}}) == "apart")) {
            addOther(fee->label, qHash(fee->label), fee->amount, true);
            continue;
        }
        if (lastEnd >= billEnd && fee->lastEnd < billEnd) {
            m_run.warn(Tr::tr("The whole fee of %1 for %2 is in the rate. If its hours go on after this "
                              "bill, add the later months.")
                           .arg(amount, fee.key()));
        }
        const Money rate = fee->amount / hours;
        for (const QString& instance : paidFor) {
            const FreeHours unpaid = m_freeHours.take(instance);
            for (const auto& [month, used] : unpaid.usedByMonth) {
                addGpuCost(unpaid.gpu, rate * used, m_months[month]);
                m_instances[instance].cost += rate * used;
            }
            m_totals.unusedCommitment += rate * unpaid.idle;
            m_totals.unusedGpuCommitment += rate * unpaid.idle;
        }
    }
}

void BillBook::settleHosts() {
    const auto spreadOverMonths = [this](Money cost) {
        for (auto& [number, month] : m_months) {
            month.gpuCost += m_totals.gpuHours > 0 ? cost * (month.gpuHours / m_totals.gpuHours) : Money();
        }
    };
    const QString plain = Tr::tr("N1 machines without GPUs");
    Money attached;
    for (const auto& [name, host] : m_hosts) {
        if (host.gpu >= 0) {
            useOf(host.gpu).cost += host.cost;
            attached += host.cost;
        } else {
            addOther(plain, qHash(plain), host.cost, false);
        }
    }
    m_totals.gpuCost += attached;
    spreadOverMonths(attached);
    for (auto& [gpu, use] : m_gpus) {
        double promised = 0;
        double idle = 0;
        for (const auto& [period, hours] : use.promised) {
            const auto used = use.used.find(period);
            promised += hours;
            idle += std::max(hours - (used == use.used.end() ? 0 : used->second), 0.0);
        }
        const Money unused = promised > 0 ? use.promiseFee * (idle / promised) : Money();
        m_totals.unusedCommitment += unused;
        m_totals.unusedGpuCommitment += unused;
        m_totals.gpuCost += use.promiseFee - unused;
        m_totals.gpusUseCommitments = m_totals.gpusUseCommitments || promised > 0;
        use.cost += use.promiseFee - unused;
        spreadOverMonths(-unused);
    }
    // The lines of hosts do not say which GPUs they hold, so each kind takes its share.
    for (auto& [gpu, use] : m_gpus) {
        use.cost += m_totals.gpuCost > Money() ? m_hostCost * (use.cost / m_totals.gpuCost) : Money();
    }
    (m_totals.gpuHours > 0 ? m_totals.gpuCost : m_totals.gpuCostWithoutHours) += m_hostCost;
}

void BillBook::settleCommitments(double billEnd) {
    const auto stillRuns = [billEnd](double end) { return end >= billEnd - secondsPerDay; };
    const QDate lastBilled = QDate(1970, 1, 1).addDays(static_cast<qint64>(billEnd / secondsPerDay));
    // A commitment that names no instance is the GPUs' in the share in which they used it.
    for (const auto& [id, use] : m_commitments) {
        const double unused =
            use.unused * (use.onAll > 0 ? use.onGpus / use.onAll : (use.gpu.isEmpty() ? 0 : 1));
        m_totals.unusedGpuCommitment += Money(unused);
        m_totals.gpusUseCommitments = m_totals.gpusUseCommitments || use.onGpus > 0;
        if (use.seen && use.gpuHours > 0 && use.onGpus > 0 && stillRuns(use.seen->end) &&
            !(use.lastDay.isValid() && use.lastDay <= lastBilled)) {
            const double rate = use.onGpus / use.gpuHours;
            const double hours = (use.seen->end - use.seen->start) / secondsPerHour;
            m_totals.commitments.push_back(
                {use.gpu, (use.onGpus + unused) / rate / hours, Money(rate), use.lastDay});
        }
    }
    const std::vector<UsagePart> names = m_gpuNames.blankParts({});
    for (const auto& [gpu, use] : m_gpus) {
        double promised = 0;
        for (const auto& [period, hours] : use.promised) {
            promised += hours;
        }
        if (promised > 0 && use.promiseFee > Money() && stillRuns(use.promised.rbegin()->first.second)) {
            const auto& [period, hours] = *use.promised.rbegin();
            m_totals.commitments.push_back({names[static_cast<std::size_t>(gpu)].gpu,
                                            hours * secondsPerHour / (period.second - period.first),
                                            use.promiseFee / promised});
        }
    }
}

void BillBook::makeSeries(const std::vector<TimeSpan>& covered) {
    ImportResult& result = m_run.result();
    result.hours = HourlySeries(covered);
    std::vector<UsagePart> parts = m_gpuNames.blankParts(result.hours);
    std::vector<TimeSpan> all;
    double coarseGpuHours = 0;
    for (const auto& [gpu, use] : m_gpus) {
        std::vector<TimeSpan> spans;
        for (const auto& [period, gpuHours] : use.used) {
            const double hours = (period.second - period.first) / secondsPerHour;
            spans.push_back({period.first, period.second, gpuHours / hours});
            coarseGpuHours += hours > 20 ? gpuHours : 0;
        }
        parts[static_cast<std::size_t>(gpu)].hours.addStacked(spans);
        parts[static_cast<std::size_t>(gpu)].cost = use.cost;
        all.insert(all.end(), spans.begin(), spans.end());
    }
    result.hours.addStacked(all);
    result.isCoarse = coarseGpuHours * 2 > m_totals.gpuHours;
    setParts(result, std::move(parts));
}

void BillBook::finish() {
    const QString& wanted = m_run.options().currency;
    if (wanted.isEmpty() ? m_currencies.size() > 1
                         : !m_currencies.isEmpty() && !m_currencies.contains(wanted)) {
        throw AmbiguousInput(Question::Currency,
                             Tr::tr("The bill is in %1, and currencies are never added. Read one at a time.")
                                 .arg(formatList(m_currencies)),
                             "--currency " + m_currencies.join('|'), m_currencies);
    }
    m_coverage.settle(m_run);
    m_totals.currency = wanted.isEmpty() ? m_currencies.value(0) : wanted;
    const std::vector<TimeSpan> covered = coveredSpans();
    const double billEnd = covered.empty() ? 0 : std::ranges::max(covered, {}, &TimeSpan::end).end;
    settleFees(billEnd);
    settleHosts();
    settleCommitments(billEnd);
    makeSeries(covered);
    for (const auto& [number, month] : m_months) {
        if (const auto& span = month.covered) {
            m_totals.months.push_back({firstDayOf(number), month.gpuHours, month.gpuCost,
                                       (span->end - span->start) / secondsPerHour});
        }
    }
    m_totals.instances.assign(m_instances.cbegin(), m_instances.cend());
    std::ranges::stable_sort(m_totals.instances, std::greater(), &InstanceUse::cost);
    std::vector<OtherCharge>& others = m_totals.largestOthers;
    for (const auto& [key, other] : m_others) {
        if (magnitude(other.cost) >= Money(0.005)) {
            others.push_back(other);
        }
    }
    std::ranges::sort(
        others, {}, [](const OtherCharge& other) { return std::pair(-magnitude(other.cost), other.label); });
    // Whatever names a GPU stays listed, however small.
    constexpr int mostOthers = 10;
    constexpr int mostOfGpus = 50;
    std::erase_if(others, [place = 0, ofGpus = 0](const OtherCharge& other) mutable {
        return ++place > mostOthers && (!other.namesGpu || ++ofGpus > mostOfGpus);
    });
    warnOfDoubts();
    m_run.result().bill = std::move(m_totals);
}

void BillBook::warnOfDoubts() {
    const auto money = [&](Money amount) { return billedText(amount, m_totals.currency); };
    Money withoutHours = m_totals.gpuCostWithoutHours;
    for (const InstanceUse& use : m_totals.instances) {
        if (!use.gpusEach) {
            withoutHours -= use.cost;
            m_run.warn(Tr::tr("%1 looks like a GPU instance, but its GPU count is unknown. Its %2 is in the "
                              "billed total only, until you give the count.")
                           .arg(use.instance, money(use.cost)));
        }
    }
    if (magnitude(withoutHours) >= Money(0.005)) {
        m_run.warn(Tr::tr("GPU machines are billed for %1 without their hours, so that gives no demand and "
                          "no rate. Export the bill with its quantities.")
                       .arg(money(withoutHours)));
    } else if (m_totals.instances.empty()) {
        m_run.warn(Tr::tr("The bill has no GPU instances."));
    }
    for (const OtherCharge& other : m_totals.largestOthers) {
        if (other.namesGpu && magnitude(other.cost) * 100 > m_totals.gpuCost) {
            m_run.warn(
                Tr::tr("“%1” names a GPU, but shows no hours of one. Its %2 is among the other charges.")
                    .arg(other.label, money(other.cost)));
        }
    }
    if (m_hasFractionInBilled && !m_hasFractionInEffective) {
        m_run.warn(Tr::tr("EffectiveCost is rounded to whole amounts. BilledCost of the same GPU rows is %1.")
                       .arg(money(Money(m_gpuBilled))));
    }
    double freeGpuHours = 0;
    for (const FreeHours& unpaid : std::as_const(m_freeHours)) {
        freeGpuHours += useOf(unpaid.gpu).promised.empty() ? unpaid.used : 0;
    }
    if (freeGpuHours > 0) {
        m_run.warn(Tr::tr("%1 GPU-hours have no cost, so the rate is too low. A reservation or a Capacity "
                          "Block probably paid for them: export amortized cost, and include the month in "
                          "which it was bought.")
                       .arg(formatSignificant(freeGpuHours)));
    }
    if (m_totals.currency.isEmpty()) {
        m_run.warn(Tr::tr("The bill names no currency."));
    }
    if (m_rowsInOtherCurrencies > 0) {
        m_run.warn(Tr::tr("%n row(s) in other currencies were left out.", nullptr, m_rowsInOtherCurrencies));
    }
}

} // namespace waterline
