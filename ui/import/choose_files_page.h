#pragma once

#include "ui/import/import_reading.h"

#include <QWidget>

namespace waterline {

/// Where files are dropped or chosen, with how to export each format.
class ChooseFilesPage : public QWidget {
    Q_OBJECT

public:
    explicit ChooseFilesPage(ImportPurpose purpose, QWidget* parent = nullptr);

signals:
    void chooseRequested();
    void folderRequested();
};

} // namespace waterline
