#pragma once

#include "ui/workspace/workspace.h"

namespace waterline {

/// The scenario's name and state, its sliders, and the main commands.
class SideBar : public QWidget {
public:
    SideBar(Document& document, const Workspace::Actions& actions);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace waterline
