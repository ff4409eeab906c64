#pragma once

#include "ui/document/document.h"

#include <QDialog>

namespace waterline {

/// Opens the dialog "repriceDialog", which previews today's catalogue and then saves a new revision. Returns
/// at once. If nothing would change it says so instead, and returns null.
QDialog* showRepricing(QWidget* parent, Library& library, Document& document);

} // namespace waterline
