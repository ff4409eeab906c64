#include "ui/window/commands.h"

#include "core/base/tr.h"
#include "core/inputs/own_plans.h"
#include "core/io/feeds/price_feed.h"
#include "core/io/scenario/scenario_file.h"
#include "core/store/scenario_store.h"
#include "ui/common/messages.h"
#include "ui/forms/number_field.h"
#include "ui/forms/quote_dialog.h"
#include "ui/history/report_history_source.h"
#include "ui/import/import_actions.h"
#include "ui/library/library_actions.h"
#include "ui/report/export_dialog.h"
#include "ui/window/file_choice.h"
#include "ui/window/preferences.h"
#include "ui/window/unsaved_changes.h"
#include "ui/wizard/wizard.h"

#include <QFile>

#include <algorithm>

namespace waterline {
namespace {

bool isHistoryFile(const QString& path) {
    return path.endsWith(".waterline", Qt::CaseInsensitive);
}

/// Usage and bills may be JSON too, so a scenario is known by its keys.
bool looksLikeScenario(const QString& path) {
    constexpr qint64 bytesLookedAt = 1 << 20;
    QFile file(path);
    if (!path.endsWith(".json", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray start = file.read(bytesLookedAt);
    return start.contains("\"workloads\"") || start.contains("\"supplies\"");
}

/// A library that cannot be read must not stand in the way of the report.
ReportHistory historyIfReadable(Library& library, const Document& document) {
    try {
        return reportHistoryOf(library, document.origin(), document.isModified());
    } catch (const Error&) {
        return {};
    }
}

} // namespace

Commands::Commands(QWidget& window) : m_window(window), m_draftKeeper(m_document, m_drafts) {
    takeLibraryPrices();
    connect(&m_reader, &JobRunner::failed, this, [this](const QString& message) {
        showError(&m_window, Tr::tr("The scenario was not opened."), message);
    });
    connect(&m_reader, &JobRunner::busyChanged, this,
            [this](bool busy) { busy ? m_window.setCursor(Qt::BusyCursor) : m_window.unsetCursor(); });
    connect(&m_draftKeeper, &DraftKeeper::failed, &m_document, &Document::failed);
    connect(&m_document, &Document::originChanged, this, [this] {
        if (m_document.origin().isSaved()) {
            rememberRecent({.id = m_document.origin().scenario});
        }
    });
}

bool Commands::mayLeaveScenario() {
    commitNumberFields(m_window);
    if (!m_document.isModified()) {
        return true;
    }
    const UnsavedAnswer answer = askAboutUnsavedChanges(&m_window, m_document.scenario().name);
    return answer == UnsavedAnswer::Discard || (answer == UnsavedAnswer::Save && save(SaveMode::Save));
}

bool Commands::close() {
    if (!mayLeaveScenario()) {
        return false;
    }
    m_reader.cancel();
    m_document.close();
    m_draftKeeper.discard();
    return true;
}

void Commands::open(const Scenario& scenario, RevisionRef origin, bool modified) {
    if (mayLeaveScenario()) {
        runOrShowError(&m_window, Tr::tr("The scenario was not opened."),
                       [&] { m_document.open(scenario, origin, modified); });
    }
}

void Commands::openFile(const QString& path) {
    if (isHistoryFile(path)) {
        if (const std::optional<RevisionRef> added = importHistoryFile(&m_window, m_library, path)) {
            openLatest(added->scenario);
        }
        return;
    }
    m_reader.start([path](Progress&) { return readScenarioFile(path); },
                   [this, path](const Scenario& scenario) {
                       rememberRecent({.path = path});
                       open(scenario, {}, false);
                   });
}

void Commands::openLatest(ScenarioId id) {
    // Asked first, since saving may add the very revision to open.
    if (mayLeaveScenario()) {
        runOrShowError(&m_window, Tr::tr("The scenario was not opened."), [&] {
            const RevisionRef latest = m_library.latest(id);
            m_document.open(loadScenario(m_library, latest), latest);
        });
    }
}

void Commands::openDropped(const QStringList& paths) {
    if (paths.size() == 1 && (looksLikeScenario(paths.first()) || isHistoryFile(paths.first()))) {
        openFile(paths.first());
    } else if (!paths.isEmpty() && std::ranges::all_of(paths, isPriceFeed)) {
        updatePrices(paths);
    } else {
        importData(paths);
    }
}

Wizard* Commands::startWizard(std::optional<Scenario> scenario, RevisionRef origin) {
    auto* wizard = new Wizard(m_library, std::move(scenario), &m_window);
    connect(wizard, &Wizard::stateChanged, this,
            [this, wizard, origin] { m_draftKeeper.keepWizard(withOrigin(origin, wizard->saveState())); });
    connect(wizard, &QDialog::finished, wizard, &QObject::deleteLater);
    // Queued, so that the wizard's draft outlasts the opening of its result.
    connect(wizard, &QDialog::finished, &m_draftKeeper, &DraftKeeper::discardWizard, Qt::QueuedConnection);
    wizard->open();
    return wizard;
}

void Commands::newScenario(const QByteArray& wizardDraft) {
    takeLibraryPrices();
    if (!mayLeaveScenario()) {
        return;
    }
    runOrShowError(&m_window, Tr::tr("The wizard could not start."), [&] {
        const auto [startedFrom, wizardState] = splitOrigin(wizardDraft);
        Wizard* wizard = startWizard({}, startedFrom);
        connect(wizard, &QDialog::accepted, this, [this, wizard, origin = startedFrom] {
            runOrShowError(&m_window, Tr::tr("The scenario was not opened."),
                           [&] { m_document.open(wizard->scenario(), origin, true); });
        });
        if (startedFrom.isSaved()) {
            wizard->setWindowTitle(Tr::tr("Edit inputs"));
        }
        if (!wizardState.isEmpty()) {
            wizard->restoreState(wizardState);
        }
    });
}

void Commands::editInputs() {
    commitNumberFields(m_window);
    runOrShowError(&m_window, Tr::tr("The wizard could not start."), [this] {
        Wizard* wizard = startWizard(m_document.entered(), m_document.origin());
        connect(wizard, &QDialog::accepted, this, [this, wizard] {
            runOrShowError(&m_window, Tr::tr("The change was not made."),
                           [&] { m_document.replace(Tr::tr("Edit inputs"), wizard->scenario()); });
        });
    });
}

void Commands::enterQuote(OfferKind kind) {
    auto* dialog = new QuoteDialog(
        blankQuote(kind, m_document.scenario().referenceGpu, m_document.scenario().currency), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Quote quote = dialog->quote();
        runOrShowError(&m_window, Tr::tr("The quote could not be kept in the library."),
                       [&] { quote.id = m_library.saveQuote(quote); });
        runOrShowError(&m_window, Tr::tr("The offer could not be adopted."), [&] {
            m_document.edit(Tr::tr("Enter a quote"),
                            [&](Scenario& scenario) { putQuoteInScenario(scenario, quote); });
        });
    });
    dialog->open();
}

void Commands::importData(const QStringList& paths) {
    takeLibraryPrices();
    commitNumberFields(m_window);
    runOrShowError(&m_window, Tr::tr("The file was not imported."), [&] {
        const std::optional<Scenario> imported = importUsage(
            &m_window, m_document.isOpen() ? std::optional(m_document.entered()) : std::nullopt, paths);
        if (imported && m_document.isOpen()) {
            m_document.replace(Tr::tr("Import"), *imported);
        } else if (imported) {
            m_document.open(*imported, {}, true);
        }
    });
}

bool Commands::save(SaveMode mode) {
    commitNumberFields(m_window);
    return endWhatIf(&m_window, m_document) && saveDocument(&m_window, m_library, m_document, mode);
}

void Commands::exportScenario() {
    commitNumberFields(m_window);
    if (!endWhatIf(&m_window, m_document)) {
        return;
    }
    chooseScenarioToWrite(&m_window, m_document.scenario().name, [this](const QString& path) {
        runOrShowError(&m_window, Tr::tr("The scenario was not exported."), [&] {
            writeScenarioFile(path, m_document.finalEvaluation()->scenario);
            rememberRecent({.path = path});
            if (!m_document.origin().isSaved()) {
                m_document.markSaved({});
            }
        });
    });
}

void Commands::exportHistory() {
    commitNumberFields(m_window);
    if (!m_document.isModified() ||
        confirm(&m_window, Tr::tr("Export the history without your unsaved changes?"),
                Tr::tr("Only saved revisions are exported. To include the changes, cancel and save first."),
                Tr::tr("Export"))) {
        exportHistoryFile(&m_window, m_library, m_document.origin().scenario);
    }
}

void Commands::exportReport() {
    commitNumberFields(m_window);
    if (!endWhatIf(&m_window, m_document)) {
        return;
    }
    runOrShowError(&m_window, Tr::tr("The report could not be made."), [this] {
        showExportDialog(&m_window, ReportSource{.evaluation = m_document.finalEvaluation(),
                                                 .revision = m_document.origin().number,
                                                 .isModified = m_document.isModified(),
                                                 .history = historyIfReadable(m_library, m_document)});
    });
}

} // namespace waterline
