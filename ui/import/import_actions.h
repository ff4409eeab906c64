#pragma once

#include "core/catalog/offer.h"
#include "core/scenario/scenario.h"

class QMimeData;
class QWidget;

// Each runs the import dialog and waits for it. Without paths the dialog asks for files.
namespace waterline {

/// The scenario with the import as a workload, and a bill as its invoice too; a new scenario if none was
/// given. Empty if the user cancelled.
[[nodiscard]] std::optional<Scenario> importUsage(QWidget* parent, const std::optional<Scenario>& scenario,
                                                  const QStringList& paths = {});

/// The user's own offers. Empty if the user cancelled.
[[nodiscard]] std::vector<Offer> importPriceList(QWidget* parent, const QStringList& paths = {});

/// The local files and folders in what is being dropped.
[[nodiscard]] QStringList droppedPaths(const QMimeData& dropped);

} // namespace waterline
