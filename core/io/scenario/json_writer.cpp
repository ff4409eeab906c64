#include "core/io/scenario/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <cmath>

namespace waterline {
namespace {

QByteArray indented(char open, const QByteArrayList& parts, char close) {
    if (parts.isEmpty()) {
        return QByteArray(1, open) + close;
    }
    return open + parts.join(",\n").prepend('\n').replace("\n", "\n  ") + '\n' + close;
}

} // namespace

QByteArray jsonNumber(double number) {
    const bool isPlain = std::abs(number) < 1e15 && (number == 0 || std::abs(number) > 1e-6);
    return QByteArray::number(number, isPlain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QByteArray jsonText(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray jsonFlag(bool flag) {
    return flag ? "true" : "false";
}

QByteArray jsonLineList(const QByteArrayList& elements) {
    return '[' + elements.join(", ") + ']';
}

QByteArray jsonBlockList(const QByteArrayList& elements) {
    return indented('[', elements, ']');
}

JsonObjectWriter& JsonObjectWriter::add(const QString& key, const QByteArray& json) {
    m_members << jsonText(key) + ": " + json;
    return *this;
}

JsonObjectWriter& JsonObjectWriter::addText(const QString& key, const QString& text) {
    return text.isEmpty() ? *this : add(key, jsonText(text));
}

QByteArray JsonObjectWriter::line() const {
    return '{' + m_members.join(", ") + '}';
}

QByteArray JsonObjectWriter::block() const {
    return indented('{', m_members, '}');
}

} // namespace waterline
