#pragma once

#include "core/store/library.h"

#include <QWidget>

// Each of these asks, changes the library, and returns whether it did.
namespace waterline {

/// Which option of the revision was chosen, and when its plan starts.
bool askForDecision(QWidget* parent, Library& library, RevisionRef revision);

/// One month's usage and spend. It offers `month`, with the figures that the library has for it.
bool askForMonth(QWidget* parent, Library& library, ScenarioId id, QDate month, const QString& currency);

/// Months from a table or a bill, after a preview.
bool importMonths(QWidget* parent, Library& library, ScenarioId id, const QString& currency,
                  QString path = {});

} // namespace waterline
