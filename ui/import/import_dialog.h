#pragma once

#include "core/scenario/scenario.h"
#include "ui/common/job_runner.h"
#include "ui/import/import_reading.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QStackedWidget;

namespace waterline {

class FindingsTabs;
class Notice;
class ReadingForm;
class WorkloadForm;

/// Takes files, reads them off the GUI thread, and shows what they hold before anything changes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(ImportPurpose purpose, std::optional<Scenario> scenario, QWidget* parent = nullptr);

    /// Starts over with these files. Does nothing without any.
    void read(const QStringList& paths);
    [[nodiscard]] bool isReading() const { return m_runner.isBusy(); }

    /// As it was given until the dialog is accepted; then with the import in it.
    [[nodiscard]] const std::optional<Scenario>& scenario() const { return m_scenario; }
    [[nodiscard]] std::vector<Offer> offers() const;

    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeReviewPage();
    QLayout* makeFooter();
    void chooseFiles();
    void startReading(const QStringList& paths, const ImportOptions& options, bool areNewFiles);
    void stopReading();
    void showReading(const ImportReading& reading);
    void showNotice();
    void updateButtons();
    [[nodiscard]] QString whyNotAcceptable() const;

    ImportPurpose m_purpose;
    std::optional<Scenario> m_scenario;
    QStringList m_paths;
    ImportReading m_reading;
    QLabel* m_title;
    QLabel* m_subtitle;
    QStackedWidget* m_pages;
    Notice* m_notice;
    ReadingForm* m_readingForm;
    FindingsTabs* m_findings;
    WorkloadForm* m_workloadForm;
    QWidget* m_readingSide = nullptr;
    QWidget* m_workloadSide = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_otherFiles = nullptr;
    QLabel* m_hindrance = nullptr;
    QPushButton* m_accept = nullptr;
    JobRunner m_runner;
};

} // namespace waterline
