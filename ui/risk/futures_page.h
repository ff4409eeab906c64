#pragma once

#include "ui/risk/risk_page.h"

namespace waterline {

/// The user's named futures, to add, change and remove, with what each option costs in them and in the
/// ready-made ones.
class FuturesPage : public RiskPage {
public:
    explicit FuturesPage(Document& document);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* makeAddButton();
    void showList();
    /// An index past the last adds it.
    void edit(size_t index, const Case& future);

    TableView* m_list = nullptr;
    TableView* m_costs = nullptr;
    TableView* m_orders = nullptr;
    Notice* m_finding = nullptr;
    TableView* m_downsides = nullptr;
    TableView* m_exits = nullptr;
};

} // namespace waterline
