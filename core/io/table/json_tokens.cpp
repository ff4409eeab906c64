#include "core/io/table/json_tokens.h"

#include "core/base/tr.h"
#include "core/io/table/row_stream.h"
#include "core/io/table/table_limits.h"

#include <cctype>

namespace waterline {
namespace {

constexpr int endOfJson = -1;

bool isLiteralCharacter(int character) {
    return std::isalnum(character) != 0 || character == '-' || character == '+' || character == '.';
}

} // namespace

JsonTokens::JsonTokens(Bytes text, QString name) : m_text(std::move(text)), m_name(std::move(name)) {}

JsonToken JsonTokens::next() {
    int first = peekPastSpace();
    if (m_open.empty()) {
        return first == endOfJson ? JsonToken::End : readValue(first);
    }
    if (m_expected == Expected::Comma && first == ',') {
        ++m_at;
        m_expected = Expected::Item;
        first = peekPastSpace();
    }
    if (m_expected != Expected::Value && first == m_open.back()) {
        return close(m_open.back());
    }
    if (m_expected == Expected::Comma) {
        fail();
    }
    if (m_expected == Expected::Value || m_open.back() == ']') {
        return readValue(first);
    }
    if (first != '"') {
        fail();
    }
    readString();
    if (peekPastSpace() != ':') {
        fail();
    }
    ++m_at;
    m_expected = Expected::Value;
    return JsonToken::Key;
}

void JsonTokens::skipValue(JsonToken first) {
    if (first == JsonToken::BeginObject || first == JsonToken::BeginArray) {
        for (const std::size_t inside = depth(); depth() >= inside;) {
            next();
        }
    }
}

std::string JsonTokens::valueText(JsonToken first) {
    if (first == JsonToken::Text || first == JsonToken::Literal) {
        return first == JsonToken::Literal && m_token == "null" ? std::string() : m_token;
    }
    const bool isObject = first == JsonToken::BeginObject;
    std::string text = isObject ? "{" : "[";
    for (JsonToken token = next(); token != JsonToken::EndObject && token != JsonToken::EndArray;
         token = next()) {
        text += text.size() > 1 && text.back() != ':' ? "," : "";
        if (token == JsonToken::Key || token == JsonToken::Text) {
            text += '"' + m_token + (token == JsonToken::Key ? "\":" : "\"");
        } else {
            text += token == JsonToken::Literal ? m_token : valueText(token);
        }
        if (text.size() > table_limits::rowBytes) {
            throw rowTooLong(m_name, m_line);
        }
    }
    return text + (isObject ? '}' : ']');
}

int JsonTokens::peek() {
    if (m_at == m_end) {
        m_chunk = m_text->take(1 << 16);
        m_at = m_chunk.constData();
        m_end = m_at + m_chunk.size();
    }
    return m_at == m_end ? endOfJson : static_cast<unsigned char>(*m_at);
}

int JsonTokens::peekPastSpace() {
    for (bool isRemark = false;; ++m_at) {
        const int character = peek();
        // A comment, or the code fence of a copy out of a manual, is passed to the end of its line.
        isRemark = (isRemark || character == '`' || character == '/' || character == '#') &&
                   character != '\n' && character != endOfJson;
        if (character == '\n') {
            ++m_line;
        } else if (!isRemark && character != ' ' && character != '\t' && character != '\r') {
            return character;
        }
    }
}

JsonToken JsonTokens::close(char bracket) {
    ++m_at;
    m_open.pop_back();
    m_expected = Expected::Comma;
    return bracket == '}' ? JsonToken::EndObject : JsonToken::EndArray;
}

JsonToken JsonTokens::readValue(int first) {
    if (first == '{' || first == '[') {
        if (m_open.size() == table_limits::jsonDepth) {
            throw errorAt(
                placeInFile(m_name, m_line),
                Tr::tr("The JSON is nested deeper than the limit of %1.").arg(table_limits::jsonDepth));
        }
        ++m_at;
        m_open += first == '{' ? '}' : ']';
        m_expected = Expected::Item;
        return first == '{' ? JsonToken::BeginObject : JsonToken::BeginArray;
    }
    m_expected = Expected::Comma;
    if (first == '"') {
        readString();
        return JsonToken::Text;
    }
    m_token.clear();
    while (isLiteralCharacter(peek())) {
        append(*m_at++);
    }
    if (m_token.empty()) {
        fail();
    }
    return JsonToken::Literal;
}

void JsonTokens::readString() {
    m_token.clear();
    ++m_at;
    for (int character = peek(); character != '"'; character = peek()) {
        if (character == endOfJson || character == '\n') {
            fail();
        }
        ++m_at;
        if (character == '\\') {
            readEscape();
        } else {
            append(static_cast<char>(character));
        }
    }
    ++m_at;
}

void JsonTokens::readEscape() {
    constexpr std::string_view written = "\"\\/bfnrt";
    constexpr std::string_view meant = "\"\\/\b\f\n\r\t";
    if (const std::size_t index = written.find(static_cast<char>(peek())); index != std::string_view::npos) {
        ++m_at;
        append(meant[index]);
        return;
    }
    if (peek() != 'u') {
        fail();
    }
    ++m_at;
    QByteArray digits;
    while (digits.size() < 4) {
        if (std::isxdigit(peek()) == 0) {
            fail();
        }
        digits += *m_at++;
    }
    const QChar unit(digits.toUShort(nullptr, 16));
    if (unit.isHighSurrogate()) {
        m_highSurrogate = unit.unicode();
        return;
    }
    const QString text = unit.isLowSurrogate() ? QString(QChar(m_highSurrogate)) + unit : QString(unit);
    for (const char byte : text.toUtf8()) {
        append(byte);
    }
}

void JsonTokens::append(char character) {
    if (m_token.size() == table_limits::rowBytes) {
        throw rowTooLong(m_name, m_line);
    }
    m_token += character;
}

void JsonTokens::fail() {
    throw errorAt(
        placeInFile(m_name, m_line),
        peek() == endOfJson
            ? Tr::tr("The JSON ends too early. The file may be truncated.")
            : Tr::tr("This is not valid JSON: “%1” is out of place.")
                  .arg(QString::fromUtf8(m_at, std::min<qsizetype>(m_end - m_at, 12)).simplified()));
}

} // namespace waterline
