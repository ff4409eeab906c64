#include "core/base/files.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace waterline {

/// Exports that this or another tool once misread. A question must lead to the right totals too.
class ReportedFilesTest : public QObject {
    Q_OBJECT

    static bool agrees(const QJsonValue& actual, const QJsonValue& expected) {
        return expected.isString()
                   ? actual == expected
                   : std::abs(actual.toDouble(-1) - expected.toDouble()) <= expected.toDouble() * 0.001;
    }

    static bool hasOffer(const QJsonObject& result, const QJsonObject& wanted) {
        const QJsonArray offers = result["offers"].toArray();
        return std::any_of(offers.begin(), offers.end(), [&](const QJsonValue& offer) {
            return std::ranges::all_of(wanted.keys(),
                                       [&](const QString& key) { return agrees(offer[key], wanted[key]); });
        });
    }

    /// The keys of `expected` that the result does not meet.
    static QStringList faultsOf(const QJsonObject& result, const QJsonObject& expected) {
        QStringList faults;
        for (const QString& key : expected.keys()) {
            const QJsonArray list = expected[key].toArray();
            const QJsonObject ceilings = expected[key].toObject();
            const auto isRead = [&](const QJsonValue& offer) { return hasOffer(result, offer.toObject()); };
            const auto isWithin = [&](const QString& name) {
                return result[name].toDouble(1e300) <= ceilings[name].toDouble();
            };
            const bool isMet = key == "offers"       ? std::all_of(list.begin(), list.end(), isRead)
                               : key == "not_offers" ? std::none_of(list.begin(), list.end(), isRead)
                               : key == "at_most"    ? std::ranges::all_of(ceilings.keys(), isWithin)
                               : key == "warns"      ? !result["warnings"].toArray().isEmpty()
                                                     : agrees(result[key], expected[key]);
            if (!isMet) {
                faults << key;
            }
        }
        return faults;
    }

private slots:

    void eachGivesItsResultOrAsks() {
        SKIP_WITHOUT_SHARED();
        const QString folder = testing::sharedPath("data/imports/reported") + '/';
        const QJsonObject files =
            QJsonDocument::fromJson(readFile(folder + "expected.json", 1 << 20)).object();
        QVERIFY(!files.isEmpty());
        const QHash<QString, QStringList> answers{
            {"jobs_gpu_share.csv", {"--answer", "whole-gpu=100", "--answer", "gpus-are=each"}},
            {"jobs_started_before.csv", {"--answer", "no-start=running"}},
            {"ms_offsets.jsonl", {"--time-unit", "milliseconds"}},
            {"smi_bare.csv", {"--column", "utilization=2"}},
            {"stray_year.csv", {"--answer", "stray-dates=drop"}}};
        QStringList faults;
        for (const QString& file : files.keys()) {
            QJsonObject expected = files[file].toObject();
            const QStringList arguments = QStringList{"import", folder + file, "--json"} +
                                          expected.take("arguments").toVariant().toStringList();
            const bool mayAsk = expected.take("may_ask").toBool();
            const bool isRefused = expected.take("refused").isString();
            testing::ProgramRun run = testing::runProgram(arguments);
            if (mayAsk && answers.contains(file) && run.errors.contains(answers[file].front())) {
                run = testing::runProgram(arguments + answers[file]);
            }
            if (run.exitCode != (isRefused ? 2 : 0)) {
                faults << file + ": " + run.errors;
            } else if (const QStringList keys = faultsOf(run.json().object(), expected); !keys.isEmpty()) {
                faults << file + ": " + keys.join(", ");
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

WATERLINE_TEST(ReportedFilesTest)

} // namespace waterline

#include "reported_files_test.moc"
