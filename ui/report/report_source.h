#pragma once

#include "core/analysis/evaluation.h"
#include "ui/report/report_history.h"

#include <QDate>

namespace waterline {

/// What a report is about.
struct ReportSource {
    EvaluationPtr evaluation;
    QDate date = QDate::currentDate();
    int revision = 0;        ///< in the library; 0 if it was never saved there
    bool isModified = false; ///< since that revision
    ReportHistory history;
};

} // namespace waterline
