#pragma once

#include "ui/document/document.h"
#include "ui/forms/choice_box.h"

namespace waterline {

/// The option that the tabs show in detail. It follows the recommended one until the user picks another.
class OptionFocus : public QObject {
    Q_OBJECT

public:
    OptionFocus(Document& document, QObject* parent);

    [[nodiscard]] int index() const;
    void pick(const QString& id);

signals:
    void picked();

private:
    Document& m_document;
    QString m_id;
};

class OptionPicker : public ChoiceBox {
public:
    OptionPicker(const QString& objectName, OptionFocus& focus);

    void present(const Evaluation& evaluation);

private:
    OptionFocus& m_focus;
    QStringList m_listed;
};

} // namespace waterline
