#include "core/io/measurements/validation_kit.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QStandardPaths>

namespace waterline {

class ValidationKitTest : public QObject {
    Q_OBJECT

    static QString kitFor(Transport transport, const LaunchValues& values = {}) {
        return validationKit({.model = builtInCatalog()->modelNamed("Llama 3 8B").shape,
                              .batchSequences = 64,
                              .accumulationSteps = 2},
                             {.gpu = acceleratorNamed(*builtInCatalog(), "H100"),
                              .gpus = 32,
                              .fabric = plainFabric(transport, 3200)},
                             values);
    }

private slots:

    void settingsSuitTheFabric() {
        const QString kit = kitFor(Transport::Roce);
        for (const char* text :
             {"NCCL_DEBUG=INFO", "NCCL_IB_DISABLE=0", "NCCL_NET_GDR_LEVEL=PHB", "NCCL_IB_GID_INDEX",
              "NCCL_CROSS_NIC=2", "mpirun -np 32 -N 8", "all_reduce_perf -b 8", "--nnodes=4", "MPI=1",
              "--dtype=bfloat16", "  --fsdp \\", "transformers==", "--per_device_train_batch_size=1 ",
              "--gradient_accumulation_steps=2 "}) {
            VERIFY_CONTAINS(kit, text);
        }
        // Published sweeps on eight nodes at 3,200 Gb/s reach 379 and 387 GB/s.
        VERIFY_NEAR(kit.section("bus bandwidth of about ", 1).section(' ', 0, 0).toDouble(), 383, 15);
        QVERIFY(!kitFor(Transport::InfiniBand).contains("GID_INDEX"));
        VERIFY_CONTAINS(kitFor(Transport::Tcp), "NCCL_IB_DISABLE=1");
    }

    void usersValuesReachTheProgramsAsTheyAre() {
        const QString shell = QStandardPaths::findExecutable("sh");
        if (shell.isEmpty()) {
            QSKIP("There is no POSIX shell.");
        }
        const QString odd = "my model's $(echo x) `echo y`; \"%1\" *";
        const QTemporaryDir folder;
        const QString standIns = "mpirun() { printf '<%s>' \"$@\"; }\ntorchrun() { printf '<%s>' \"$@\" "
                                 "\"$NCCL_SOCKET_IFNAME\"; }\n";
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(shell, {"-c", standIns + kitFor(Transport::Roce, {odd, "-x\n.py", odd, odd, odd})});
        QVERIFY(process.waitForFinished());
        const QString output = QString::fromUtf8(process.readAllStandardOutput());
        QCOMPARE(process.readAllStandardError(), QByteArray());
        VERIFY_CONTAINS(output, "<--hostfile><" + odd + '>');
        VERIFY_CONTAINS(output, "<--rdzv-endpoint=" + odd + ":29400>");
        VERIFY_CONTAINS(output, "<./-x .py><--model_name_or_path=" + odd + '>');
        QVERIFY(output.endsWith('<' + odd + '>'));
    }
};

WATERLINE_TEST(ValidationKitTest)

} // namespace waterline

#include "validation_kit_test.moc"
