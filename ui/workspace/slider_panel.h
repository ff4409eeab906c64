#pragma once

#include "core/analysis/levers.h"
#include "ui/document/workspace_tab.h"
#include "ui/forms/folded_section.h"
#include "ui/forms/slider_row.h"

class QPushButton;
class QVBoxLayout;

namespace waterline {

/// The sliders that matter most, the others folded away, and what becomes of a what-if.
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

    [[nodiscard]] QWidget* makeWhatIfBox();
    void rebuild(const Sliders& sliders);
    void addRow(QVBoxLayout& column, const Lever& lever);

    std::vector<Row> m_rows;
    QStringList m_shownKeys;
    EvaluationPtr m_chosenFor; ///< the evaluation of what was entered, which says what sliders there are
    QVBoxLayout* m_main;
    FoldedSection* m_further;
    FittedText* m_usage;
    QWidget* m_whatIf = nullptr;
};

} // namespace waterline
