#pragma once

#include "core/catalog/offer.h"

#include <QDialog>

#include <vector>

class QDateEdit;
class QLineEdit;
class QVBoxLayout;

namespace waterline {

class ChoiceBox;
class NumberField;
struct NumberFormat;

/// Enters or changes one of the user's own offers, with prices in the unit in which they were quoted.
class OfferDialog : public QDialog {
    Q_OBJECT

public:
    /// The offer's kind and currency stay as they are.
    explicit OfferDialog(Offer offer, QWidget* parent = nullptr);

    /// As entered, once the dialog is accepted.
    [[nodiscard]] const Offer& offer() const { return m_offer; }

    void accept() override;

private:
    QLineEdit* addText(const QString& name, const QString& label, const QString& text);
    NumberField* addNumber(const QString& name, const QString& label, const NumberFormat& format,
                           std::optional<double> value);
    void addHardware();
    void addPrice();
    void addFurtherPrice(const QString& name, const QString& label, std::optional<Money> Offer::* member);
    void addTerms();
    void showUnit();
    void readFields();

    Offer m_offer;
    QVBoxLayout* m_rows;
    QLineEdit* m_provider = nullptr;
    QLineEdit* m_product = nullptr;
    QLineEdit* m_note = nullptr;
    ChoiceBox* m_gpu = nullptr;
    ChoiceBox* m_unit = nullptr;
    QDateEdit* m_date = nullptr;
    std::vector<std::pair<NumberField*, std::optional<Money> Offer::*>> m_prices;
};

} // namespace waterline
