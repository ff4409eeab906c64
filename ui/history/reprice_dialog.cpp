#include "ui/history/reprice_dialog.h"

#include "core/base/tr.h"
#include "core/catalog/catalog_file.h"
#include "core/history/saved_results.h"
#include "core/store/scenario_store.h"
#include "core/wording/change_tables.h"
#include "core/wording/difference_tables.h"
#include "ui/common/job_runner.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/table_view.h"
#include "ui/common/widgets.h"
#include "ui/history/newer_revision.h"
#include "ui/history/page_parts.h"
#include "ui/history/waterfall_view.h"

namespace waterline {
namespace {

class RepriceDialog : public QDialog {
public:
    RepriceDialog(QWidget* parent, Library& library, Document& document, const Scenario& before)
        : QDialog(parent), m_library(library), m_document(document) {
        QVBoxLayout* column =
            setUpLargeDialog(*this, "repriceDialog", Tr::tr("Reprice with today’s catalogue"));
        column->addWidget(titleLabel(windowTitle()));
        column->addWidget(m_finding);
        column->addWidget(scrollingColumn({onCard(m_costs), onCard(m_inputs), onCard(m_waterfall)}), 1);
        column->addLayout(makeButtonRow());

        auto* runner = new JobRunner(this);
        connect(runner, &JobRunner::failed, this, [this](const QString& message) {
            m_finding->setTone(Tone::Error);
            m_finding->setText(message);
        });
        runner->start(
            [before](Progress& progress) {
                return std::make_shared<const ScenarioChange>(before, repriced(before), progress);
            },
            [this](const std::shared_ptr<const ScenarioChange>& change) { present(change); });
    }

private:
    QLayout* makeButtonRow() {
        QString note =
            Tr::tr("Assumed values take those of the catalogue of %1. What you entered or measured stays.")
                .arg(currentCatalog()->version);
        if (m_document.isModified()) {
            note += ' ' + Tr::tr("Your unsaved changes are saved with it.");
        }
        QPushButton* cancel = makeButton(Tr::tr("Cancel"), "cancelRepricing");
        m_save->setEnabled(false);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_save, &QPushButton::clicked, this, &RepriceDialog::save);
        auto* row = new QHBoxLayout;
        row->addWidget(mutedLabel(note), 1);
        row->addWidget(m_save);
        row->addWidget(cancel);
        return row;
    }

    void present(const std::shared_ptr<const ScenarioChange>& change) {
        m_change = change;
        m_finding->setText(describeRecommendationChange(*change));
        m_costs->setTable(costChangeTable(*change));
        m_inputs->setTable(differencesTable(change->differences()));
        m_waterfall->explain(change, change->mainOptionId());
        m_save->setEnabled(true);
    }

    void save() {
        runOrShowError(this, Tr::tr("The scenario could not be saved."), [this] {
            const Evaluation& after = *m_change->after();
            const QString name =
                after.scenario.name.trimmed().isEmpty() ? Tr::tr("New scenario") : after.scenario.name;
            const RevisionRef saved =
                saveOrAsk(this, m_library, m_document.origin(), name, after,
                          Tr::tr("Repriced with the catalogue of %1").arg(currentCatalog()->version));
            m_document.open(loadScenario(m_library, saved), saved);
            accept();
        });
    }

    Library& m_library;
    Document& m_document;
    std::shared_ptr<const ScenarioChange> m_change;
    Notice* m_finding =
        named(new Notice(Tone::Information, Tr::tr("Comparing…")), "repriceFinding", Tr::tr("Result"));
    TableView* m_costs = new TableView("repricedCosts");
    TableView* m_inputs = new TableView("repricedInputs");
    WaterfallView* m_waterfall = new WaterfallView;
    QPushButton* m_save = makePrimary(makeButton(Tr::tr("Save as a new revision"), "saveRepriced"));
};

} // namespace

QDialog* showRepricing(QWidget* parent, Library& library, Document& document) {
    const Scenario before = document.finalEvaluation()->scenario;
    const Scenario after = repriced(before);
    if (differencesBetween(before, after).empty()) {
        showInformation(parent, Tr::tr("There is nothing to reprice."),
                        Tr::tr("Every assumed value already agrees with the catalogue of %1. Values that you "
                               "entered or measured are never repriced.")
                            .arg(currentCatalog()->version));
        return nullptr;
    }
    auto* dialog = new RepriceDialog(parent, library, document, before);
    dialog->open();
    return dialog;
}

} // namespace waterline
