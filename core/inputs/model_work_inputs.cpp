#include "core/base/tr.h"
#include "core/inputs/input_rows.h"
#include "core/inputs/model_work_parts.h"

namespace waterline {
namespace {

std::vector<Choice> modelSuggestions() {
    std::vector<Choice> names;
    for (const CatalogModel& model : builtInCatalog()->models) {
        names.push_back({model.name});
    }
    return names;
}

void addModelRow(InputRows& rows) {
    rows.add("model", &ModelWork::model, TR_LATER("Model"))
        .help(TR_LATER("A model of the catalogue, or a name for the shape that you give."))
        .suggestions(modelSuggestions());
}

void addShapeRows(InputRows& rows) {
    const char* help = TR_LATER("Leave it empty to take the catalogue model's.");
    for (const ShapeInput& size : shapeInputs()) {
        rows.add(size.key, size.input, size.label).range(size.least, size.most).help(help).expert();
    }
    rows.add("feed_forward_type", &ModelWork::feedForwardType, TR_LATER("Feed-forward type"))
        .choices({{"gated", TR_LATER("Gated (three matrices)")}, {"plain", TR_LATER("Plain (two matrices)")}})
        .help(help)
        .expert();
    rows.add("embeddings", &ModelWork::embeddings, TR_LATER("Embeddings"))
        .choices({{"separate", TR_LATER("Separate from the output layer")},
                  {"tied", TR_LATER("Tied to the output layer")}})
        .help(help)
        .expert();
}

void addMeasuredRows(InputRows& rows, const RunInputs& run) {
    std::vector<Choice> gpus;
    for (const Gpu& gpu : builtInCatalog()->gpus) {
        gpus.push_back({gpu.name});
    }
    rows.add(run.keys[0], run.gpu, run.labels[0])
        .help(TR_LATER("The GPU on which you measured this work. Leave it empty for today's GPU."))
        .suggestions(gpus)
        .expert();
    rows.add(run.keys[1], run.gpus, run.labels[1])
        .help(TR_LATER("All the GPUs of the training run, or those of one inference replica."))
        .range(1, 131'072)
        .expert();
    rows.add(run.keys[2], run.rate, run.labels[2])
        .help(TR_LATER("Of all those GPUs together. For inference, count output tokens only; for a service "
                       "in GPU-seconds, count requests."))
        .unit(TR_LATER("tokens a second"))
        .positive(1e12)
        .expert();
}

void addJobRows(InputRows& rows) {

    rows.add("method", &TrainingJob::method, TR_LATER("Method"))
        .choices({{"pre_training", TR_LATER("Pre-training")},
                  {"fine_tuning", TR_LATER("Full fine-tuning")},
                  {"lora", TR_LATER("LoRA")}})
        .help(TR_LATER("LoRA trains small adapters and leaves the model's weights as they are."));
    rows.add("tokens", &TrainingJob::tokens, TR_LATER("Tokens in a run"))
        .help(TR_LATER("Count every pass over the data. A trillion is 1e12."))
        .range(1, 1e15);
    rows.add("runs_per_year", &TrainingJob::runsPerYear, TR_LATER("Runs a year"))
        .help(TR_LATER("Evenly spaced from the workload's start. Enter 0 for a single run."))
        .range(0, 8760);
    rows.add("deadline_days", &TrainingJob::deadlineDays, TR_LATER("Deadline for a run"))
        .help(TR_LATER("Each offer gets the cheapest cluster that finishes in this time."))
        .unit(TR_LATER("days"))
        .range(0.01, 3650);
    rows.add("precision", &ModelWork::precision, TR_LATER("Precision"))
        .choices({{"bf16", TR_LATER("BF16 or FP16")}, {"fp8", TR_LATER("FP8")}, {"fp4", TR_LATER("FP4")}})
        .help(TR_LATER("A GPU without this format trains in a wider one."))
        .only(WorkloadKind::Training);
    rows.add("nodes", &TrainingJob::nodes, TR_LATER("Nodes"))
        .help(TR_LATER("Fixes the cluster's size on every offer, in nodes of 8 GPUs. Leave it empty to "
                       "follow the deadline."))
        .range(1, 16'384)
        .expert();
    rows.add("sequence_tokens", &TrainingJob::sequenceTokens, TR_LATER("Sequence length"))
        .help(TR_LATER("Longer sequences take more time and memory for each token."))
        .unit(TR_LATER("tokens"))
        .range(1, 16'777'216)
        .expert();
    rows.add("batch_sequences", &TrainingJob::batchSequences, TR_LATER("Global batch"))
        .help(TR_LATER(
            "For each optimizer step. It may grow by up to a quarter so that it divides over the GPUs."))
        .unit(TR_LATER("sequences"))
        .range(1, 1e7)
        .expert();
    rows.add("accumulation_steps", &TrainingJob::accumulationSteps, TR_LATER("Gradient accumulation"))
        .help(TR_LATER("Micro-batches in each step. Leave it empty for the fastest."))
        .range(1, 1e6)
        .expert();
    rows.add("lora_rank", &TrainingJob::loraRank, TR_LATER("LoRA rank"))
        .help(TR_LATER("Of the adapter on each matrix. It counts only with LoRA."))
        .range(1, 4096)
        .expert();
    rows.add("software", &TrainingJob::software, TR_LATER("Training software"))
        .choices({{"megatron_core", TR_LATER("Megatron Core or NeMo")},
                  {"torchtitan", TR_LATER("torchtitan, compiled")},
                  {"hugging_face", TR_LATER("Hugging Face with FSDP")},
                  {"llm_foundry", TR_LATER("LLM Foundry")},
                  {"megatron_legacy", TR_LATER("Megatron-LM of 2022 or earlier")}})
        .help(TR_LATER("It decides the speed of the kernels and the layouts that can be used."))
        .expert();
}

void addRunRows(InputRows& rows) {
    rows.add("data_bytes_per_token", &TrainingJob::dataBytesPerToken, TR_LATER("Data for each token"))
        .help(TR_LATER("Stored, and read during the run. Images and sound take far more than text."))
        .unit(TR_LATER("bytes"))
        .range(0, 1e9)
        .expert();
    rows.add("checkpoints_kept", &TrainingJob::checkpointsKept, TR_LATER("Checkpoints kept"))
        .help(TR_LATER("They stay on fast storage with the data."))
        .range(0, 10'000)
        .expert();
    rows.add("checkpoint_minutes", &TrainingJob::checkpointMinutes, TR_LATER("Time between checkpoints"))
        .help(TR_LATER("Leave it empty for the interval that loses the least time."))
        .unit(TR_LATER("minutes"))
        .range(0.1, 1e5)
        .expert();
    rows.add("gpu_hours_per_failure", &TrainingJob::gpuHoursPerFailure, TR_LATER("Time between failures"))
        .help(TR_LATER("A failure anywhere stops the whole run."))
        .unit(TR_LATER("GPU-hours"))
        .range(100, 1e12)
        .expert();
    rows.add("interruptions_per_node_day", &TrainingJob::interruptionsPerNodeDay,
             TR_LATER("Other interruptions"))
        .help(TR_LATER("Such as pre-emption. Each costs as much as a failure."))
        .unit(TR_LATER("a node-day"))
        .range(0, 24)
        .expert();
    rows.add("restart_minutes", &TrainingJob::restartMinutes, TR_LATER("Time to restart"))
        .help(TR_LATER("From a failure until steps run again."))
        .unit(TR_LATER("minutes"))
        .range(0, 1440)
        .expert();
    rows.add("egress_gb_per_run", &TrainingJob::egressGbPerRun, TR_LATER("Data sent out after a run"))
        .help(TR_LATER("Weights and checkpoints that leave the provider."))
        .unit(TR_LATER("GB"))
        .range(0, 1e9)
        .expert();

    rows.add("measured_step_seconds", &TrainingJob::measuredStepSeconds, TR_LATER("Measured run: step time"))
        .help(TR_LATER("For this job's global batch. Give this or the throughput."))
        .unit(TR_LATER("seconds"))
        .positive(1e6)
        .expert();
    rows.add("measured_gbps_per_node", &TrainingJob::measuredGbpsPerNode, TR_LATER("Measured run: bandwidth"))
        .help(TR_LATER("Of each node of eight GPUs. Leave it empty for 3,200 Gb/s."))
        .unit(TR_LATER("Gb/s"))
        .positive(1e6)
        .expert();
}

void addServiceRows(InputRows& rows) {

    rows.add("requests_per_second", &InferenceService::requestsPerSecond, TR_LATER("Requests"))
        .help(TR_LATER("In the busiest hour of the week."))
        .unit(TR_LATER("a second"))
        .positive(1e7);
    rows.add("concurrent_users", &InferenceService::concurrentUsers, TR_LATER("Concurrent users"))
        .help(TR_LATER("In the busiest hour. If given, it replaces the requests a second."))
        .positive(1e9);
    rows.add("input_tokens", &InferenceService::inputTokens, TR_LATER("Input length"))
        .help(TR_LATER("The mean for a request, with its context."))
        .unit(TR_LATER("tokens"))
        .range(1, 1e7);
    rows.add("output_tokens", &InferenceService::outputTokens, TR_LATER("Output length"))
        .help(TR_LATER("The mean for a request, with any reasoning."))
        .unit(TR_LATER("tokens"))
        .range(1, 1e7);
    rows.add("traffic", &InferenceService::traffic, TR_LATER("Traffic"))
        .choices({{"flat", TR_LATER("The same at all hours")},
                  {"office_hours", TR_LATER("Office hours")},
                  {"consumer", TR_LATER("Day and evening, all week")}})
        .help(TR_LATER("The shapes are estimates. A daily or weekly profile of your own replaces them."));
    rows.add("target_ms_per_token", &InferenceService::targetMsPerToken, TR_LATER("Latency target"))
        .help(TR_LATER("The longest time between output tokens. 50 ms is 20 tokens a second for each user."))
        .unit(TR_LATER("ms"))
        .range(0.1, 1e5);
    rows.add("target_first_token_seconds", &InferenceService::targetFirstTokenSeconds,
             TR_LATER("Target for the first token"))
        .help(TR_LATER("The mean wait in the busiest hour, queueing included. For a service in GPU-seconds, "
                       "it is the wait for the whole answer."))
        .unit(TR_LATER("seconds"))
        .range(0.01, 1e6);
    rows.add("gpu_seconds_per_request", &InferenceService::gpuSecondsPerRequest,
             TR_LATER("GPU-seconds for a request"))
        .help(TR_LATER("For images, video or speech, as you measured it on today's GPU. It replaces the "
                       "model and its tokens."))
        .range(1e-4, 1e5);
    rows.add("precision", &ModelWork::precision, TR_LATER("Precision"))
        .choices({{"bf16", TR_LATER("BF16 or FP16")},
                  {"fp8", TR_LATER("FP8")},
                  {"fp4", TR_LATER("FP4")},
                  {"int4", TR_LATER("INT4, such as AWQ or GPTQ")}})
        .help(TR_LATER(
            "Of the weights. A GPU without this format saves the memory but multiplies in a wider one."))
        .only(WorkloadKind::Inference);
    rows.add("cached_prefix_share", &InferenceService::cachedShare, TR_LATER("Input found in the cache"))
        .help(TR_LATER("The share of input tokens that repeat an earlier prefix, and need no prefill."))
        .range(0, 0.99)
        .expert();
    rows.add("speculative_decoding", &InferenceService::speculates, TR_LATER("Speculative decoding"))
        .help(TR_LATER("MTP or EAGLE, which give about two tokens in a step."))
        .expert();
    rows.add("separate_prefill", &InferenceService::separatesPrefill, TR_LATER("Separate GPUs for prefill"))
        .help(TR_LATER("Prompts then delay no one's tokens. It needs a fabric with RDMA."))
        .expert();
    rows.add("spare_replicas", &InferenceService::spareReplicas, TR_LATER("Spare replicas"))
        .help(TR_LATER("Running at all hours, in case another fails."))
        .range(0, 10'000)
        .expert();
    rows.add("target_load", &InferenceService::targetLoad, TR_LATER("Planned load"))
        .help(TR_LATER("The share of a replica's capacity that is planned for. The rest absorbs peaks."))
        .range(0.05, 1)
        .expert();
    rows.add("seconds_between_requests", &InferenceService::secondsBetweenRequests,
             TR_LATER("A user's pause"))
        .help(TR_LATER("From one answer to the next request. It counts only with concurrent users."))
        .unit(TR_LATER("seconds"))
        .range(0, 1e6)
        .expert();
    rows.add("tensor_parallel", &InferenceService::tensorParallel, TR_LATER("GPUs for each replica"))
        .help(TR_LATER("The GPUs that share one copy of the model. Leave it empty for the most economical."))
        .range(1, 64)
        .expert();
    rows.add("engine", &InferenceService::engine, TR_LATER("Serving software"))
        .choices({{"tensorrt_llm", TR_LATER("TensorRT-LLM")},
                  {"vllm", TR_LATER("vLLM")},
                  {"sglang", TR_LATER("SGLang")}})
        .help(TR_LATER("Engines differ in overhead and in how prefill delays decoding."))
        .expert();

    rows.add("measured_concurrency", &InferenceService::measuredConcurrency,
             TR_LATER("Measured run: concurrency"))
        .help(TR_LATER("Requests in flight. Leave it empty if the replica was saturated."))
        .range(1, 1e6)
        .expert();
}

} // namespace

void addModelWorkRows(InputRows& rows) {
    rows.section(Section::Model);
    addModelRow(rows);
    addJobRows(rows);
    addServiceRows(rows);
    addMeasuredRows(rows, runInputs().front());
    addRunRows(rows);
    for (size_t run = 1; run < runInputs().size(); ++run) {
        addMeasuredRows(rows, runInputs()[run]);
    }
    addShapeRows(rows);
}

} // namespace waterline
