#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace waterline {

/// One question: its label at the left, and its editor above a line of help. Rows line up wherever they are.
class FormRow : public QWidget {
    Q_OBJECT

public:
    FormRow(const QString& label, QWidget* editor, const QString& help = {}, QWidget* parent = nullptr);

    void setHelp(const QString& help);
    /// Where the value comes from, after the help.
    void setSource(const QString& source);
    /// Puts an error or the like between the editor and the help.
    void addBelowEditor(QWidget* widget);
    /// Puts a mark or a button after the editor.
    void addTrailing(QWidget* widget);

private:
    QHBoxLayout* m_editorLine;
    QVBoxLayout* m_answer;
    QLabel* m_help;
    QLabel* m_source;
};

} // namespace waterline
