#include "ui/report/export_dialog.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/io/export/ledger_csv.h"
#include "core/io/export/workbook.h"
#include "ui/common/job_runner.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/report/export_form.h"
#include "ui/report/full_report.h"
#include "ui/report/page_preview.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>

namespace waterline {
namespace {

QString suggestedPath(QString title, const QString& suffix) {
    title.replace(QRegularExpression(R"([<>:"/\\|?*\s]+)"), " ");
    const QString stem = title.left(60).trimmed();
    return QDir(QSettings().value("report/folder").toString())
        .filePath((stem.isEmpty() ? "Waterline" : stem) + '.' + suffix);
}

class ExportDialog : public QDialog {
public:
    explicit ExportDialog(QWidget* parent) : QDialog(parent) {
        setObjectName("exportDialog");
        setWindowTitle(Tr::tr("Export"));
        setAttribute(Qt::WA_DeleteOnClose);
        layOut();
        m_typingPause.setSingleShot(true);
        m_typingPause.setInterval(150);
        connect(&m_typingPause, &QTimer::timeout, this, &ExportDialog::refresh);
        connect(m_form, &ExportForm::changed, &m_typingPause, qOverload<>(&QTimer::start));
        connect(this, &QDialog::finished, m_form, &ExportForm::remember);
        connect(m_savePdf, &QPushButton::clicked, this, &ExportDialog::savePdf);
        connect(m_print, &QPushButton::clicked, this, &ExportDialog::print);
        connect(&m_composer, &JobRunner::failed, this,
                [this](const QString& message) { say(Tone::Error, message); });
        connect(&m_writer, &JobRunner::busyChanged, m_buttons, &QWidget::setDisabled);
        connect(&m_writer, &JobRunner::failed, this, [this](const QString& message) {
            say(Tone::Error, {});
            showError(this, Tr::tr("The file was not saved."), message);
        });
    }

    void compose(const ReportSource& source) {
        m_report.title = source.evaluation->scenario.name;
        offerFile("saveWorkbook", Tr::tr("Save workbook…"), Tr::tr("Excel workbook"), "xlsx",
                  [source] { return workbookBytes(*source.evaluation, source.date, revisionText(source)); });
        offerFile("saveLedger", Tr::tr("Save ledger as CSV…"), Tr::tr("CSV file"), "csv",
                  [source] { return ledgerCsv(*source.evaluation); });
        say(Tone::Information, Tr::tr("Preparing the report…"));
        m_composer.start(
            [source](Progress& progress) {
                return composeReport(source, reportSectionKeys() + boardPaperKeys(), progress);
            },
            [this](const Report& report) { setReport(report); });
    }

    void setReport(const Report& report) {
        m_report = report;
        m_form->offerSections(report);
        m_isComposed = true;
        refresh();
    }

    void reject() override {
        if (!m_writer.isBusy()) {
            QDialog::reject();
        }
    }

private:
    void layOut() {
        QScrollArea* choices = scrollable(m_form);
        choices->setFixedWidth(26 * fontMetrics().averageCharWidth() + 170);
        auto* middle = new QHBoxLayout;
        middle->addWidget(choices);
        middle->addWidget(m_preview, 1);
        QPushButton* close = makeButton(Tr::tr("Close"), "close");
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        m_savePdf->setDefault(true);
        m_savePdf->setEnabled(false);
        m_print->setEnabled(false);
        m_status->setObjectName("exportStatus");
        m_pageCount->setObjectName("pageCount");
        m_pageCount->setWordWrap(false);
        m_buttonRow->setContentsMargins({});
        m_buttonRow->addStretch();
        for (QWidget* widget : std::initializer_list<QWidget*>{m_pageCount, close, m_print, m_savePdf}) {
            m_buttonRow->addWidget(widget);
        }
        auto* column = new QVBoxLayout(this);
        column->setSpacing(spacing::large);
        column->addLayout(middle, 1);
        column->addWidget(m_status);
        column->addWidget(m_buttons);
        resize(QSize(1140, 860).boundedTo(screen()->availableSize() - QSize(60, 70)));
    }

    void say(Tone tone, const QString& text) {
        m_status->setTone(tone);
        m_status->setText(text);
    }

    void refresh() {
        m_typingPause.stop();
        if (!m_isComposed) {
            return;
        }
        m_preview->setPages(std::make_shared<PagedReport>(m_form->chosenFrom(m_report), m_form->settings()));
        m_pageCount->setText(Tr::tr("%n page(s)", nullptr, m_preview->pages()->pageCount()));
        const QString problem = m_form->problem();
        say(Tone::Warning, problem);
        m_savePdf->setEnabled(problem.isEmpty());
        m_print->setEnabled(problem.isEmpty());
    }

    /// The pages with the latest choices; null if those cannot be exported.
    std::shared_ptr<const PagedReport> currentPages() {
        if (m_typingPause.isActive()) {
            refresh();
        }
        return m_form->problem().isEmpty() ? m_preview->pages() : nullptr;
    }

    void askForPath(const QString& kind, const QString& suffix,
                    const std::function<void(const QString&)>& save) {
        auto* dialog = new QFileDialog(this, windowTitle(), suggestedPath(m_report.title, suffix),
                                       QString("%1 (*.%2)").arg(kind, suffix));
        dialog->setObjectName("exportFileDialog");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(suffix);
        connect(dialog, &QFileDialog::fileSelected, this, save);
        dialog->open();
    }

    /// `bytes` is called off the GUI thread.
    void write(const QString& path, const std::function<QByteArray()>& bytes) {
        say(Tone::Information, Tr::tr("Saving…"));
        m_writer.start(
            [path, bytes](Progress&) {
                writeExport(path, bytes());
                return path;
            },
            [this](const QString& saved) {
                QSettings().setValue("report/folder", QFileInfo(saved).absolutePath());
                say(Tone::Good, Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(saved)));
            });
    }

    void offerFile(const QString& objectName, const QString& text, const QString& kind, const QString& suffix,
                   const std::function<QByteArray()>& bytes) {
        QPushButton* button = makeButton(text, objectName);
        m_buttonRow->insertWidget(m_buttonRow->indexOf(m_pageCount) - 1, button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            askForPath(kind, suffix, [=, this](const QString& path) { write(path, bytes); });
        });
    }

    void savePdf() {
        if (const auto pages = currentPages()) {
            askForPath(Tr::tr("PDF document"), "pdf", [pages, this](const QString& path) {
                write(path, [pdf = pages->pdf()] { return pdf; });
            });
        }
    }

    void print() {
        const auto pages = currentPages();
        if (!pages) {
            return;
        }
        QPrinter printer(QPrinter::HighResolution);
        printer.setPageSize(pageSizeOf(m_form->settings().paper));
        QPrintDialog dialog(&printer, this);
        dialog.setObjectName("printDialog");
        dialog.setMinMax(1, pages->pageCount());
        if (dialog.exec() == QDialog::Accepted &&
            runOrShowError(this, Tr::tr("The report was not printed."), [&] { pages->print(printer); })) {
            say(Tone::Good, Tr::tr("The report was sent to the printer."));
        }
    }

    ExportForm* m_form = new ExportForm;
    PagePreview* m_preview = new PagePreview;
    Notice* m_status = new Notice;
    QLabel* m_pageCount = mutedLabel();
    QWidget* m_buttons = new QWidget;
    QHBoxLayout* m_buttonRow = new QHBoxLayout(m_buttons);
    QPushButton* m_print = makeButton(Tr::tr("Print…"), "print");
    QPushButton* m_savePdf = makePrimary(makeButton(Tr::tr("Save PDF…"), "savePdf"));
    Report m_report;
    bool m_isComposed = false;
    QTimer m_typingPause;
    JobRunner m_composer;
    JobRunner m_writer;
};

} // namespace

QDialog* showExportDialog(QWidget* parent, const ReportSource& source) {
    auto* dialog = new ExportDialog(parent);
    dialog->compose(source);
    dialog->open();
    return dialog;
}

QDialog* showExportDialog(QWidget* parent, const Report& report) {
    auto* dialog = new ExportDialog(parent);
    dialog->setReport(report);
    dialog->open();
    return dialog;
}

} // namespace waterline
