#include "ui/import/import_dialog.h"

#include "core/base/tr.h"
#include "core/io/import/import_tables.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/number_field.h"
#include "ui/import/choose_files_page.h"
#include "ui/import/findings_tabs.h"
#include "ui/import/import_actions.h"
#include "ui/import/reading_form.h"
#include "ui/import/workload_form.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QProgressBar>
#include <QScreen>
#include <QStackedWidget>

namespace waterline {
namespace {

constexpr int progressSteps = 1000;

QString namesOfFiles(const QStringList& paths) {
    const QString first = QFileInfo(paths.front()).fileName().left(80);
    return paths.size() == 1
               ? first
               : Tr::tr("%1 and %n more file(s)", nullptr, static_cast<int>(paths.size()) - 1).arg(first);
}

QWidget* sideColumn(QWidget* form) {
    // Or one long word from the file would push every line past the edge.
    form->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QScrollArea* area = scrollable(form);
    area->setFixedWidth(form->fontMetrics().height() * 17);
    return area;
}

} // namespace

ImportDialog::ImportDialog(ImportPurpose purpose, std::optional<Scenario> scenario, QWidget* parent)
    : QDialog(parent), m_purpose(purpose), m_scenario(std::move(scenario)), m_title(titleLabel()),
      m_subtitle(mutedLabel()), m_pages(new QStackedWidget), m_notice(new Notice),
      m_readingForm(new ReadingForm), m_findings(new FindingsTabs),
      m_workloadForm(new WorkloadForm(m_scenario)) {
    const QString title =
        purpose == ImportPurpose::Usage ? Tr::tr("Import usage or a bill") : Tr::tr("Import a price list");
    named(this, "importDialog", title)->setWindowTitle(title);
    setAcceptDrops(true);
    m_title->setObjectName("importTitle");
    m_title->setText(title);
    m_notice->setObjectName("importNotice");

    auto* choose = new ChooseFilesPage(purpose);
    m_pages->addWidget(choose);
    m_pages->addWidget(makeReviewPage());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    layout->setSpacing(spacing::medium);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeFooter());
    m_subtitle->hide();

    connect(choose, &ChooseFilesPage::chooseRequested, this, &ImportDialog::chooseFiles);
    connect(choose, &ChooseFilesPage::folderRequested, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, windowTitle());
        read(folder.isEmpty() ? QStringList() : QStringList(folder));
    });
    connect(m_readingForm, &ReadingForm::corrected, this,
            [this](const ImportOptions& options) { startReading(m_paths, options, false); });
    connect(m_workloadForm, &WorkloadForm::changed, this, [this] {
        m_findings->showChoices(m_workloadForm->choices());
        updateButtons();
    });
    connect(&m_runner, &JobRunner::busyChanged, this, &ImportDialog::updateButtons);
    connect(&m_runner, &JobRunner::progressed, this,
            [this](double share) { m_progress->setValue(static_cast<int>(share * progressSteps)); });
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& message) {
        showError(this, Tr::tr("The files could not be read."), message);
    });
    updateButtons();
    choose->setFocus();
    resize(QSize(1240, 780).boundedTo(screen()->availableSize() - QSize(40, 50)));
}

QWidget* ImportDialog::makeReviewPage() {
    auto* middle = new QVBoxLayout;
    middle->setSpacing(spacing::medium);
    middle->addWidget(m_notice);
    middle->addWidget(m_findings, 1);
    m_readingSide = sideColumn(m_readingForm);
    m_workloadSide = sideColumn(m_workloadForm);

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(spacing::large);
    row->addWidget(m_readingSide);
    row->addLayout(middle, 1);
    row->addWidget(m_workloadSide);
    return page;
}

QLayout* ImportDialog::makeFooter() {
    const QString action = m_purpose == ImportPurpose::PriceList
                               ? Tr::tr("Add offers")
                               : (m_scenario ? Tr::tr("Use in the scenario") : Tr::tr("Start a scenario"));
    m_accept = makePrimary(makeButton(action, "acceptImport"));
    m_otherFiles = makeButton(Tr::tr("Choose other files…"), "otherFiles");
    m_stop = makeButton(Tr::tr("Stop"), "stopReading");
    m_progress = named(new QProgressBar, "importProgress", Tr::tr("Progress of the reading"));
    m_progress->setRange(0, progressSteps);
    m_hindrance = mutedLabel();
    m_hindrance->setObjectName("importHindrance");
    m_hindrance->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), "cancelImport");
    connect(m_accept, &QPushButton::clicked, this, &ImportDialog::accept);
    connect(m_otherFiles, &QPushButton::clicked, this, &ImportDialog::chooseFiles);
    connect(m_stop, &QPushButton::clicked, this, &ImportDialog::stopReading);
    connect(cancel, &QPushButton::clicked, this, &ImportDialog::reject);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_otherFiles);
    footer->addWidget(m_progress, 1);
    footer->addWidget(m_stop);
    footer->addWidget(m_hindrance, 1);
    footer->addWidget(cancel);
    footer->addWidget(m_accept);
    return footer;
}

void ImportDialog::chooseFiles() {
    const QString filter = Tr::tr("All files") + " (*);;" + Tr::tr("Tables and archives") +
                           " (*.csv *.tsv *.psv *.txt *.log *.json *.jsonl *.ndjson *.xlsx *.gz *.zip *.tar "
                           "*.tgz *.bz2 *.xz *.zst *.7z)";
    read(QFileDialog::getOpenFileNames(
        this, windowTitle(), m_paths.isEmpty() ? QString() : QFileInfo(m_paths.front()).path(), filter));
}

void ImportDialog::read(const QStringList& paths) {
    if (!paths.isEmpty()) {
        startReading(paths,
                     {.format = m_purpose == ImportPurpose::PriceList ? std::optional(ImportFormat::PriceList)
                                                                      : std::nullopt},
                     true);
    }
}

void ImportDialog::startReading(const QStringList& paths, const ImportOptions& options, bool areNewFiles) {
    m_progress->setValue(0);
    const bool recalls = areNewFiles && m_purpose == ImportPurpose::Usage;
    m_runner.start([=](Progress& progress) { return readForReview(paths, options, recalls, progress); },
                   [this, paths](const ImportReading& reading) {
                       m_paths = paths;
                       showReading(reading);
                   });
}

void ImportDialog::stopReading() {
    m_runner.cancel();
    if (!m_paths.isEmpty()) {
        m_readingForm->showReading(m_reading); // takes back the correction that was being tried
    }
    updateButtons();
}

void ImportDialog::showReading(const ImportReading& reading) {
    m_reading = reading;
    const ImportResult* result = reading.result.get();
    const bool isUsage = result != nullptr && result->kind() != ImportKind::Offers;
    QString subtitle = namesOfFiles(m_paths);
    if (isUsage && result->hours.size() > 0) {
        subtitle +=
            " · " + Tr::tr("%1 to %2").arg(hourLabel(*result, 0), hourLabel(*result, result->hours.size()));
    }
    m_title->setText(reading.preview.format ? formatInfo(*reading.preview.format).label : windowTitle());
    m_subtitle->setText(subtitle);
    m_subtitle->show();
    m_pages->setCurrentIndex(1);
    showNotice();
    m_findings->showReading(reading);
    m_workloadSide->setVisible(isUsage);
    if (isUsage) {
        m_workloadForm->showResult(reading);
        m_findings->showChoices(m_workloadForm->choices());
    }
    m_readingSide->setVisible(reading.preview.format || !reading.preview.headers.isEmpty());
    m_readingForm->showReading(reading);
    updateButtons();
}

void ImportDialog::showNotice() {
    if (!m_reading.result) {
        m_notice->setTone(m_reading.question ? Tone::Information : Tone::Error);
        m_notice->setText(m_reading.problem.left(1000));
        return;
    }
    const QStringList& warnings = m_reading.result->warnings;
    const int others = static_cast<int>(warnings.size()) - 1;
    m_notice->setTone(Tone::Warning);
    m_notice->setText(
        warnings.value(0) +
        (others > 0 ? ' ' + Tr::tr("There are %n more warning(s).", nullptr, others) : QString()));
}

QString ImportDialog::whyNotAcceptable() const {
    if (!m_reading.result || m_purpose == ImportPurpose::PriceList) {
        return {};
    }
    return m_reading.result->offers.empty() ? whyNoWorkload(*m_reading.result, m_workloadForm->choices())
                                            : Tr::tr("This is a price list. Import it in the Offers tab.");
}

void ImportDialog::updateButtons() {
    const bool isBusy = isReading();
    m_progress->setVisible(isBusy);
    m_stop->setVisible(isBusy);
    m_otherFiles->setVisible(!m_paths.isEmpty());
    m_accept->setVisible(!m_paths.isEmpty());
    m_hindrance->setText(isBusy ? QString() : whyNotAcceptable());
    m_accept->setEnabled(!isBusy && m_reading.result && m_hindrance->text().isEmpty());
}

std::vector<Offer> ImportDialog::offers() const {
    return m_reading.result ? m_reading.result->offers : std::vector<Offer>();
}

void ImportDialog::accept() {
    if (!commitNumberFields(*this) || !m_accept->isEnabled()) {
        return;
    }
    if (m_purpose == ImportPurpose::Usage) {
        const auto adopt = [&] {
            m_scenario = withImport(m_scenario, *m_reading.result, m_workloadForm->choices());
        };
        if (!runOrShowError(this, Tr::tr("The import could not be used."), adopt)) {
            return;
        }
        rememberMapping(m_reading.preview.headers, m_reading.options);
    }
    QDialog::accept();
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ImportDialog::dropEvent(QDropEvent* event) {
    read(droppedPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ImportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a field answers that field; it must not end the review.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || qobject_cast<QPushButton*>(focusWidget()) != nullptr) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace waterline
