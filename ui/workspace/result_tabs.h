#pragma once

class QWidget;

namespace waterline {

class Document;
class OptionFocus;

[[nodiscard]] QWidget* makeCashFlowTab(Document& document, OptionFocus& focus);
[[nodiscard]] QWidget* makeCostsTab(Document& document, OptionFocus& focus);
[[nodiscard]] QWidget* makeCapacityTab(Document& document, OptionFocus& focus);

} // namespace waterline
