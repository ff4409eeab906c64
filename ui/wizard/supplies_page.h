#pragma once

#include "ui/wizard/wizard_page.h"

namespace waterline {

class Card;
class Library;

/// A card for each supply of one kind. The cloud's page also has commitments, hosted APIs, storage and
/// egress.
class SuppliesPage : public WizardPage {
public:
    SuppliesPage(ScenarioDraft& draft, Library& library, SupplyKind kind, const QString& title,
                 const QString& introduction);

private:
    void build(QVBoxLayout& column) override;
    void addSupplyCards(QVBoxLayout& column, const std::function<bool(const Supply&)>& includes);
    [[nodiscard]] Card* makeSupplyCard(int supply);
    [[nodiscard]] QLayout* makeHeading(int supply);
    [[nodiscard]] QWidget* makeSizeRow(int supply);
    [[nodiscard]] QWidget* makeAddButton(const QString& text, SupplyKind kind);

    Library& m_library;
    SupplyKind m_kind;
};

} // namespace waterline
