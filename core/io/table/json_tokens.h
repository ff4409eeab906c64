#pragma once

#include "core/io/table/byte_stream.h"

#include <string>

namespace waterline {

enum class JsonToken { BeginObject, EndObject, BeginArray, EndArray, Key, Text, Literal, End };

/// Reads JSON, or several JSON values in a row, a token at a time and in constant memory.
/// A comma before a closing bracket is allowed. Other faults are InputErrors that name the line.
class JsonTokens {
public:
    JsonTokens(Bytes text, QString name);

    JsonToken next();
    /// Of the last key, text or literal (a number, true, false or null).
    [[nodiscard]] const std::string& text() const { return m_token; }
    /// How many objects and arrays are open.
    [[nodiscard]] std::size_t depth() const { return m_open.size(); }
    [[nodiscard]] qint64 line() const { return m_line; }

    /// Passes the rest of the value that `first` began.
    void skipValue(JsonToken first);
    /// The value that `first` began, as the text of one cell. Null is empty.
    [[nodiscard]] std::string valueText(JsonToken first);

private:
    enum class Expected { Item, Value, Comma };

    int peek();
    int peekPastSpace();
    JsonToken close(char bracket);
    JsonToken readValue(int first);
    void readString();
    void readEscape();
    void append(char character);
    [[noreturn]] void fail();

    Bytes m_text;
    QString m_name;
    QByteArray m_chunk;
    const char* m_at = nullptr;
    const char* m_end = nullptr;
    std::string m_token;
    std::string m_open; ///< the closing bracket of each open value
    Expected m_expected = Expected::Item;
    char16_t m_highSurrogate = 0;
    qint64 m_line = 1;
};

} // namespace waterline
