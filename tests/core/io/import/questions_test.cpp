#include "tests/core/io/import/importing.h"

namespace waterline {

using namespace testing;

/// Where a file's total depends on what it does not say, the import asks, and each answer gives its own
/// total.
class QuestionsTest : public QObject {
    Q_OBJECT

    static ImportResult answered(const QByteArray& file, const QString& key, const QString& answer) {
        return imported({file}, {.answers = {{key, answer}}});
    }

private slots:

    void hoursThatNeverHaveARow() {
        QByteArray file = "time,gpus\n";
        for (int day = 2; day < 16; ++day) {
            for (int hour = 9; hour < 17; ++hour) {
                file += QDateTime(QDate(2026, 3, day), QTime(hour, 0)).toString("yyyy-MM-dd hh:mm").toUtf8() +
                        ",64\n";
            }
        }
        VERIFY_CONTAINS(refusalOf({file}), "gaps=");
        QCOMPARE(std::ranges::min(answered(file, "gaps", "idle").hours.filled()), 0.0);
        QCOMPARE(std::ranges::min(answered(file, "gaps", "unknown").hours.filled()), 64.0);
    }

    void gpusOfAJobOrOfEachWorker() {
        const QByteArray file = "start,end,gpus,workers\n2026-03-02 10:00,2026-03-02 12:00,8,4\n";
        VERIFY_CONTAINS(refusalOf({file}), "gpus-are=");
        QCOMPARE(answered(file, "gpus-are", "total").hours.total(), 16.0);
        QCOMPARE(answered(file, "gpus-are", "each").hours.total(), 64.0);
    }

    void aShareOfAGpu() {
        const QByteArray file = "start,end,gpus,gpu_share\n2026-03-02 10:00,2026-03-02 12:00,1,50\n";
        VERIFY_CONTAINS(refusalOf({file}), "share=");
        QCOMPARE(answered(file, "share", "100").hours.total(), 1.0);
    }

    void anIdThatComesTwice() {
        const QByteArray file = "time,id,input_tokens,output_tokens\n2026-03-02 10:00:00,a,100,10\n"
                                "2026-03-02 10:00:02,a,100,30\n2026-03-02 10:00:05,b,50,5\n";
        VERIFY_CONTAINS(refusalOf({file}), "repeated-ids=");
        QCOMPARE(answered(file, "repeated-ids", "once").requests->inputTokens, 150.0);
        QCOMPARE(answered(file, "repeated-ids", "once").requests->outputTokens, 35.0);
        QCOMPARE(answered(file, "repeated-ids", "each").requests->inputTokens, 250.0);
    }

    void tokensThatMayBeCountedAlready() {
        const QByteArray file =
            "time,input_tokens,output_tokens,thinking_tokens\n2026-03-02 10:00:00,100,50,20\n";
        VERIFY_CONTAINS(refusalOf({file}), "reasoning=");
        QCOMPARE(answered(file, "reasoning", "included").requests->outputTokens, 50.0);
        QCOMPARE(answered(file, "reasoning", "add").requests->outputTokens, 70.0);
    }

    void runningTotals() {
        const QByteArray file = "time,cumulative_input_tokens,cumulative_output_tokens\n"
                                "2026-03-02 10:00:00,100,10\n2026-03-02 10:01:00,300,40\n";
        VERIFY_CONTAINS(refusalOf({file}), "running-totals=");
        QCOMPARE(answered(file, "running-totals", "yes").requests->inputTokens, 300.0);
    }

    void aUnitInTheHeaderIsApplied() {
        const ImportResult result =
            imported({"time,input tokens (thousands),output tokens (thousands)\n2026-03-02 10:00,2,1\n"});
        QCOMPARE(result.requests->inputTokens, 2000.0);
    }

    void aRowOfTotalsIsListedAndNotCounted() {
        const ImportResult result =
            imported({"time,team,gpus\n2026-03-02 10:00,a,2\n2026-03-02 10:00,b,3\n2026-03-02 10:00,Total,5\n"
                      "2026-03-02 11:00,a,1\n2026-03-02 11:00,b,1\n2026-03-02 11:00,Total,2\n"});
        QCOMPARE(result.hours.total(), 7.0);
        QCOMPARE(result.skippedCount, 2);
    }

    void moneyIsNeverGpus() {
        VERIFY_CONTAINS(refusalOf({"date,amount\n2026-03-02,$120.50\n2026-03-03,$99.10\n"}), "nearest");
    }

    void otherColumnsOfNumbersAreNoGroups() {
        const ImportResult result = imported({"time,a,b\n2026-03-02 10:00,5,7\n2026-03-02 11:00,6,9\n"},
                                             {.columns = {{ColumnRole::Gpus, "b"}}});
        QCOMPARE(result.hours.total(), 16.0);
    }

    void kindsOfGpuAndTeamsAreKeptApart() {
        const ImportResult result =
            imported({"start,end,gpus,gpu_type,team\n2026-03-02 10:00,2026-03-02 12:00,8,A100,vision\n"
                      "2026-03-02 10:00,2026-03-02 11:00,4,L4,speech\n"});
        QCOMPARE(result.parts.size(), 2U);
        VERIFY_CONTAINS(result.parts[0].gpu, "A100");
        QCOMPARE(result.parts[0].team, "vision");
        QCOMPARE(result.parts[0].hours.total(), 16.0);
        QCOMPARE(result.parts[1].hours.total(), 4.0);
    }
};

WATERLINE_TEST(QuestionsTest)

} // namespace waterline

#include "questions_test.moc"
