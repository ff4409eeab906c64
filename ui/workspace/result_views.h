#pragma once

#include "ui/workspace/option_picker.h"
#include "ui/workspace/view_tab.h"

namespace waterline {

[[nodiscard]] View breakEvenView(Document& document);
[[nodiscard]] View sideBySideView();
[[nodiscard]] QWidget* makeMoneyTab(Document& document, OptionFocus& focus);
[[nodiscard]] ViewTab* makeCapacityTab(Document& document, OptionFocus& focus);

} // namespace waterline
