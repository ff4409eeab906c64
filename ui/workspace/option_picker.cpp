#include "ui/workspace/option_picker.h"

#include "core/base/tr.h"
#include "ui/figures/cost_charts.h"

namespace waterline {

OptionFocus::OptionFocus(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::opened, this, [this] { m_id.clear(); });
}

int OptionFocus::index() const {
    const int chosen = m_id.isEmpty() ? -1 : m_document.scenario().optionIndex(m_id);
    return chosen >= 0 ? chosen : leadingOption(*m_document.evaluation());
}

void OptionFocus::pick(const QString& id) {
    m_id = id;
    emit picked();
}

OptionPicker::OptionPicker(const QString& objectName, OptionFocus& focus)
    : ChoiceBox(objectName, Tr::tr("Option shown")), m_focus(focus) {
    setFixedWidth(fontMetrics().averageCharWidth() * 24);
    connect(this, &QComboBox::activated, this, [this] { m_focus.pick(currentData().toString()); });
}

void OptionPicker::present(const Evaluation& evaluation) {
    QStringList listed;
    for (const OptionResult& option : evaluation.options) {
        listed << option.id << option.label;
    }
    if (std::exchange(m_listed, listed) != listed) {
        clear();
        for (const OptionResult& option : evaluation.options) {
            addItem(option.label, option.id);
        }
    }
    setCurrentIndex(m_focus.index());
}

} // namespace waterline
