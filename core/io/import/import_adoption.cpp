#include "core/io/import/import_adoption.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/own_plans.h"
#include "core/inputs/queue_inputs.h"
#include "core/inputs/standard.h"
#include "core/inputs/validation.h"
#include "core/io/import/hourly_usage.h"
#include "core/io/import/import_tables.h"
#include "core/io/import/usage_parts.h"
#include "core/market/shortlist.h"
#include "core/performance/typical_speed.h"

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

double meanOfHours(const std::vector<double>& hourly) {
    return hourly.empty()
               ? 0
               : std::accumulate(hourly.begin(), hourly.end(), 0.0) / static_cast<double>(hourly.size());
}

/// Writes an import's figures into a scenario, each marked as measured.
class Adoption {
public:
    Adoption(Scenario& scenario, const ImportResult& result, const ImportChoices& choices)
        : m_scenario(scenario), m_result(result), m_choices(choices),
          m_demand(chosenDemand(result, choices)) {
        const QString files = result.sources.front() + (result.sources.size() > 1 ? " …" : "");
        const QString day = timeOfHour(result, result.hours.size() - 1).date().toString(Qt::ISODate);
        m_origin = {Origin::Kind::Measured,
                    {files.left(300), result.isRelative ? "undated" : day, Basis::Derived}};
    }

    void addWorkloads() {
        if (m_choices.split == WorkloadSplit::Whole || m_choices.replacesWorkload || m_result.parts.empty() ||
            (m_result.isCoarse && m_choices.peakGpus)) {
            addWorkload(m_choices.name.trimmed(), {});
            return;
        }
        constexpr qsizetype mostApart = 11;
        const auto member = m_choices.split == WorkloadSplit::EachGpu ? &UsagePart::gpu : &UsagePart::team;
        QStringList names = namesOfParts(m_result, member);
        names.removeAll(QString());
        names = names.mid(0, mostApart);
        for (const QString& name : names + QStringList(QString())) {
            const auto isWanted = [&](const UsagePart& part) {
                return name.isEmpty() ? !names.contains(part.*member) : part.*member == name;
            };
            if (meanOfHours(inReferenceGpus(isWanted)) > 0) {
                addWorkload(name.isEmpty() ? Tr::tr("Others") : name, isWanted);
                if (member == &UsagePart::team && !name.isEmpty()) {
                    setInput(m_scenario, inputAt(m_scenario, &Workload::team, m_index), name);
                }
            }
        }
    }

    /// Each becomes a contract on today's cloud, in whole nodes at the rate that it has for a GPU-hour.
    void addCommitments() {
        const int cloud = m_scenario.supplyIndex(m_scenario.todaysCloud());
        for (auto held = m_choices.monthsLeft.begin(); held != m_choices.monthsLeft.end(); ++held) {
            if (cloud < 0) {
                throw InputError(Tr::tr("A commitment needs a public cloud in the scenario."));
            }
            const RunningCommitment& commitment =
                m_result.bill->commitments.at(static_cast<std::size_t>(held.key()));
            const OnDemand nodes = m_scenario.supplies[cloud].as<OnDemand>();
            const Gpu* gpu = m_scenario.catalog->findGpu(
                chosenGpu(m_result, m_choices, commitment.gpu).value_or(QString()));
            const Gpu* reference = m_scenario.catalog->findGpu(m_scenario.referenceGpu);
            const double gpusInNode =
                nodes.gpusPerNode * nodes.speed /
                (gpu != nullptr && reference != nullptr ? typicalSpeed(*m_scenario.catalog, *gpu, *reference)
                                                        : 1);
            const auto count = static_cast<int>(std::lround(std::min(commitment.gpus / gpusInNode, 1e6)));
            if (count == 0) {
                m_scenario.workloads[m_index].warnings
                    << Tr::tr("A commitment of %1 GPUs is less than half a node, and was left out.")
                           .arg(formatSignificant(commitment.gpus, 2));
                continue;
            }
            keepTodaysCloud(m_scenario);
            addContractAlreadyHeld(m_scenario, SupplyKind::Committed);
            m_scenario.existing.back().nodes = count;
            m_scenario.existing.back().monthsLeft = held.value();
            // The rate paid is after any discount, which the supply would otherwise take off again.
            const double kept = nodes.committedDiscount == CommittedDiscount::Stacks
                                    ? std::max(1 - nodes.negotiatedDiscount.fraction, 0.01)
                                    : 1;
            setInput(m_scenario, priceInputOf(m_scenario, static_cast<int>(m_scenario.supplies.size()) - 1),
                     commitment.ratePerGpuHour.amount * exchange() * gpusInNode / kept, m_origin);
        }
    }

    void addWorkload(const QString& name, const std::function<bool(const UsagePart&)>& isWanted) {
        const bool hasPeak = m_result.isCoarse && m_choices.peakGpus;
        place(name, m_result.requests ? WorkloadKind::Inference
                                      : (hasPeak ? WorkloadKind::Hours : WorkloadKind::Measured));
        m_scenario.workloads[m_index].warnings = lastingWarnings(m_result);
        if (m_result.requests) {
            setTraffic();
        } else if (hasPeak) {
            setOfWorkload(&HoursAndPeak::gpuHoursPerMonth, meanOfHours(m_demand) * speed() * hoursPerMonth);
            setInput(m_scenario, inputAt(m_scenario, &HoursAndPeak::peakGpus, m_index),
                     *m_choices.peakGpus * speed());
        } else {
            const std::vector<double> hourly = inReferenceGpus(isWanted);
            setOfWorkload(&MeasuredUse::hourlyGpus, QList<double>(hourly.begin(), hourly.end()));
            setJobs();
            setInput(m_scenario, inputAt(m_scenario, &MeasuredUse::firstHour, m_index),
                     firstHourOf(m_result, m_choices.period.value_or(HourRange()).first),
                     {Origin::Kind::Measured});
        }
    }

    /// A mean month. Another bill adds to it, as its workload adds to the demand.
    void addInvoice() {
        const BillTotals& bill = *m_result.bill;
        const double gpuHours = meanOfHours(m_demand) * hoursPerMonth;
        const double monthly = hoursPerMonth / m_result.hours.coveredHours() * exchange();
        const bool adds = !m_choices.replacesWorkload &&
                          originOf(m_scenario, &Invoice::gpuCost).kind == Origin::Kind::Measured;
        const auto set = [&](InputHandle member, double amount) {
            const InputRef input = inputAt(m_scenario, member);
            const InputValue before = inputValue(m_scenario, input);
            const double* earlier = adds ? std::get_if<double>(&before) : nullptr;
            setInput(m_scenario, input, std::max(amount, 0.0) + (earlier != nullptr ? *earlier : 0),
                     m_origin);
        };
        set(&Invoice::gpuCost, bill.rate()->amount * gpuHours * exchange());
        set(&Invoice::gpuHours, gpuHours * speed());
        set(&Invoice::unusedCommitment, bill.unusedGpuCommitment.amount * monthly);
        set(&Invoice::egressCost, bill.egressCost.amount * monthly);
        set(&Invoice::storageCost, bill.storageCost.amount * monthly);
    }

    void setCloudPrice() {
        const int index = m_scenario.supplyIndex(m_scenario.todaysCloud());
        const OnDemand* cloud = index < 0 ? nullptr : m_scenario.supplies[index].find<OnDemand>();
        if (cloud == nullptr || cloud->negotiatedDiscount >= Share(1)) {
            return;
        }
        // The rate paid is after any discount, which the supply would otherwise take off again.
        const double perReferenceGpu = m_result.bill->rateWithUnused()->amount * exchange() / speed();
        keepTodaysCloud(m_scenario);
        setInput(m_scenario, priceInputOf(m_scenario, index),
                 perReferenceGpu * cloud->gpusPerNode * cloud->speed /
                     (1 - cloud->negotiatedDiscount.fraction),
                 m_origin);
    }

private:
    [[nodiscard]] std::vector<double>
    inReferenceGpus(const std::function<bool(const UsagePart&)>& isWanted) const {
        return referenceDemand(m_result, m_choices, *m_scenario.catalog, m_scenario.referenceGpu, isWanted);
    }

    /// Reference GPUs for one GPU of the file, on average.
    [[nodiscard]] double speed() const { return meanOfHours(inReferenceGpus({})) / meanOfHours(m_demand); }

    /// Units of the scenario's currency for one of the bill's.
    [[nodiscard]] double exchange() const {
        const QString& currency = m_result.bill->currency;
        if (currency.isEmpty() || currency == m_scenario.currency) {
            return 1;
        }
        const auto perDollar = m_scenario.catalog->exchangeRate(currency);
        if (!perDollar) {
            throw InputError(
                Tr::tr("The bill is in %1 and the scenario in %2, and the catalogue has no rate between "
                       "them. Change the scenario's currency to %1 first.")
                    .arg(currency, m_scenario.currency));
        }
        return m_scenario.unitsPerUsd() / *perDollar;
    }

    /// A replaced workload keeps its growth, team and rules if it stays of the same kind.
    void place(const QString& name, WorkloadKind kind) {
        m_index = m_choices.replacesWorkload ? m_scenario.workloadIndex(name) : -1;
        if (m_index < 0) {
            m_index = static_cast<int>(m_scenario.workloads.size());
            m_scenario.workloads.push_back(blankWorkload(kind, freeWorkloadName(m_scenario, name)));
        } else if (Workload& replaced = m_scenario.workloads[static_cast<std::size_t>(m_index)];
                   replaced.kind() != kind) {
            replaced = blankWorkload(kind, name);
        } else {
            omitInput(m_scenario, inputAt(m_scenario, &Workload::utilization,
                                          m_index)); // it would rescale the new series
        }
    }

    void setJobs() {
        if (!m_choices.keepsJobs()) {
            dropJobLog(m_scenario, m_index);
            return;
        }
        keepJobLog(m_scenario, m_index, *m_choices.jobs, speed());
        if (m_choices.startWithinHours) {
            setInput(m_scenario, inputAt(m_scenario, &MeasuredUse::startWithinHours, m_index),
                     *m_choices.startWithinHours);
        }
    }

    void setOfWorkload(InputHandle member, const InputValue& value) {
        setInput(m_scenario, inputAt(m_scenario, member, m_index), value, m_origin);
    }

    /// Each place in a cycle over the mean of all; empty unless the log goes once round it.
    [[nodiscard]] QList<double> profile(int places, int hoursEach,
                                        const std::function<int(const QDateTime&)>& placeOf) const {
        if (std::ssize(m_demand) < places * hoursEach) {
            return {};
        }
        std::vector<std::vector<double>> byPlace(static_cast<std::size_t>(places));
        int hour = m_choices.period.value_or(HourRange()).first;
        for (const double requests : m_demand) {
            byPlace[static_cast<std::size_t>(placeOf(timeOfHour(m_result, hour++)))].push_back(requests);
        }
        QList<double> factors;
        std::ranges::transform(
            byPlace, std::back_inserter(factors),
            [mean = meanOfHours(m_demand)](const auto& hours) { return meanOfHours(hours) / mean; });
        return factors;
    }

    void setTraffic() {
        RequestTotals totals = *m_result.requests;
        if (m_choices.tokensPerRequest) {
            totals.requests = (totals.inputTokens + totals.outputTokens) / *m_choices.tokensPerRequest;
        }
        setOfWorkload(&InferenceService::inputTokens,
                      std::max(std::round(totals.inputTokens / totals.requests), 1.0));
        setOfWorkload(&InferenceService::outputTokens,
                      std::max(std::round(totals.outputTokens / totals.requests), 1.0));
        const QList<double> day = profile(24, 1, [](const QDateTime& time) { return time.time().hour(); });
        const QList<double> week =
            profile(7, 24, [](const QDateTime& time) { return time.date().dayOfWeek() - 1; });
        double busiestHour = std::ranges::max(m_demand);
        if (!day.isEmpty()) { // the busiest hour of the profiles, so that they give the log's volume
            busiestHour =
                meanOfHours(m_demand) * std::ranges::max(day) * (week.isEmpty() ? 1 : std::ranges::max(week));
            setOfWorkload(&WeekProfile::dailyProfile, day);
            setOfWorkload(&WeekProfile::weeklyProfile, week.isEmpty() ? QList<double>(7, 1) : week);
        }
        setOfWorkload(&InferenceService::requestsPerSecond, busiestHour / secondsPerHour);
    }

    Scenario& m_scenario;
    const ImportResult& m_result;
    const ImportChoices& m_choices;
    std::vector<double> m_demand;
    Origin m_origin;
    int m_index = -1;
};

} // namespace

QString whyNoWorkload(const ImportResult& result, const ImportChoices& choices) {
    const std::vector<double> demand = chosenDemand(result, choices);
    if (!(meanOfHours(demand) > 0) || (result.bill && !result.bill->rate())) {
        return Tr::tr("There is no GPU usage in this period.");
    }
    for (const QString& kind : QStringList(result.gpuModel) + namesOfParts(result, &UsagePart::gpu)) {
        if (!chosenGpu(result, choices, kind)) {
            return Tr::tr("Choose the GPU that is nearest to “%1”.").arg(kind);
        }
    }
    if (result.requests && !result.requests->countsRequests && !choices.tokensPerRequest) {
        return Tr::tr("Give the tokens of a request.");
    }
    if (result.isCoarse && choices.peakGpus && *choices.peakGpus < std::ranges::max(demand)) {
        return Tr::tr("The peak cannot be below the %1 GPUs that the file shows.")
            .arg(formatSignificant(std::ranges::max(demand)));
    }
    return choices.name.trimmed().isEmpty() ? Tr::tr("Give the workload a name.") : QString();
}

Scenario withImport(std::optional<Scenario> scenario, const ImportResult& result,
                    const ImportChoices& choices) {
    if (const QString why = whyNoWorkload(result, choices); !why.isEmpty()) {
        throw InputError(why);
    }
    const bool isNew = !scenario;
    Scenario changed = isNew ? blankScenario() : std::move(*scenario);
    // Nothing is counted in the reference GPU yet, so the file's own needs no estimate of speed.
    if (changed.workloads.empty() && changed.catalog->findGpu(choices.gpu) != nullptr &&
        !isGiven(changed, &Scenario::referenceGpu)) {
        setInput(changed, inputAt(changed, &Scenario::referenceGpu), choices.gpu);
    }
    Adoption adoption(changed, result, choices);
    // Speeds are counted from the reference GPU, so it must have its default by now.
    if (changed.referenceGpu.isEmpty() && changed.defaults == Defaults::Typical) {
        changed.referenceGpu = usualReferenceGpu();
    }
    adoption.addWorkloads();
    if (isNew) {
        changed.name = choices.name.trimmed();
        openToMarket(changed);
        addStandardSupplies(changed);
        addStandardOptions(changed);
        if (result.bill && result.bill->currency != "USD" &&
            changed.catalog->exchangeRate(result.bill->currency)) {
            changeCurrency(changed, result.bill->currency);
        }
    }
    refreshAssumed(changed);
    if (result.bill) {
        adoption.addInvoice();
        if (choices.usesRatePaid) {
            adoption.setCloudPrice();
        }
        adoption.addCommitments();
        refreshAssumed(changed);
    }
    refreshMarket(changed);
    if (isNew) {
        requireValid(changed);
    }
    return changed;
}

} // namespace waterline
