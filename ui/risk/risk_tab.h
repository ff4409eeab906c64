#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace waterline {

/// How sure the answer is and what would flip it, as pages that each work only while they are shown.
class RiskTab : public QWidget {
    Q_OBJECT

public:
    explicit RiskTab(Document& document, QWidget* parent = nullptr);
};

} // namespace waterline
