#pragma once

#include "ui/forms/choice_box.h"
#include "ui/risk/range_row.h"
#include "ui/risk/risk_page.h"

namespace waterline {

/// Where the user sets each input's range, the number of draws and the seed.
class RangesPage : public RiskPage {
public:
    explicit RangesPage(Document& document);

protected:
    void refresh() override;

private:
    NumberField* addSetting(QHBoxLayout& line, const QString& key);
    void rebuild(const QStringList& paths);
    void addInput(int entry);

    Card* m_card;
    NumberField* m_draws = nullptr;
    NumberField* m_seed = nullptr;
    ChoiceBox* m_others;
    QWidget* m_grid = nullptr;
    QMap<QString, RangeRow*> m_rows; ///< by the input's path
    QStringList m_added;             ///< inputs that the user asked to see, with a range or not
    QStringList m_builtFor;          ///< the paths, then the currency
};

} // namespace waterline
