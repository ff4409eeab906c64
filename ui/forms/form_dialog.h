#pragma once

#include <QDialog>
#include <QPushButton>
#include <QWidget>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QLineEdit;

namespace waterline {

class Notice;

/// A few questions and a button, named "formAccept", that acts on the answers. If the action throws, the
/// dialog shows why and stays open with what was typed.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& objectName, const QString& title, const QString& actionText);

    void addField(const QString& label, QWidget* editor);
    QLineEdit* addText(const QString& objectName, const QString& label, const QString& text);
    void addWide(QWidget* widget);
    void addNote(const QString& text);
    QPushButton* addButton(const QString& text, const QString& objectName);

    /// Whether the action can be asked for.
    void setReady(bool ready);
    void showProblem(const QString& message);

    /// Waits until the action has worked, or the user has cancelled.
    bool run(std::function<void()> action);
    void accept() override;

private:
    QFormLayout* m_form;
    Notice* m_error;
    QDialogButtonBox* m_buttons;
    QPushButton* m_act;
    std::function<void()> m_action;
};

} // namespace waterline
