#pragma once

#include "ui/document/document.h"

class QWidget;

// Each opens a dialog named "inputsDialog" and returns at once. OK makes one undo step.
namespace waterline {

void addModelWork(QWidget* parent, Document& document, WorkloadKind kind);
void editModelWork(QWidget* parent, Document& document, int workload);
/// Ends a service in a month, and goes on from there with another model, or other lengths or targets.
void changeServiceLater(QWidget* parent, Document& document, int workload);
void editMeasuredRun(QWidget* parent, Document& document, int workload);
void editFabric(QWidget* parent, Document& document, int supply);
void editHostedApi(QWidget* parent, Document& document);

/// Opens a file dialog named "openFile" and returns at once.
void askForFile(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use);

} // namespace waterline
