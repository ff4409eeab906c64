#pragma once

#include "ui/document/workspace_tab.h"

class QHBoxLayout;
class QScrollArea;

namespace waterline {

class OptionCard;

/// A row with a card for each option. It scrolls sideways when there are many.
class OptionCards : public WorkspaceTab {
public:
    explicit OptionCards(Document& document);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QScrollArea* m_area;
    QHBoxLayout* m_row;
    std::vector<OptionCard*> m_cards;
};

} // namespace waterline
