#include "core/inputs/validation.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/inputs/cases.h"
#include "core/inputs/deal_checks.h"
#include "core/inputs/defaults.h"
#include "core/inputs/inputs.h"
#include "core/inputs/labels.h"
#include "core/inputs/supply_facts.h"
#include "core/jobs/job_log.h"

#include <QDateTime>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace waterline {
namespace {

bool isCode(const QString& text, int letters) {
    return text.size() == letters && std::ranges::all_of(text, [](QChar c) { return c >= 'A' && c <= 'Z'; });
}

/// Walks a scenario and notes each problem at the holder that it is visiting.
class ProblemFinder {
public:
    explicit ProblemFinder(const Scenario& scenario) : m_scenario(scenario) {}

    std::vector<Problem> run() {
        visit(Owner::Scenario, 0);
        checkScenario();
        visitAll(Owner::Workload, m_scenario.workloads, &Workload::name, "name",
                 &ProblemFinder::checkWorkload);
        visitAll(Owner::Supply, m_scenario.supplies, &Supply::id, "name", &ProblemFinder::checkSupply);
        visitAll(Owner::Option, m_scenario.options, &Option::id, "id", &ProblemFinder::checkOption);
        return std::move(m_problems);
    }

private:
    void note(const QString& key, const QString& message, int element = -1, const QString& part = {}) {
        if (!message.isEmpty()) {
            m_problems.push_back({m_owner, m_index, key, element, message, part});
        }
    }

    void noteAll(const FieldProblems& problems) {
        for (const auto& [member, message] : problems) {
            note(anySpec(member).key, message);
        }
    }

    void visit(Owner owner, int index) {
        m_owner = owner;
        m_index = index;
        const InputHolder& holder = holderOf(m_scenario, owner, index);
        for (const InputRef input : inputsOf(m_scenario, owner, index)) {
            const InputSpec& spec = *input.spec;
            const auto origin = holder.origins.constFind(spec.key);
            if (origin == holder.origins.constEnd() || origin->kind != Origin::Kind::Omitted) {
                note(spec.key, checkValue(spec, spec.get(holder)));
            } else if (spec.presence == Presence::Required) {
                note(spec.key, Tr::tr("It is required."));
            }
            if (holder.ranges.contains(spec.key)) {
                note(spec.key, checkRange(spec, holder.ranges[spec.key]));
            }
        }
    }

    template <typename Item>
    void visitAll(Owner owner, const std::vector<Item>& items, QString Item::* name, const QString& nameKey,
                  void (ProblemFinder::*check)(const Item&)) {
        QSet<QString> names;
        for (int index = 0; index < std::ssize(items); ++index) {
            visit(owner, index);
            const QString& itemName = items[index].*name;
            if (itemName.trimmed().isEmpty()) {
                note(nameKey, Tr::tr("It is required."));
            } else if (itemName.size() > maxTextLength) {
                checkLength(nameKey, itemName);
            } else if (names.contains(itemName)) {
                note(nameKey, Tr::tr("“%1” is used twice.").arg(itemName));
            }
            names.insert(itemName);
            (this->*check)(items[index]);
        }
    }

    void checkCount(const QString& key, size_t count, int least, int most) {
        if (std::cmp_less(count, least)) {
            note(key, Tr::tr("At least one is needed."));
        } else if (std::cmp_greater(count, most)) {
            note(key, Tr::tr("It may have at most %1 entries.").arg(formatNumber(most)));
        }
    }

    void checkLength(const QString& key, const QString& text) {
        note(key, checkValue({.type = InputType::Text}, text));
    }

    void checkCountries(const QString& key, const QStringList& countries) {
        for (const QString& country : countries) {
            if (!country.isEmpty() && !isCountryCode(country)) {
                note(key, Tr::tr("“%1” is not a country code of two capital letters, such as DE or GB.")
                              .arg(country));
            }
        }
    }

    const Supply* checkedSupply(const QString& key, const QString& name, int element = -1) {
        const Supply* supply = m_scenario.supplyIndex(name) < 0 ? nullptr : &m_scenario.supply(name);
        if (!supply) {
            note(key, Tr::tr("There is no offer named “%1”.").arg(name), element);
        }
        return supply;
    }

    void checkSupplyKind(const QString& key, const QString& name, SupplyKind kind) {
        const Supply* supply = name.isEmpty() ? nullptr : checkedSupply(key, name);
        if (supply && supply->kind() != kind) {
            note(key, Tr::tr("“%1” must be an offer of kind “%2”.")
                          .arg(name, supplyKinds().at(static_cast<size_t>(kind)).key));
        }
    }

    const Supply* checkedBlockSupply(const QString& key, const QString& name, int element) {
        const Supply* supply = checkedSupply(key, name, element);
        if (supply && !supply->comesInBlocks()) {
            note(key, Tr::tr("“%1” is paid by use, so nothing can be ordered from it.").arg(name), element);
        }
        return supply;
    }

    void checkScenario() {
        const Scenario& scenario = m_scenario;
        checkCount("workloads", scenario.workloads.size(), 1, maxWorkloads);
        checkCount("supplies", scenario.supplies.size(), 1, maxSupplies);
        checkCount("options", scenario.options.size(), 1, maxOptions);
        checkCount("existing", scenario.existing.size(), 0, maxBlocks);
        checkLength("name", scenario.name);
        noteAll(problemsOfAccounts(scenario));
        checkCountries("data_country", countriesIn(scenario.requirements.dataCountries));
        if (!isCode(scenario.currency, 3)) {
            note("currency", Tr::tr("“%1” is not a currency code of three capital letters, such as EUR.")
                                 .arg(scenario.currency));
        } else if (scenario.defaults == Defaults::Typical && scenario.currency != "USD" &&
                   !scenario.exchangeRate) {
            note("exchange_rate",
                 Tr::tr("The catalogue has no rate for %1. Give how many %1 one US dollar buys.")
                     .arg(scenario.currency));
        }
        if (!scenario.baseline.isEmpty() && scenario.optionIndex(scenario.baseline) < 0) {
            note("baseline", Tr::tr("There is no option with the id “%1”.").arg(scenario.baseline));
        }
        for (int index = 0; index < std::ssize(scenario.existing); ++index) {
            const ExistingBlock& block = scenario.existing[index];
            checkedBlockSupply("existing", block.supply, index);
            if (block.nodes < 1 || block.monthsLeft <= block.monthsUntilLive) {
                note("existing", Tr::tr("It needs at least one node and one month left."), index);
            }
        }
    }

    void checkWorkload(const Workload& workload) {
        checkCountries("data_country", countriesIn(workload.dataCountries));
        for (const QString& id : workload.speeds.keys()) {
            checkedSupply("speeds", id);
            note("speeds", checkValue({.maximum = 1000}, workload.speeds[id]));
        }
        if (const auto* series = workload.find<MeasuredUse>()) {
            if (series->hourlyGpus.isEmpty() && isGiven(workload, &MeasuredUse::hourlyGpus)) {
                note("hourly_gpus", Tr::tr("At least one is needed."));
            }
            if (const qsizetype job = firstUnsoundJob(series->jobs); job >= 0) {
                note("jobs",
                     Tr::tr("Job %1 is cut short, out of order, or has no GPUs or duration.").arg(job + 1));
            }
            if (series->startWithinHours && series->jobs.isEmpty()) {
                note("start_within_hours", Tr::tr("It needs a job log with submit times."));
            }
            if (!series->firstHour.isEmpty() &&
                !QDateTime::fromString(series->firstHour, Qt::ISODate).isValid()) {
                note("first_hour", Tr::tr("It must be a date and time such as 2026-03-02T12:00:00Z."));
            }
        }
        if (const auto* use = workload.find<HoursAndPeak>(); use && use->gpuHoursPerMonth > 0) {
            const double meanGpus = use->gpuHoursPerMonth / hoursPerMonth;
            if (isClearlyLess(use->peakGpus, meanGpus)) {
                note("peak_gpus",
                     Tr::tr("These GPU-hours need at least %1 GPUs.").arg(formatSignificant(meanGpus)));
            } else if (use->peakGpus > meanGpus * maxPeakToMean) {
                note("peak_gpus",
                     Tr::tr("It must be at most %1.").arg(formatSignificant(meanGpus * maxPeakToMean)));
            }
        }
        if (workload.endMonth && *workload.endMonth <= workload.startMonth) {
            note("end_month", Tr::tr("It must be more than %1.").arg(workload.startMonth));
        }
        if (workload.restricted &&
            (workload.placement == Placement::Cloud || workload.placement == Placement::Dedicated)) {
            note("placement", Tr::tr("Its data may not leave your own hardware, so it cannot run there."));
        }
    }

    /// A name that the catalogue lacks must not take the price or the speed of another.
    void checkNames(const Supply& supply) {
        const auto& hardware = supply.as<Hardware>();
        const Catalog& catalog = *m_scenario.catalog;
        const Origin price = inputOrigin(m_scenario, priceInputOf(m_scenario, m_index));
        const bool isPriceAssumed = price.kind == Origin::Kind::Assumed;
        // Saved figures have a date, and outlive their offer's place in the catalogue.
        const auto isDated = [](const Origin& origin) { return !origin.provenance.asOf.isEmpty(); };
        if (namesUnlistedOffer(m_scenario, supply) && !isDated(price) &&
            !isDated(originOf(supply, &Hardware::gpusPerNode)) && !hasEarlierCatalog(m_scenario)) {
            note("offer",
                 Tr::tr("The catalogue has no such offer as “%1”. The nearest are: %2.")
                     .arg(hardware.offer,
                          catalog.nearestOfferIds(offerKindOf(supply.kind()), hardware.offer).join("; ")));
        }
        if (m_scenario.defaults == Defaults::Typical && !hardware.gpu.isEmpty() &&
            !catalog.findGpu(hardware.gpu) && (isPriceAssumed || !isGiven(supply, &Hardware::speed))) {
            QStringList known;
            std::ranges::transform(catalog.gpus, std::back_inserter(known), &Gpu::name);
            note("gpu", Tr::tr("“%1” is not a known GPU. Give its price and speed, or one of %2.")
                            .arg(hardware.gpu, known.join(", ")));
        }
        const Offer* offer = offerOf(m_scenario, supply);
        if (offer && isPriceAssumed && isGiven(supply, &Place::provider) &&
            offer->provider.compare(hardware.provider, Qt::CaseInsensitive) != 0) {
            note("provider",
                 Tr::tr("The catalogue has no price of “%1” for this. Give the price that you were quoted.")
                     .arg(hardware.provider));
        }
    }

    void checkSupply(const Supply& supply) {
        if (const auto* place = supply.find<Place>()) {
            checkCountries("country", {place->country});
        }
        if (supply.is<Hardware>()) {
            checkNames(supply);
        }
        noteAll(problemsOfDeal(supply));
        if (const auto* commitment = supply.find<Commitment>()) {
            note("cloud", commitment->cloud.isEmpty() ? Tr::tr("It is required.") : QString());
            checkSupplyKind("cloud", commitment->cloud, SupplyKind::Cloud);
        }
        if (const auto* servers = supply.find<Purchase>()) {
            checkPurchase(*servers);
        }
    }

    void checkPurchase(const Purchase& supply) {
        if (supply.idleKw > supply.maxKw) {
            note("idle_kw", Tr::tr("It cannot be more than the rated power of %1 kW.")
                                .arg(formatSignificant(supply.maxKw)));
        }
        if (supply.busyKw && (*supply.busyKw < supply.idleKw || *supply.busyKw > supply.maxKw)) {
            note("busy_kw", Tr::tr("It must lie between the idle and the rated power."));
        }
        // Published schedules are rounded, so theirs may add up to a little over 1.
        if (std::accumulate(supply.taxDepreciation.begin(), supply.taxDepreciation.end(), 0.0) > 1.001) {
            note("tax_depreciation", Tr::tr("The yearly shares add up to more than 1."));
        }
    }

    void checkBlock(const Block& block, int element) {
        const Supply* supply = checkedBlockSupply("blocks", block.supply, element);
        note("blocks", supply ? problemOfRamp(block, *supply) : QString(), element, "ramp");
        if (block.nodes < 0 || block.nodes > maxNodes || block.orderMonth < 0) {
            note("blocks",
                 Tr::tr("An order has up to %1 nodes, and its order_month is 0 or more.")
                     .arg(formatNumber(maxNodes)),
                 element);
        } else if (supply && block.orderMonth < supply->availableFromMonth) {
            note("blocks",
                 Tr::tr("“%1” cannot be ordered before %2.")
                     .arg(supply->id, m_scenario.timeline().monthName(supply->availableFromMonth)),
                 element);
        } else if (supply && block.orderMonth >= m_scenario.horizonMonths - supply->delivery().leadMonths) {
            note("blocks",
                 Tr::tr("This order would never be in service: its order_month of %1 and lead time of %2 "
                        "reach the "
                        "horizon of %3 months.")
                     .arg(block.orderMonth)
                     .arg(supply->delivery().leadMonths)
                     .arg(m_scenario.horizonMonths),
                 element);
        }
    }

    void checkOption(const Option& option) {
        checkLength("name", option.name);
        for (const auto& [key, clouds] :
             {std::pair("overflow", option.furtherOverflow), {"overflow_from", option.overflowFrom}}) {
            for (const QString& cloud : clouds) {
                checkSupplyKind(key, cloud, SupplyKind::Cloud);
                note(key, (option.clouds() + option.overflowFrom).count(cloud) > 1
                              ? Tr::tr("“%1” is used twice.").arg(cloud)
                              : QString());
            }
        }
        if (!option.overflowFrom.isEmpty() && option.overflow.isEmpty()) {
            note("overflow_from", Tr::tr("It needs “%1” too.").arg("overflow"));
        }
        checkSupplyKind("overflow", option.overflow, SupplyKind::Cloud);
        checkSupplyKind("bridge", option.bridge, SupplyKind::Cloud);
        checkSupplyKind("hosted_api", option.hostedApi, SupplyKind::Api);
        if (!option.overflow.isEmpty() && !option.bridge.isEmpty()) {
            note("bridge", Tr::tr("Give either “%1” or “%2”, not both.").arg("overflow", "bridge"));
        }
        if (option.planFrom && !option.blocks.empty()) {
            note("plan_from", Tr::tr("Give either “%1” or “%2”, not both.").arg("blocks", "plan_from"));
        }
        checkCount("blocks", option.blocks.size(), 0, maxBlocks);
        for (int index = 0; index < std::ssize(option.blocks); ++index) {
            checkBlock(option.blocks[index], index);
        }
        const QStringList planFrom = option.planFrom.value_or(QStringList());
        for (int index = 0; index < planFrom.size(); ++index) {
            checkedBlockSupply("plan_from", planFrom[index], index);
            if (planFrom.indexOf(planFrom[index]) < index) {
                note("plan_from", Tr::tr("“%1” is used twice.").arg(planFrom[index]), index);
            }
        }
        for (const QString& workload : option.placements.keys()) {
            if (m_scenario.workloadIndex(workload) < 0) {
                note("placements", Tr::tr("There is no workload named “%1”.").arg(workload));
            }
        }
    }

    const Scenario& m_scenario;
    std::vector<Problem> m_problems;
    Owner m_owner = Owner::Scenario;
    int m_index = 0;
};

} // namespace

std::vector<Problem> findProblems(const Scenario& scenario) {
    const std::vector<Problem> problems = ProblemFinder(scenario).run();
    return problems.empty() ? problemsOfCases(scenario) : problems;
}

QString problemPath(const Scenario& scenario, const Problem& problem) {
    const QString path = pathOf(scenario, problem.owner, problem.index, problem.key);
    return problem.element < 0 ? path : path + '[' + QString::number(problem.element) + ']';
}

void requireValid(const Scenario& scenario) {
    const std::vector<Problem> problems = findProblems(scenario);
    if (problems.empty()) {
        return;
    }
    const Problem& problem = problems.front();
    const auto input = findInput(scenario, problem.owner, problem.index, problem.key);
    const QString place = input ? inputLabel(scenario, *input) : problemPath(scenario, problem);
    throw InputError(Tr::tr("%1: %2").arg(place, problem.message));
}

} // namespace waterline
