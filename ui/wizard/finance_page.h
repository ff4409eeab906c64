#pragma once

#include "ui/wizard/wizard_page.h"

namespace waterline {

/// Every input of the scenario itself that no other page has, and what the company already has.
class FinancePage : public WizardPage {
public:
    explicit FinancePage(ScenarioDraft& draft);

private:
    void build(QVBoxLayout& column) override;
};

} // namespace waterline
