#pragma once

#include "core/io/import/import_format.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace waterline {

/// The command or menu path that exports one format.
class ExportHelp : public QWidget {
public:
    explicit ExportHelp(const QString& name, QWidget* parent = nullptr);

    void showFormat(ImportFormat format);

private:
    QLabel* m_heading;
    QLabel* m_steps;
    QPlainTextEdit* m_example;
    QPushButton* m_copy;
};

} // namespace waterline
