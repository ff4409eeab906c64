#include "core/inputs/queue_inputs.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/input_rows.h"

namespace waterline {

void addQueueRows(InputRows& rows) {
    rows.add("jobs", &MeasuredUse::jobs, TR_LATER("Job log"))
        .help(TR_LATER(
            "Six numbers for each job: submit time, duration, GPUs, team, time limit and logged wait."))
        .range(-1, 1e9)
        .expert();
    rows.add("start_within_hours", &MeasuredUse::startWithinHours, TR_LATER("Jobs must start within"))
        .help(TR_LATER(
            "Needs a job log. Demand is then that of the smallest cluster whose queue meets this wait."))
        .unit(TR_LATER("hours"))
        .range(0, hoursPerMonth)
        .expert();
    rows.add("start_within_share", &MeasuredUse::startWithinShare, TR_LATER("Share of jobs that must"))
        .help(TR_LATER("The others may wait longer."))
        .range(0.5, 1)
        .expert();
    rows.add("scheduler", &MeasuredUse::scheduler, TR_LATER("Scheduler"))
        .help(TR_LATER("With backfill, a later job may start if it cannot delay the first in the queue."))
        .choices({{"fifo", TR_LATER("First come, first served")}, {"backfill", TR_LATER("Backfill")}})
        .expert();
    rows.add("job_node_gpus", &MeasuredUse::jobNodeGpus, TR_LATER("GPUs in a node of the queue"))
        .help(
            TR_LATER("Small jobs share a node, and larger ones take whole nodes. 1 makes all GPUs one pool."))
        .range(1, 128)
        .expert();
    rows.add("jobs_take_whole_nodes", &MeasuredUse::jobsTakeWholeNodes,
             TR_LATER("Every job takes whole nodes"))
        .help(TR_LATER("Even small jobs do not share a node."))
        .expert();
    rows.add("job_gpu_speed", &MeasuredUse::jobGpuSpeed, TR_LATER("Speed of the job log's GPU"))
        .help(TR_LATER("How many of today's GPUs one GPU of the job log replaces."))
        .positive(1000)
        .expert();
    rows.add("job_teams", &MeasuredUse::jobTeams, TR_LATER("Teams of the job log"))
        .help(TR_LATER(
            "Their names, the busiest first, with commas between them. Change any that should not be saved."))
        .expert();
}

void keepJobLog(Scenario& scenario, int workload, const JobLog& log, double gpuSpeed) {
    setInput(scenario, inputAt(scenario, &MeasuredUse::jobGpuSpeed, workload), gpuSpeed,
             {Origin::Kind::Measured});
    setInput(scenario, inputAt(scenario, &MeasuredUse::jobs, workload), packedJobs(log));
    setInput(scenario, inputAt(scenario, &MeasuredUse::jobTeams, workload), log.teams.join(", "));
}

void dropJobLog(Scenario& scenario, int workload) {
    for (const InputHandle member :
         std::initializer_list<InputHandle>{&MeasuredUse::jobs, &MeasuredUse::jobTeams,
                                            &MeasuredUse::jobGpuSpeed, &MeasuredUse::startWithinHours}) {
        omitInput(scenario, inputAt(scenario, member, workload));
    }
}

bool runsOnUnlistedCluster(const Scenario& scenario) {
    const int cloud = scenario.supplyIndex(scenario.todaysCloud());
    return cloud >= 0 && scenario.existing.empty() && !scenario.workloads.empty() &&
           std::ranges::all_of(scenario.workloads, hasJobLog) &&
           !isGiven(scenario.supplies[cloud], &Place::provider) &&
           !isGiven(scenario.supplies[cloud], &Hardware::offer) &&
           !isGiven(scenario.supplies[cloud], &OnDemand::pricePerNodeHour);
}

bool hasJobLog(const Workload& workload) {
    return workload.is<MeasuredUse>() && !workload.as<MeasuredUse>().jobs.isEmpty();
}

} // namespace waterline
