#include "core/io/table/made_rows.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace waterline {

namespace {

QJsonValue boundedJsonValue(JsonTokens& tokens, JsonToken first, const QString& name, std::size_t& held) {
    held += tokens.text().size() + 8;
    if (held > table_limits::rowBytes) {
        throw rowTooLong(name, tokens.line());
    }
    if (first == JsonToken::BeginObject) {
        QJsonObject object;
        while (tokens.next() == JsonToken::Key) {
            if (std::cmp_greater(object.size(), table_limits::columns)) {
                throw tooManyColumns(name, tokens.line());
            }
            const QString key = QString::fromStdString(tokens.text());
            held += tokens.text().size();
            object.insert(key, boundedJsonValue(tokens, tokens.next(), name, held));
        }
        return object;
    }
    if (first == JsonToken::BeginArray) {
        QJsonArray list;
        for (JsonToken token = tokens.next(); token != JsonToken::EndArray; token = tokens.next()) {
            list.append(boundedJsonValue(tokens, token, name, held));
        }
        return list;
    }
    if (first == JsonToken::Text) {
        return QString::fromStdString(tokens.text());
    }
    bool isNumber = false;
    const double number = QByteArray::fromStdString(tokens.text()).toDouble(&isNumber);
    if (isNumber && std::isfinite(number)) {
        return number;
    }
    return tokens.text() == "true" || tokens.text() == "false" ? QJsonValue(tokens.text() == "true")
                                                               : QJsonValue();
}

} // namespace

bool MadeRows::next(RawRow& row) {
    while (m_waiting.empty() && !m_hasEnded) {
        m_hasEnded = !readOn();
    }
    if (m_waiting.empty()) {
        return false;
    }
    m_given = std::move(m_waiting.front());
    m_waiting.pop_front();
    row.cells.assign(m_given.cells.begin(), m_given.cells.end());
    row.line = m_given.line;
    return true;
}

void MadeRows::add(const QStringList& cells, qint64 line) {
    m_waiting.push_back({.line = line});
    std::ranges::transform(cells, std::back_inserter(m_waiting.back().cells), &QString::toStdString);
}

QJsonValue jsonValueFrom(JsonTokens& tokens, JsonToken first, const QString& name) {
    std::size_t held = 0;
    return boundedJsonValue(tokens, first, name, held);
}

bool enterJsonMember(JsonTokens& tokens, std::string_view key) {
    for (JsonToken token = tokens.next(); token != JsonToken::End; token = tokens.next()) {
        if (token == JsonToken::Key && tokens.depth() == 1 && tokens.text() == key) {
            const JsonToken value = tokens.next();
            if (value == JsonToken::BeginArray || value == JsonToken::BeginObject) {
                return true;
            }
        }
    }
    return false;
}

QString jsonCell(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 15) : value.toString();
}

} // namespace waterline
