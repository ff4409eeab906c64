#include "core/base/files.h"
#include "core/io/export/workbook.h"
#include "core/io/scenario/scenario_file.h"
#include "tests/core/io/export/workbook_file.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QStandardPaths>

using namespace waterline;
using namespace waterline::testing;

namespace {

// Without this, LibreOffice only repeats the results stored in the file.
constexpr auto alwaysRecalculate =
    "<?xml version='1.0' encoding='UTF-8'?>"
    "<oor:items xmlns:oor='http://openoffice.org/2001/registry'>"
    "<item oor:path='/org.openoffice.Office.Calc/Formula/Load'>"
    "<prop oor:name='OOXMLRecalcMode' oor:op='fuse'><value>0</value></prop></item></oor:items>";

QString cellPrefix(QString name) {
    return name.replace(QRegularExpression("\\W+"), "_").toLower() + '_';
}

/// Every number, list item and tier rate that the workbook offers to change, moved in both the scenario and
/// the workbook. Returns the names of the cells that changed.
QStringList changeEveryInput(Scenario& scenario, WorkbookFile& workbook) {
    QStringList changed;
    for (const InputRef input : allInputs(scenario)) {
        const QString prefix =
            input.spec->owner == Owner::Supply     ? cellPrefix(scenario.supplies[input.index].id)
            : input.spec->owner == Owner::Workload ? cellPrefix(scenario.workloads[input.index].name)
                                                   : QString();
        const auto change = [&](const QString& key, double& number, std::optional<double> forZero = {}) {
            if (workbook.isInputCell(prefix + key)) {
                changed << prefix + key;
                // Each by its own factor, so that two mixed-up inputs cannot cancel; zeros come alive too.
                const double factor = 0.99 - 0.01 * static_cast<double>(changed.size() % 13);
                number = number == 0 ? forZero.value_or(0.03 * factor)
                                     : std::max(number * factor, input.spec->minimum);
                workbook.setValue(prefix + key, number);
            }
        };
        InputValue value = inputValue(scenario, input);
        if (auto* number = std::get_if<double>(&value)) {
            change(input.spec->key, *number);
        } else if (auto* numbers = std::get_if<QList<double>>(&value)) {
            for (int element = 0; element < numbers->size(); ++element) {
                change(input.spec->key + '_' + QString::number(element + 1), (*numbers)[element]);
            }
        } else if (auto* tiers = std::get_if<QList<Tier>>(&value)) {
            for (int element = 0; element < tiers->size(); ++element) {
                // Free egress stays alike everywhere, or work would move between places, which a workbook
                // holds.
                change(input.spec->key + '_' + QString::number(element + 1), (*tiers)[element].rate, 0.03);
            }
        }
        overrideInput(scenario, input, value);
    }
    return changed;
}

} // namespace

class RecalculationTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
        const QString office = QStandardPaths::findExecutable("soffice");
        if (office.isEmpty()) {
            QSKIP(
                "LibreOffice (soffice) is not installed, so the workbook's formulas were not recalculated.");
        }
        for (const QString name : {"typical", "every-cost", "every-term"}) {
            prepare(name);
        }
        QVERIFY(QDir(m_folder.path()).mkpath("profile/user"));
        writeFile(m_folder, "profile/user/registrymodifications.xcu", alwaysRecalculate);
        QStringList arguments{"-env:UserInstallation=" +
                                  QUrl::fromLocalFile(m_folder.filePath("profile")).toString(),
                              "--headless",
                              "--convert-to",
                              "xlsx",
                              "--outdir",
                              m_folder.filePath("recalculated")};
        for (const QString& file : m_expected.keys()) {
            arguments << m_folder.filePath(file);
        }
        QCOMPARE(QProcess::execute(office, arguments), 0);
    }

    void matchesTheEngineToTheCent_data() {
        QTest::addColumn<QString>("file");
        for (const QString& file : m_expected.keys()) {
            QTest::newRow(qPrintable(file)) << file;
        }
    }

    void matchesTheEngineToTheCent() {
        QFETCH(const QString, file);
        const WorkbookFile workbook(m_folder.filePath("recalculated/" + file));
        for (const auto& [name, amount] : m_expected[file]) {
            QVERIFY2(std::abs(workbook.value(name) - amount) < 0.005,
                     describeGap(qPrintable(name), workbook.value(name), amount));
        }
    }

    void everyFormulaGivesTheResultThatTheEngineStored() {
        QCOMPARE(m_stored.size(), 3);
        for (const auto& [file, stored] : m_stored) {
            const auto recalculated =
                WorkbookFile(m_folder.filePath("recalculated/" + file)).formulaResults();
            QVERIFY(!stored.isEmpty());
            QCOMPARE(recalculated.keys(), stored.keys());
            for (const QString& cell : stored.keys()) {
                bool isNumber = false;
                const double actual = recalculated[cell].toDouble(&isNumber);
                const double wanted = stored[cell].toDouble();
                // A cent would be too coarse for shares and discount factors.
                const double tolerance = std::min(0.005, 1e-6 * (1 + std::abs(wanted)));
                QVERIFY2(isNumber ? std::abs(actual - wanted) < tolerance
                                  : recalculated[cell] == stored[cell],
                         qPrintable(QStringList({file, cell, recalculated[cell], stored[cell]}).join(' ')));
            }
        }
    }

private:
    void expect(const QString& file, const Scenario& scenario, const Plans& plans) {
        const Model model(scenario);
        for (const Plan& plan : plans) {
            const PricedPlan priced = pricePlan(model, plan);
            const QString prefix = cellPrefix(scenario.options[plan.option].id);
            m_expected[file][prefix + "present_cost"] = priced.presentCost.amount;
            m_expected[file][prefix + "total_cost"] = priced.ledger.cash(priced.ledger.horizon()).amount;
            m_expected[file][prefix + "owed_after_horizon"] = priced.owedAfterHorizon.amount;
        }
    }

    void prepare(const QString& name) {
        const EvaluationPtr evaluation =
            evaluate(readScenarioFile(sourcePath("tests/scenarios/report/" + name + ".json")));
        WorkbookFile workbook(
            writeFile(m_folder, name + ".xlsx", workbookBytes(*evaluation, QDate(2027, 1, 4), "1")));
        m_stored[name + ".xlsx"] = workbook.formulaResults();
        // A wrong stored result proves that the figures read back were calculated.
        workbook.setValue(cellPrefix(evaluation->options.front().id) + "present_cost", -1);
        workbook.save(m_folder.filePath(name + ".xlsx"));
        expect(name + ".xlsx", evaluation->scenario, evaluation->plans);

        Scenario changed = evaluation->scenario;
        QStringList unchanged = workbook.names();
        const QStringList moved = changeEveryInput(changed, workbook);
        unchanged.removeIf(
            [&](const QString& cell) { return moved.contains(cell) || !workbook.isInputCell(cell); });
        QCOMPARE(unchanged.join(' '), "");
        QVERIFY(changed.discountRate != evaluation->scenario.discountRate);
        workbook.save(m_folder.filePath(name + "-changed.xlsx"));
        expect(name + "-changed.xlsx", changed, evaluation->plans);
    }

    QTemporaryDir m_folder;
    QMap<QString, std::map<QString, double>> m_expected; ///< by file, then by the cell's name
    std::map<QString, QMap<QString, QString>> m_stored;  ///< by file, then by cell
};

WATERLINE_TEST(RecalculationTest)
#include "recalculation_test.moc"
