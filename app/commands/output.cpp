#include "app/commands/output.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QJsonDocument>

#include <algorithm>
#include <cstdio>

namespace waterline {
namespace {

bool writeLine(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8() + '\n';
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void printLine(const QString& text) {
    if (!writeLine(stdout, text)) {
        throw Error(Tr::tr("Cannot write to standard output."));
    }
}

void printMessage(const QString& text) {
    writeLine(stderr, text);
}

void printJson(const QJsonObject& object) {
    printLine(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

void printJson(const QJsonArray& array) {
    printLine(QString::fromUtf8(QJsonDocument(array).toJson().trimmed()));
}

void printTable(const QList<QStringList>& rows, int textColumns) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QStringList cells;
        for (qsizetype column = 0; column < row.size(); ++column) {
            cells << (column < textColumns ? row[column].leftJustified(widths[column])
                                           : row[column].rightJustified(widths[column]));
        }
        QString line = cells.join("  ");
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        printLine(line);
    }
}

void printTable(const Table& table) {
    if (!table.title.isEmpty()) {
        printLine(table.title);
    }
    QList<QStringList> rows{table.headers};
    for (const TableRow& row : table.rows) {
        QStringList texts;
        std::ranges::transform(row.cells, std::back_inserter(texts), &Cell::text);
        rows << texts;
    }
    printTable(rows, table.textColumns);
    if (!table.note.isEmpty()) {
        printLine(table.note);
    }
}

} // namespace waterline
