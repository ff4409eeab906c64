#pragma once

#include <QComboBox>

namespace waterline {

/// A drop-down list that long entries do not widen, and that the wheel changes only while it has the focus.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const QString& name, const QString& label, QWidget* parent = nullptr);

    /// Selects the entry with this data, and emits nothing that means the user chose it.
    void select(const QVariant& key);
    /// An entry that heads those after it, and cannot be chosen.
    void addHeading(const QString& text);

    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace waterline
