#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace waterline {

/// One question: its label at the left, and its editor above a line of help. Rows line up wherever they are.
class FormRow : public QWidget {
    Q_OBJECT

public:
    FormRow(const QString& label, QWidget* editor, const QString& help = {}, QWidget* parent = nullptr);

    void setHelp(const QString& help);
    /// Puts a mark or a button after the editor.
    void addTrailing(QWidget* widget);

private:
    QHBoxLayout* m_editorLine;
    QLabel* m_help;
};

} // namespace waterline
