#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QStackedLayout;

namespace waterline {

/// Training and inference, one at a time. It opens on the kind of work that the scenario has.
class ModelsTab : public QWidget {
public:
    explicit ModelsTab(Document& document);
};

} // namespace waterline
