#pragma once

#include "ui/report/report.h"
#include "ui/report/report_source.h"

#include <QDialog>

namespace waterline {

/// Opens the dialog named "exportDialog": a preview, the choices, and buttons to print and to save as PDF,
/// workbook or CSV. Returns at once; the dialog deletes itself when it closes.
QDialog* showExportDialog(QWidget* parent, const ReportSource& source);

/// The same for a finished paper, such as a comparison of revisions: PDF and printing only.
QDialog* showExportDialog(QWidget* parent, const Report& report);

} // namespace waterline
