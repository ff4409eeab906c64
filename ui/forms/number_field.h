#pragma once

#include "ui/forms/error_label.h"
#include "ui/forms/number_format.h"

#include <QWidget>

#include <optional>

class QLineEdit;

namespace waterline {

/// A typed number. A mistake is explained under the field, and the text stays as it was typed.
/// Text is taken on Enter and on leaving the field; Escape brings back the last good value.
class NumberField : public QWidget {
    Q_OBJECT

public:
    /// The line edit gets `name` as its object name, and `label` as its accessible name.
    NumberField(const QString& name, const QString& label, NumberFormat format, QWidget* parent = nullptr);
    /// QWidget would take the focus from the proxy, which then commits its text to a half-destroyed field.
    ~NumberField() override { setFocusProxy(nullptr); }

    void setFormat(NumberFormat format);
    [[nodiscard]] const NumberFormat& format() const { return m_format; }

    /// Emits nothing. Text being typed, or refused, stays unless the value is a different one.
    void setValue(std::optional<double> value);
    /// The last good value.
    [[nodiscard]] std::optional<double> value() const { return m_value; }

    /// Takes the text now. False if the field then shows an error.
    bool commit();
    /// Drops what was typed, and any error.
    void revert();
    /// For a problem that only the caller can see; empty clears it.
    void setError(const QString& message);
    [[nodiscard]] QString error() const;

    [[nodiscard]] QLineEdit* lineEdit() const { return m_edit; }
    /// A caller that has a wider place for errors may move this label there.
    [[nodiscard]] QLabel* errorLabel() const { return m_error; }

signals:
    /// The user entered a good value.
    void edited(double value);
    /// The user emptied an optional field.
    void cleared();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    NumberFormat m_format;
    std::optional<double> m_value;
    QString m_shownText;
    QLineEdit* m_edit;
    QLabel* m_unit;
    ErrorLabel* m_error;
};

/// Takes the text of every enabled number field in the widget. False if one shows an error; the first
/// such field gets the focus.
bool commitNumberFields(QWidget& container);

} // namespace waterline
