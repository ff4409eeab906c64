#pragma once

#include "core/base/table.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace waterline {

/// One line on standard output. Throws Error if it cannot be written.
void printLine(const QString& text = {});
/// One line on standard error.
void printMessage(const QString& text);
void printJson(const QJsonObject& object);
void printJson(const QJsonArray& array);
/// Aligned columns: the first `textColumns` to the left, figures to the right.
void printTable(const QList<QStringList>& rows, int textColumns = 1);
void printTable(const Table& table);

} // namespace waterline
