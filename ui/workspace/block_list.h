#pragma once

#include "core/scenario/scenario.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QGridLayout;
class QLabel;
class QToolButton;

namespace waterline {

class ChoiceBox;
class NumberField;

/// Rows in which the user sizes an option's blocks.
class BlockList : public QWidget {
public:
    using Change = std::function<void(std::vector<Block>&)>;

    BlockList(const Scenario& scenario, std::function<void(const Change&)> edit);

    void present(const Scenario& scenario, const std::vector<Block>& blocks);

private:
    struct Row {
        ChoiceBox* supply;
        NumberField* nodes;
        QLabel* gpus;
        NumberField* month;
        QCheckBox* renew;
        QToolButton* ramp;
        QToolButton* remove;

        [[nodiscard]] std::vector<QWidget*> widgets() const;
    };

    void addRow();
    void editRamp(size_t row);
    void showPage();
    void changeBlock(size_t row, const std::function<void(Block&)>& apply);

    std::vector<Supply> m_supplies;
    Timeline m_timeline; ///< those that come in blocks
    std::function<void(const Change&)> m_edit;
    QGridLayout* m_grid;
    std::vector<Row> m_rows; ///< of one page, so that a long list builds no more widgets than a short one
    ChoiceBox* m_page;
    std::vector<Block> m_blocks;
    QMap<QString, int> m_gpusPerNode;
};

} // namespace waterline
