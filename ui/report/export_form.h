#pragma once

#include "ui/report/report.h"
#include "ui/report/report_settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace waterline {

class Notice;

/// The choices of the export dialog. Paper, company, author and logo are remembered for the next time.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(QWidget* parent = nullptr);

    /// Lists the report's sections. Call it once.
    void offerSections(const Report& report);
    /// The report with only the chosen sections.
    [[nodiscard]] Report chosenFrom(Report report) const;
    [[nodiscard]] ReportSettings settings() const;
    /// Why the choices cannot be exported; empty if they can.
    [[nodiscard]] QString problem() const;
    void remember() const;

signals:
    void changed();

private:
    [[nodiscard]] QLayout* logoRow();
    [[nodiscard]] bool wantsBrief() const;
    void chooseLogo();
    void setLogo(const QString& path);

    QComboBox* m_length;
    QComboBox* m_paper;
    QLineEdit* m_company;
    QLineEdit* m_author;
    QPlainTextEdit* m_comment;
    QPushButton* m_removeLogo;
    Notice* m_logoError;
    QWidget* m_sections;
    QList<QCheckBox*> m_sectionBoxes;
    QString m_logoPath;
    QImage m_logo;
};

} // namespace waterline
