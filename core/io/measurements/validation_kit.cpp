#include "core/io/measurements/validation_kit.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/network/ring_all_reduce.h"
#include "core/performance/calibration.h"

#include <QRegularExpression>

namespace waterline {
namespace {

QString shellComment(const QString& text) {
    return "# " + text.simplified();
}

/// A path that no program takes for an option.
QString shellPath(const QString& path) {
    return shellQuoted(path.startsWith('-') ? "./" + path : path);
}

QStringList ncclSettings(const Fabric& fabric, const LaunchValues& values) {
    QStringList lines{"export NCCL_DEBUG=INFO", "export NCCL_DEBUG_SUBSYS=INIT,NET,ENV"};
    if (!values.networkInterface.isEmpty()) {
        lines << "export NCCL_SOCKET_IFNAME=" + shellQuoted(values.networkInterface);
    }
    if (fabric.transport == Transport::Tcp) {
        return lines << "export NCCL_IB_DISABLE=1" << "export NCCL_SOCKET_NTHREADS=4"
                     << "export NCCL_NSOCKS_PERTHREAD=4";
    }
    if (fabric.transport == Transport::CloudRdma) {
        return lines << shellComment(Tr::tr(
                            "Install the provider's NCCL network plug-in and keep its settings. On AWS:"))
                     << "# export FI_PROVIDER=efa";
    }
    lines << "export NCCL_IB_DISABLE=0"
          << shellComment(Tr::tr("Use GPUDirect RDMA wherever GPU and card share a NUMA node."))
          << "export NCCL_NET_GDR_LEVEL=PHB"
          << shellComment(Tr::tr("2 prefers the same card on each node. Use 0 if the rails are barely "
                                 "joined, and 1 if all cards share a switch."))
          << "export NCCL_CROSS_NIC=2";
    if (fabric.transport == Transport::Roce) {
        lines << shellComment(Tr::tr("Only before NCCL 2.21: the RoCE v2 index that show_gids lists, often "
                                     "3. Later versions choose it, and it should stay unset."))
              << "# export NCCL_IB_GID_INDEX=3";
    }
    return lines;
}

QStringList fabricTest(const Cluster& cluster, const LaunchValues& values, const QStringList& settings) {
    QStringList passed;
    for (const QString& line : settings) {
        if (line.startsWith("export ")) {
            passed << "-x " + line.section(' ', 1).section('=', 0, 0);
        }
    }
    const Collectives model(cluster.interconnect());
    return {
        shellComment(Tr::tr("Build it with MPI, or each node tests only itself:")),
        QString("#   make -C %1 MPI=1 MPI_HOME=/path/to/mpi")
            .arg(cluster.gpu.isAmd() ? "rccl-tests" : "nccl-tests"),
        QString("mpirun -np %1 -N %2 --hostfile %3 \\")
            .arg(QString::number(cluster.gpus), QString::number(cluster.gpusPerNode),
                 shellPath(values.hostFile)),
        "  " + passed.join(' ') + " \\",
        "  all_reduce_perf -b 8 -e 8G -f 2 -g 1 2>&1 | tee all_reduce.log",
        shellComment(
            Tr::tr(
                "Expect a bus bandwidth of about %1 GB/s at 8 GiB, and about %2 for the smallest messages.")
                .arg(formatSignificant(model.busBandwidth(8.0 * (1 << 30)) / 1e9, 3),
                     formatDuration(model.allReduce(8, {cluster.gpus, 1}))))};
}

QStringList torchrunLaunch(const TrainingSetup& setup, const Cluster& cluster, const Layout& layout,
                           const LaunchValues& values) {
    const auto option = [](const char* name, const QString& value) {
        return QString("  --%1=%2 \\").arg(name, value);
    };
    QStringList lines{
        "torchrun \\",
        option("nnodes", QString::number(cluster.nodes())),
        option("nproc-per-node", QString::number(cluster.gpusPerNode)),
        option("rdzv-backend", "c10d"),
        option("rdzv-endpoint", shellQuoted(values.firstHost + ":29400")),
        option("rdzv-id", "waterline"),
        "  " + shellPath(values.script) + " \\",
        option("model_name_or_path", shellQuoted(values.model)),
        "  --fsdp \\", // it takes no value: “True” would be read as the name of a strategy
        option("dtype", "bfloat16"),
        option("packing", "True"),
        option("per_device_train_batch_size", QString::number(layout.microBatch)),
        option("gradient_accumulation_steps", QString::number(layout.microBatches, 'f', 0)),
        option("gradient_checkpointing", layout.recompute == Recompute::None ? "False" : "True"),
        option("max_length", QString::number(setup.sequenceTokens))};
    if (setup.method == TrainingMethod::Lora) {
        lines << option("use_peft", "True") << option("lora_r", QString::number(setup.loraRank))
              << option("lora_target_modules", "all-linear");
    }
    return lines << "  --bf16=True --max_steps=50 --output_dir=waterline-check";
}

QStringList trainingTest(TrainingSetup setup, const Cluster& cluster, const LaunchValues& values) {
    // The launch is Hugging Face's trainer in BF16, so that is what the figures are for.
    if (setup.software != softwareOf(Stack::HuggingFace) || setup.precision != Precision::Bf16) {
        setup.calibration = 1;
        setup.corrections.clear();
    }
    setup.software = softwareOf(Stack::HuggingFace);
    setup.precision = Precision::Bf16;
    const auto fastest = searchLayouts(setup, cluster, LayoutChoice::FsdpOnly).fastest;
    if (!fastest) {
        return {shellComment(Tr::tr("With FSDP alone, this job does not fit on this cluster. Time a few "
                                    "steps in your own software instead."))};
    }
    Layout layout = fastest->layout;
    layout.recompute = layout.recompute == Recompute::None ? Recompute::None : Recompute::Full;
    const TrainingPlan plan = planWithLayout(setup, cluster, layout);
    return QStringList{
               shellComment(Tr::tr("The options after the script are those of TRL's trl/scripts/sft.py. Add "
                                   "--dataset_name. They are for these versions:")),
               "#   pip install transformers==5.18.0 trl==1.14.1 peft==0.21.2 accelerate==1.15.0"} +
           torchrunLaunch(setup, cluster, layout, values) +
           QStringList{
               shellComment(
                   Tr::tr("Expect %1 a step (± %2) for %3 sequences: %4 tokens a second, an MFU of %5.")
                       .arg(formatDuration(plan.step.seconds()),
                            formatPercent(stepAccuracyOf(setup, cluster.gpu).nineInTen),
                            formatNumber(layout.batchSequences()), formatCompact(plan.tokensPerSecond),
                            formatPercent(plan.mfu))),
               shellComment(Tr::tr("These figures are for plain FSDP in BF16. The Training tab's are for the "
                                   "job's own software and fastest layout."))};
}

} // namespace

QString shellQuoted(const QString& text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+:,./-]+\z)");
    static const QRegularExpression control(R"([\x00-\x1F\x7F])");
    // A terminal acts on pasted control characters whatever the quotes.
    return plain.match(text).hasMatch()
               ? text
               : '\'' + QString(text).replace(control, " ").replace('\'', "'\\''") + '\'';
}

QString validationKit(const TrainingSetup& setup, const Cluster& cluster, const LaunchValues& values) {
    const QStringList settings = ncclSettings(cluster.fabric, values);
    QStringList lines{shellComment(Tr::tr("Validation kit for %1 × %2 on %3 at %4 Gb/s a node")
                                       .arg(formatNumber(cluster.gpus), cluster.gpu.name,
                                            transportLabel(cluster.fabric.transport),
                                            formatNumber(cluster.fabric.gbpsPerNode)))};
    lines << ""
          << shellComment(
                 Tr::tr("1. NCCL's settings, on every node. Remove the debugging ones after the test."))
          << settings;
    lines << ""
          << shellComment(Tr::tr("2. Test the fabric, from one node. Then open all_reduce.log in Waterline."))
          << fabricTest(cluster, values, settings);
    lines << "" << shellComment(Tr::tr("3. Time 50 training steps. Run this on every node."))
          << trainingTest(setup, cluster, values);
    return lines.join('\n') + '\n';
}

} // namespace waterline
