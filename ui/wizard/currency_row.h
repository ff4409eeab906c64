#pragma once

#include "ui/forms/scenario_draft.h"

#include <QWidget>

namespace waterline {

class ChoiceBox;
class NumberField;

/// Changes the scenario's currency, and asks for the rate where the catalogue has none.
class CurrencyRow : public QWidget {
public:
    CurrencyRow(ScenarioDraft& draft, const QString& name);

private:
    void choose();
    void convertAt(std::optional<double> rate);

    ScenarioDraft& m_draft;
    ChoiceBox* m_currency;
    NumberField* m_rate;
    QWidget* m_rateRow;
};

/// ISO codes: those with a rate in the catalogue, then all others.
[[nodiscard]] QStringList currencyCodes();

} // namespace waterline
