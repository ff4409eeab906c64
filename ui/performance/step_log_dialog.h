#pragma once

class QWidget;

namespace waterline {

class Document;

/// Asks for a log of step times and the nodes that it ran on, and makes it the supply's jitter.
void loadStepTimes(QWidget* parent, Document& document, int supply, int likelyNodes);

} // namespace waterline
