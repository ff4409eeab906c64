#include "ui/history/review_dialog.h"

#include "core/base/tr.h"
#include "core/history/saved_results.h"
#include "core/inputs/editing.h"
#include "core/io/import/import_adoption.h"
#include "core/io/import/importer.h"
#include "core/store/actuals_file.h"
#include "core/store/scenario_store.h"
#include "core/wording/review_text.h"
#include "core/wording/variance_tables.h"
#include "ui/common/job_runner.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/waiting.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_dialog.h"
#include "ui/import/import_actions.h"

#include <QDateEdit>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QPushButton>
#include <QScreen>
#include <ranges>

namespace waterline {
namespace {

struct Reading {
    Observed observed;
    QStringList warnings;
};

/// A bill or a table of months gives spend and hours. Anything else is a usage log.
Reading readForReview(const QStringList& paths, const Scenario& scenario, Progress& progress) {
    Reading reading;
    QStringList logs;
    for (const QString& path : paths) {
        try {
            const ImportedMonths bill = readActualsFile(path, scenario.currency, progress);
            reading.observed.months.insert(reading.observed.months.end(), bill.months.begin(),
                                           bill.months.end());
            reading.warnings << bill.warnings;
        } catch (const InputError&) {
            if (importFiles({path}, {}, &progress).bill) {
                throw;
            }
            logs << path;
        }
    }
    if (!logs.isEmpty()) {
        const ImportResult log = importFiles(logs, {}, &progress);
        const Gpu* gpu = scenario.catalog->findGpu(log.gpuModel);
        const Workload workload =
            withImport(scenario, log,
                       {.name = freeWorkloadName(scenario, "log"), .gpu = gpu ? gpu->name : QString()})
                .workloads.back();
        if (!workload.is<MeasuredUse>()) {
            throw InputError(
                Tr::tr("A review needs a log of GPUs by the hour, a bill, or a table of months."));
        }
        reading.observed.usage = workload.as<MeasuredUse>();
        for (double& gpus : reading.observed.usage->hourlyGpus) {
            gpus *= workload.demandFactor;
        }
        reading.warnings << log.warnings;
    }
    return reading;
}

/// By month; a later one replaces an earlier.
std::vector<MonthFigures> merged(const std::vector<MonthFigures>& earlier,
                                 const std::vector<MonthFigures>& later) {
    std::map<QDate, MonthFigures> byMonth;
    for (const auto* months : {&earlier, &later}) {
        for (const MonthFigures& figures : *months) {
            byMonth[figures.month] = figures;
        }
    }
    const auto all = byMonth | std::views::values;
    return {all.begin(), all.end()};
}

class ReviewDialog : public FormDialog {
public:
    ReviewDialog(QWidget* parent, Library& library, Document& document)
        : FormDialog(parent, "reviewDialog", Tr::tr("Quarterly review"), Tr::tr("Plan the next order")),
          m_library(library), m_document(document), m_id(document.origin().scenario),
          m_decision(library.decision(m_id).value()),
          m_decided(evaluateAsSaved(loadScenario(library, {m_id, m_decision.revision}),
                                    library.revision({m_id, m_decision.revision}).results)),
          m_known(library.actuals(m_id)),
          m_start(named(new QDateEdit, "reviewStart", Tr::tr("Plan anew from"))),
          m_finding(named(new Notice, "reviewFinding", Tr::tr("Plan against actual"))),
          m_table(new TableView("reviewTable")) {
        setAcceptDrops(true);
        addNote(Tr::tr("Drop the usage log and the bills since the decision here, or a table with the "
                       "columns month, gpu_hours and spend. What you signed stays as it is, assumed prices "
                       "follow today's catalogue, and the result is saved as a new revision."));
        QPushButton* choose = makeButton(Tr::tr("Add usage or a bill…"), "reviewFiles");
        addField(Tr::tr("Files"), choose);
        m_start->setDisplayFormat("yyyy-MM");
        addField({}, m_files);
        m_files->hide();
        addField(Tr::tr("Plan anew from"), m_start);
        addWide(m_finding);
        m_table->setScrolls(true);
        m_table->setMinimumHeight(fontMetrics().height() * 12);
        addWide(m_table);
        setMinimumWidth(std::min(fontMetrics().averageCharWidth() * 136, screen()->availableSize().width()));
        connect(choose, &QPushButton::clicked, this, [this] {
            auto* chooser = new QFileDialog(this, Tr::tr("Add usage or a bill…"));
            chooser->setObjectName("reviewFileDialog");
            chooser->setAttribute(Qt::WA_DeleteOnClose);
            chooser->setFileMode(QFileDialog::ExistingFiles);
            connect(chooser, &QFileDialog::filesSelected, this, &ReviewDialog::add);
            chooser->open();
        });
        connect(&m_reader, &JobRunner::failed, this, [this](const QString& message) {
            showProblem(message);
            setReady(true);
        });
        present();
    }

    void finish() {
        const Observed observed{merged(m_known, m_reading.observed.months), m_reading.observed.usage};
        const Scenario scenario =
            reviewedScenario(*m_decided, m_decision, m_document.entered(), observed, m_start->date());
        EvaluationPtr evaluation;
        waitFor(Tr::tr("Working out the plans…"), [&](Progress& progress) {
            evaluation = evaluate(scenario, &progress);
            std::ignore = evaluation->breakEvenAllAlike(0, &progress);
        });
        if (!m_reading.observed.months.empty()) {
            m_library.setActuals(m_id, merged({}, m_reading.observed.months));
        }
        m_document.open(scenario, saveScenario(m_library, m_id, scenario.name, *evaluation,
                                               Tr::tr("Review for %1").arg(formatMonth(m_start->date()))));
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(!droppedPaths(*event->mimeData()).isEmpty());
    }

    void dropEvent(QDropEvent* event) override { add(droppedPaths(*event->mimeData())); }

private:
    void add(const QStringList& more) {
        QStringList paths = m_paths + more;
        paths.removeDuplicates();
        setReady(false);
        m_reader.start([paths, decided = m_decided](
                           Progress& progress) { return readForReview(paths, decided->scenario, progress); },
                       [this, paths](Reading reading) {
                           m_paths = paths;
                           QStringList names;
                           for (const QString& path : paths) {
                               names << shortened(QFileInfo(path).fileName());
                           }
                           m_files->setText(names.join(", "));
                           m_files->show();
                           m_reading = std::move(reading);
                           showProblem({});
                           setReady(true);
                           present();
                       });
    }

    void present() {
        const std::vector<MonthFigures> billed = merged(m_known, m_reading.observed.months);
        const std::vector<MonthFigures> all = merged(
            m_reading.observed.usage ? monthsOfUsage(*m_reading.observed.usage) : std::vector<MonthFigures>(),
            billed);
        Table table = varianceTable(m_decision, billed.empty() ? all : billed, m_decided->scenario.currency);
        if (billed.empty()) {
            // A log has hours, but no spend.
            constexpr int hourColumns = 3;
            table.headers = table.headers.mid(0, hourColumns);
            table.note.clear();
            for (TableRow& row : table.rows) {
                row.cells.resize(hourColumns);
            }
        }
        m_table->setTable(std::move(table));
        Progress progress;
        QStringList findings{describeTriggerCheck(*m_decided, m_decision, all)};
        if (!billed.empty()) {
            const WalkAwayCheck check =
                checkWalkAways(*m_decided, m_decision, billed, m_document.entered(), progress);
            findings << describeVariance(variancesOf(m_decision, billed), m_decided->scenario.currency)
                     << summarizeCheck(check) << describeCrossings(*m_decided, check);
        }
        m_finding->setText(
            all.empty()
                ? Tr::tr("No month has been observed yet, so demand is taken to have gone as forecast.")
                : (findings + m_reading.warnings).join(' ').trimmed());
        m_start->setDate(std::max({Timeline::comingMonth(), m_decision.plan.front().month.addMonths(1),
                                   all.empty() ? QDate() : all.back().month.addMonths(1)}));
    }

    Library& m_library;
    Document& m_document;
    ScenarioId m_id;
    Decision m_decision;
    EvaluationPtr m_decided;
    std::vector<MonthFigures> m_known;
    QStringList m_paths;
    QLabel* m_files = mutedLabel();
    Reading m_reading;
    QDateEdit* m_start;
    Notice* m_finding;
    TableView* m_table;
    JobRunner m_reader;
};

} // namespace

bool runReview(QWidget* parent, Library& library, Document& document) {
    ReviewDialog dialog(parent, library, document);
    return dialog.run([&dialog] { dialog.finish(); });
}

} // namespace waterline
