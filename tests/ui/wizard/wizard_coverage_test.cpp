#include "core/inputs/labels.h"
#include "core/inputs/own_plans.h"
#include "tests/ui/wizard/wizard_driving.h"
#include "ui/forms/folded_section.h"
#include "ui/forms/input_field.h"
#include "ui/wizard/wizard.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTabBar>

namespace waterline {

using namespace driving;

class WizardCoverageTest : public QObject {
    Q_OBJECT

    static void unfoldEverything(const QWidget& top) {
        for (FoldedSection* section : top.findChildren<FoldedSection*>()) {
            section->setOpen(true);
        }
    }

    static QStringList unnamedControls(const QWidget& top) {
        QStringList unnamed;
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            const bool isControl =
                qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget) ||
                qobject_cast<const QPlainTextEdit*>(widget) || widget->inherits("QCheckBox");
            if (isControl && widget->accessibleName().isEmpty()) {
                unnamed << widget->objectName();
            }
        }
        return unnamed;
    }

private slots:

    void everyInputHasAFieldWithAName() {
        Scenario scenario = smallScenario();
        addSupplyWithOption(scenario, SupplyKind::Api, "api");
        scenario.workloads.clear();
        for (int kind = 0; kind < std::ssize(workloadKinds()); ++kind) {
            scenario.workloads.push_back(
                blankWorkload(static_cast<WorkloadKind>(kind), workloadKinds()[kind].key));
        }
        scenario.existing = {{"owned", 1, 12}};
        fillDefaults(scenario);
        ScratchLibrary scratch;
        Wizard wizard(scratch.library, scenario);
        wizard.show();

        QSet<QString> missing;
        for (const InputRef& input : allInputs(scenario)) {
            missing << inputPath(scenario, input);
        }
        const auto tickOff = [&] {
            unfoldEverything(wizard);
            for (const InputField* field : wizard.findChildren<InputField*>()) {
                missing.remove(inputPath(scenario, field->input()));
            }
            QCOMPARE(unnamedControls(wizard), QStringList());
        };
        for (int workload = 0; workload < std::ssize(scenario.workloads); ++workload) {
            control<QTabBar>(wizard, "workloads").setCurrentIndex(workload);
            tickOff();
        }
        for (int page = 0; page <= static_cast<int>(Wizard::Page::Review); ++page) {
            wizard.showPage(static_cast<Wizard::Page>(page));
        }
        tickOff();
        // The currency, the offers and the kinds of seller have controls of their own, under the inputs'
        // paths.
        missing.removeIf([&](const QString& path) {
            return wizard.findChild<QComboBox*>(path) || wizard.findChild<QCheckBox*>(path);
        });
        QCOMPARE(QStringList(missing.values()), QStringList());
    }

    void aPastedColumnBecomesMeasuredDemand() {
        ScratchLibrary scratch;
        Wizard wizard(scratch.library);
        wizard.show();
        choose(wizard, "workload.kind", static_cast<int>(WorkloadKind::Measured));
        auto& text = control<QPlainTextEdit>(wizard, "workload.hourly_gpus");
        text.setPlainText("4\n\n8\n");
        press(wizard, "wizard.next");
        QCOMPARE(control<QLabel>(wizard, "workload.hourly_gpus.error").text(), "Value 2: Enter a number.");
        text.setPlainText("4\n1,024\n8.5\n");
        press(wizard, "wizard.next");
        QCOMPARE(wizard.scenario().workloads.front().as<MeasuredUse>().hourlyGpus,
                 (QList<double>{4, 1024, 8.5}));
    }
};

WATERLINE_TEST(WizardCoverageTest)

} // namespace waterline

#include "wizard_coverage_test.moc"
