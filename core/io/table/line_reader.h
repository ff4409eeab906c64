#pragma once

#include "core/io/table/row_stream.h"

namespace waterline {

/// Lines with any of the three line ends, and a look at the one to come.
class LineReader {
public:
    LineReader(Bytes text, QString name) : m_text(std::move(text)), m_name(std::move(name)) { advance(); }

    [[nodiscard]] bool hasLine() const { return m_hasLine; }
    [[nodiscard]] const std::string& line() const { return m_line; }
    [[nodiscard]] qint64 number() const { return m_number; }
    [[nodiscard]] bool isUnterminated() const { return m_isUnterminated; }
    [[nodiscard]] const QString& name() const { return m_name; }

    void advance() {
        m_line.clear();
        ++m_number;
        if (m_isAfterReturn && hasBytes() && m_chunk.at(m_used) == '\n') {
            ++m_used;
        }
        m_hasLine = hasBytes();
        m_isUnterminated = true;
        while (m_isUnterminated && hasBytes()) {
            const char* start = m_chunk.constData() + m_used;
            const char* stop =
                std::find_if(start, m_chunk.cend(), [](char c) { return c == '\n' || c == '\r'; });
            m_line.append(start, stop);
            m_isUnterminated = stop == m_chunk.cend();
            m_isAfterReturn = !m_isUnterminated && *stop == '\r';
            m_used += stop - start + (m_isUnterminated ? 0 : 1);
            if (m_line.size() > table_limits::rowBytes) {
                throw rowTooLong(m_name, m_number);
            }
        }
    }

private:
    bool hasBytes() {
        if (m_used == m_chunk.size()) {
            m_chunk = m_text->take(1 << 16);
            m_used = 0;
        }
        return !m_chunk.isEmpty();
    }

    Bytes m_text;
    QString m_name;
    QByteArray m_chunk;
    qsizetype m_used = 0;
    std::string m_line;
    qint64 m_number = 0;
    bool m_hasLine = false;
    bool m_isAfterReturn = false;
    bool m_isUnterminated = false;
};

} // namespace waterline
