#pragma once

#include "ui/document/workspace_tab.h"

class QHBoxLayout;
class QToolButton;

namespace waterline {

class OptionCard;

/// The ladder: a card for each different plan. Where they do not all fit, the dearest give way to a button.
class OptionCards : public WorkspaceTab {
public:
    OptionCards(Document& document, const std::function<void()>& showAll);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCards();

    QToolButton* m_more;
    QHBoxLayout* m_row;
    std::vector<OptionCard*> m_cards;
};

} // namespace waterline
