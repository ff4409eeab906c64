#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "ui/common/widgets.h"
#include "ui/forms/error_label.h"
#include "ui/forms/list_editors.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace waterline {
namespace {

/// A longer list is counted, not shown.
constexpr qsizetype mostValuesShown = 200;

class SeriesEditor : public InputEditor {
public:
    SeriesEditor(const InputSpec& spec, const QString& name)
        : m_format{.minimum = spec.minimum, .maximum = spec.maximum},
          m_text(named(new QPlainTextEdit, name, spec.label())), m_error(new ErrorLabel(name + ".error")) {
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(fontMetrics().lineSpacing() * 7 / 2);
        m_text->installEventFilter(this);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_text);
        column->addWidget(m_error);
        setFocusProxy(m_text);
        showValues();
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        if (const auto values = std::get<QList<double>>(inputValue(scenario, input)); values != m_values) {
            m_values = values;
            showValues();
        }
    }

    bool commit() override {
        m_error->setMessage({});
        if (m_text->toPlainText() == m_shown) {
            return true;
        }
        try {
            emit edited(typedValues());
        } catch (const InputError& mistake) {
            m_error->setMessage(mistake.message());
            return false;
        }
        return true;
    }

    void revert() override { showValues(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusOut) {
            commit();
        }
        return InputEditor::eventFilter(watched, event);
    }

private:
    void showValues() {
        const bool isLong = m_values.size() > mostValuesShown;
        QStringList texts;
        for (const double value : isLong ? QList<double>() : m_values) {
            texts << m_format.text(value);
        }
        m_text->setPlainText(texts.join("; "));
        m_shown = m_text->toPlainText();
        m_text->setPlaceholderText(
            isLong
                ? Tr::tr("%1 values. Paste others here to replace them.").arg(formatNumber(m_values.size()))
                : Tr::tr("Paste a column, or type values with semicolons between them."));
        m_error->setMessage({});
    }

    [[nodiscard]] QList<double> typedValues() const {
        static const QRegularExpression separator(R"( *(?:[;\t\n]|, )\s*?)");
        QList<double> values;
        const QString typed = m_text->toPlainText().trimmed();
        for (const QString& text : typed.isEmpty() ? QStringList() : typed.split(separator)) {
            try {
                values << m_format.value(text);
            } catch (const InputError& mistake) {
                throw InputError(
                    Tr::tr("Value %1: %2").arg(formatNumber(values.size() + 1), mistake.message()));
            }
        }
        return values;
    }

    NumberFormat m_format;
    QPlainTextEdit* m_text;
    ErrorLabel* m_error;
    QList<double> m_values;
    QString m_shown;
};

} // namespace

InputEditor* makeSeriesEditor(const InputSpec& spec, const QString& name) {
    return new SeriesEditor(spec, name);
}

} // namespace waterline
