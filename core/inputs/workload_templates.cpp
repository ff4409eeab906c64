#include "core/inputs/workload_templates.h"

#include "core/base/tr.h"
#include "core/inputs/assumptions.h"
#include "core/inputs/defaults.h"

#include <algorithm>

namespace waterline {
namespace {

QList<double> officeHoursShape() {
    QList<double> weights(24, 0);
    std::fill(weights.begin() + 9, weights.begin() + 18, 1);
    return weights;
}

QList<double> daytimeTrafficShape() {
    return {0.4, 0.35, 0.3, 0.3, 0.3,  0.35, 0.45, 0.6, 0.75, 0.9,  1,    1,
            1,   1,    1,   1,   0.95, 0.9,  0.85, 0.8, 0.75, 0.65, 0.55, 0.45};
}

QList<double> weekdaysShape(double weekend) {
    return {1, 1, 1, 1, 1, weekend, weekend};
}

QList<double> highSeasonShape() {
    return {0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.5, 0.7, 1, 1};
}

void setTemplateAnswer(Workload& workload, const InputSpec& spec, const InputValue& value,
                       const Origin& origin) {
    spec.set(workload, value);
    if (origin == Origin()) {
        workload.origins.remove(spec.key);
    } else {
        workload.origins[spec.key] = origin;
    }
}

Workload workloadAnswering(WorkloadKind kind, const QString& name,
                           const std::vector<std::pair<InputHandle, InputValue>>& answers) {
    Workload workload = blankWorkload(kind, name);
    for (const auto& [member, value] : answers) {
        setTemplateAnswer(workload, existing(findSpec(Owner::Workload, workload, member)), value,
                          {Origin::Kind::Preset, ownEstimate(TR_LATER("A template's illustration"))});
    }
    return workload;
}

} // namespace

std::vector<WorkloadTemplate> workloadTemplates() {
    using enum WorkloadKind;
    return {{"prototype", Tr::tr("2 GPUs in office hours"),
             workloadAnswering(Profile, Tr::tr("Prototype"),
                               {{&SteadyUse::gpus, 2.0},
                                {&WeekProfile::dailyProfile, officeHoursShape()},
                                {&WeekProfile::weeklyProfile, weekdaysShape(0)},
                                {&Workload::growth, 0.0}})},
            {"fine_tuning", Tr::tr("32 GPUs for a fifth of each month"),
             workloadAnswering(
                 Steady, Tr::tr("Fine-tuning runs"),
                 {{&SteadyUse::gpus, 32.0}, {&Workload::utilization, 0.2}, {&Workload::growth, 0.2}})},
            {"inference", Tr::tr("up to 48 GPUs, following the day's traffic"),
             workloadAnswering(Profile, Tr::tr("Production inference"),
                               {{&SteadyUse::gpus, 48.0},
                                {&WeekProfile::dailyProfile, daytimeTrafficShape()},
                                {&WeekProfile::weeklyProfile, weekdaysShape(0.7)},
                                {&Workload::growth, 0.3}})},
            {"seasonal", Tr::tr("up to 40 GPUs, with one high season a year"),
             workloadAnswering(Profile, Tr::tr("Seasonal product"),
                               {{&SteadyUse::gpus, 40.0},
                                {&WeekProfile::dailyProfile, daytimeTrafficShape()},
                                {&Events::seasonalProfile, highSeasonShape()},
                                {&Workload::growth, 0.1}})},
            {"research", Tr::tr("up to 128 GPUs, three quarters in use, with jobs that can queue"),
             workloadAnswering(Hours, Tr::tr("Research cluster"),
                               {{&HoursAndPeak::peakGpus, 128.0},
                                {&HoursAndPeak::gpuHoursPerMonth, 96.0 * hoursPerMonth},
                                {&Workload::canWaitHours, 4.0},
                                {&Workload::growth, 0.1}})},
            {"launch", Tr::tr("4 GPUs as a rule, and 12 for a fortnight"),
             workloadAnswering(Profile, Tr::tr("Launch"),
                               {{&SteadyUse::gpus, 4.0},
                                {&Events::spikes, QList<Spike>{{3, 14, 12}}},
                                {&Workload::growth, 0.0}})}};
}

std::vector<ProfileShape> profileShapes(int length) {
    std::vector<ProfileShape> shapes{{Tr::tr("Office hours only"), officeHoursShape()},
                                     {Tr::tr("Busy by day, quiet by night"), daytimeTrafficShape()},
                                     {Tr::tr("Weekdays only"), weekdaysShape(0)},
                                     {Tr::tr("Quieter at weekends"), weekdaysShape(0.7)},
                                     {Tr::tr("One high season"), highSeasonShape()}};
    std::erase_if(shapes, [length](const ProfileShape& shape) { return shape.weights.size() != length; });
    return shapes;
}

Workload withAnswersOf(const Workload& source, Workload target) {
    const std::vector<const InputSpec*> targetSpecs = specsOf(target);
    for (const InputSpec* spec : specsOf(source)) {
        const Origin origin = source.origins.value(spec->key);
        if (source.isGiven(spec->key) && std::ranges::find(targetSpecs, spec) != targetSpecs.end()) {
            setTemplateAnswer(target, *spec, spec->get(source), origin);
        }
    }
    return target;
}

} // namespace waterline
