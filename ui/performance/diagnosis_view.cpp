#include "ui/performance/diagnosis_view.h"

#include "core/analysis/model_work_costs.h"
#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/model_work_setup.h"
#include "core/io/measurements/nccl_diagnosis.h"
#include "ui/common/job_runner.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/performance/inputs_dialogs.h"
#include "ui/performance/supply_picker.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace waterline {

DiagnosisView::DiagnosisView(Document& document)
    : m_document(document), m_reader(new JobRunner(this)), m_supply(new SupplyPicker("diagnosis.supply")),
      m_calibrate(makeButton(Tr::tr("Use the measured bandwidth"), "diagnosis.calibrate")),
      m_status(named(
          new Notice(
              Tone::Information,
              Tr::tr("Open or paste the output of all_reduce_perf, or a log written with NCCL_DEBUG=INFO. "
                     "It is checked against the chosen offer's fabric.")),
          "diagnosis.status", Tr::tr("Message"))),
      m_findings(new QVBoxLayout), m_comparison(new TableView("diagnosis.comparison")) {
    QPushButton* open = makeButton(Tr::tr("Open a log…"), "diagnosis.open");
    QPushButton* paste = makeButton(Tr::tr("Paste"), "diagnosis.paste");
    auto* buttons = new QHBoxLayout;
    for (QWidget* widget : QWidgetList{m_supply, open, paste, m_calibrate}) {
        buttons->addWidget(widget);
    }
    buttons->addStretch();
    body()->addLayout(buttons);
    body()->addWidget(m_status);
    body()->addLayout(m_findings);
    body()->addWidget(m_comparison);
    body()->addStretch();

    connect(open, &QPushButton::clicked, this, [this] {
        askForFile(this, Tr::tr("Open a log"), [this](const QString& path) {
            read(QFileInfo(path).fileName(), [path] { return readNcclLog(path); });
        });
    });
    connect(paste, &QPushButton::clicked, this, [this] {
        read(Tr::tr("Pasted text"),
             [text = QGuiApplication::clipboard()->text()] { return parseNcclLog(text.toUtf8()); });
    });
    connect(m_reader, &JobRunner::failed, this, [this](const QString& message) {
        m_log.reset();
        present();
        m_status->setTone(Tone::Error);
        m_status->setText(message);
    });
    connect(m_supply, &QComboBox::activated, this, [this] { present(); });
    connect(m_calibrate, &QPushButton::clicked, this, [this] { calibrate(); });
}

void DiagnosisView::read(const QString& name, const std::function<NcclLog()>& reader) {
    m_reader->start([reader](Progress&) { return reader(); },
                    [this, name](NcclLog log) {
                        m_log = std::move(log);
                        m_logName = name;
                        chooseLogsGpu();
                        present();
                    });
}

void DiagnosisView::chooseLogsGpu() {
    if (!m_document.isOpen() || !m_log) {
        return;
    }
    const Scenario& scenario = m_document.scenario();
    const int chosen = m_supply->present(*m_document.evaluation());
    const auto matches = [&](int supply) {
        return m_log->mayBeFrom(scenario.supplies[supply].as<Hardware>().gpu);
    };
    const std::vector<int> supplies = hardwareSupplies(scenario);
    if (const auto found = std::ranges::find_if(supplies, matches);
        found != supplies.end() && !matches(chosen)) {
        m_supply->setCurrentIndex(static_cast<int>(found - supplies.begin()));
    }
}

void DiagnosisView::present() {
    while (const std::unique_ptr<QLayoutItem> item{m_findings->takeAt(0)}) {
        delete item->widget();
    }
    const int supply = m_document.isOpen() ? m_supply->present(*m_document.evaluation()) : -1;
    m_calibrate->setEnabled(supply >= 0 && m_log && !m_log->results.empty());
    m_comparison->hide();
    if (supply < 0 || !m_log) {
        return;
    }
    try {
        showFindings(nodeOf(m_document.scenario(), m_document.scenario().supplies[supply].as<Hardware>()));
    } catch (const InputError& error) {
        m_status->setTone(Tone::Error);
        m_status->setText(error.message());
    }
}

void DiagnosisView::showFindings(const Cluster& node) {
    const NcclDiagnosis diagnosis = diagnose(*m_log, node);
    const int count = static_cast<int>(diagnosis.findings.size());
    QStringList summary{Tr::tr("%1: %2").arg(
        m_logName,
        count == 0 ? (diagnosis.isJudged ? Tr::tr("no fault found.") : Tr::tr("its results were not judged."))
                   : Tr::tr("%n fault(s) found.", nullptr, count))};
    if (node.fabric.measuredBusGbPerSecond > 0) {
        summary << Tr::tr("This offer's fabric is calibrated at %1 GB/s.")
                       .arg(formatSignificant(node.fabric.measuredBusGbPerSecond, 3));
    }
    m_status->setTone(count == 0 && diagnosis.isJudged ? Tone::Good : Tone::Information);
    m_status->setText((summary + diagnosis.notes).join(' '));
    for (const NcclFinding& finding : diagnosis.findings) {
        QStringList lines{finding.title, finding.evidence, Tr::tr("Likely cause: %1").arg(finding.cause),
                          Tr::tr("Next check: %1").arg(finding.nextCheck)};
        lines.removeAll(QString());
        m_findings->addWidget(
            named(new Notice(Tone::Warning, lines.join('\n')), "diagnosis.finding", finding.title));
    }
    m_comparison->setTable(diagnosis.comparison);
    m_comparison->setVisible(!diagnosis.comparison.rows.empty());
}

void DiagnosisView::calibrate() {
    const int supply = m_supply->present(*m_document.evaluation());
    const Origin measured{Origin::Kind::Measured,
                          {m_logName, QDate::currentDate().toString(Qt::ISODate), Basis::Derived}};
    runOrShowError(this, Tr::tr("The change was not made."), [&] {
        m_document.edit(m_calibrate->text(), [&](Scenario& scenario) {
            setInput(scenario, inputAt(scenario, &FabricInputs::measuredBusGbPerSecond, supply),
                     measuredBusBandwidth(*m_log, nodeOf(scenario, scenario.supplies[supply].as<Hardware>())),
                     measured);
        });
    });
}

} // namespace waterline
