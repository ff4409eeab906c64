#pragma once

#include "ui/common/card.h"

namespace waterline {

/// A narrow card of labelled fields that is filled anew for each reading, and keeps the keyboard's place.
class SideForm : public Card {
public:
    explicit SideForm(const QString& heading, QWidget* parent = nullptr);

protected:
    void startOver();
    /// Call once the fields are in.
    void finishFields();

    void addField(const QString& label, QWidget* field);
    void addPlain(QWidget* widget);
    /// Puts the field in view and gives it the focus at `finishFields`.
    void wantFocusOn(const QString& name) { m_focusName = name; }

private:
    QWidget* m_fields = nullptr;
    QString m_focusName;
};

} // namespace waterline
