#pragma once

#include "core/analysis/levers.h"
#include "ui/document/workspace_tab.h"

class QCheckBox;
class QPushButton;
class QVBoxLayout;

namespace waterline {

class SliderRow;

/// A slider for each lever of the scenario, above Hold plans and Reset.
class SliderPanel : public WorkspaceTab {
public:
    explicit SliderPanel(Document& document);

protected:
    void refresh() override;

private:
    struct Row {
        Lever lever; ///< as it was when the present drag began
        SliderRow* widget = nullptr;
        Range span;
    };

    void rebuild(const std::vector<Lever>& levers);
    void connectRow(size_t index);

    std::vector<Row> m_rows;
    QStringList m_shownKeys;
    QVBoxLayout* m_column;
    QCheckBox* m_hold;
    QPushButton* m_reset;
};

} // namespace waterline
