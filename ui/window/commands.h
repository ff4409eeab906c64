#pragma once

#include "core/store/drafts.h"
#include "ui/common/job_runner.h"
#include "ui/document/document.h"
#include "ui/library/draft_keeper.h"
#include "ui/library/saving.h"

namespace waterline {

class Wizard;

/// What the File menu and the start page do. None of these throws: failures are shown, and unsaved changes
/// are asked about before anything replaces them.
class Commands : public QObject {
public:
    explicit Commands(QWidget& window);

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Library& library() { return m_library; }
    [[nodiscard]] Drafts& drafts() { return m_drafts; }

    /// `wizardDraft` is that of a wizard which a crash cut short.
    void newScenario(const QByteArray& wizardDraft = {});
    void editInputs();
    /// Keeps it in the library, and puts it in the scenario.
    void enterQuote(OfferKind kind);
    void open(const Scenario& scenario, RevisionRef origin, bool modified);
    /// A scenario file, or a colleague's history.
    void openFile(const QString& path);
    void openLatest(ScenarioId id);
    /// A scenario, a history or data to import, told apart by name and content.
    void openDropped(const QStringList& paths);
    /// Into the open scenario, or else into a new one. Without paths it asks for them.
    void importData(const QStringList& paths = {});
    /// Reads price feeds. Without paths it says where to get them.
    void updatePrices(const QStringList& paths = {});
    bool save(SaveMode mode);
    void exportScenario();
    void exportHistory();
    void exportReport();
    /// False if the user chose to keep working.
    bool close();

private:
    [[nodiscard]] bool mayLeaveScenario();
    /// Makes the library's prices those that scenarios get from now on.
    void takeLibraryPrices();
    Wizard* startWizard(std::optional<Scenario> scenario, RevisionRef origin);

    QWidget& m_window;
    Library m_library;
    Drafts m_drafts;
    Document m_document;
    DraftKeeper m_draftKeeper;
    JobRunner m_reader;
};

} // namespace waterline
