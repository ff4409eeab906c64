#include "core/io/table/line_reader.h"
#include "core/io/table/row_stream.h"
#include "core/io/table/table_limits.h"

#include <algorithm>

namespace waterline {
namespace {

class UnquotedRows : public RowStream {
public:
    UnquotedRows(Bytes text, const QString& name, std::string separator, std::size_t width)
        : m_lines(std::move(text), name), m_separator(std::move(separator)), m_width(width) {}

    bool next(RawRow& row) override {
        if (!m_lines.hasLine()) {
            return false;
        }
        row.line = m_lines.number();
        m_record.clear();
        std::size_t separators = append(row);
        while (separators > 0 && separators + 1 < m_width && m_lines.hasLine() &&
               separators + separatorsIn(m_lines.line()) < m_width) {
            m_record += '\n';
            separators += append(row);
        }
        if (separators > table_limits::columns) {
            throw tooManyColumns(m_lines.name(), row.line);
        }
        row.cells.clear();
        std::string_view rest = m_record;
        for (std::size_t stop = 0; (stop = rest.find(m_separator)) != std::string_view::npos;) {
            row.cells.push_back(rest.substr(0, stop));
            rest.remove_prefix(stop + m_separator.size());
        }
        row.cells.push_back(rest);
        return true;
    }

    [[nodiscard]] std::string separator() const override { return m_separator; }

private:
    [[nodiscard]] std::size_t separatorsIn(std::string_view line) const {
        std::size_t count = 0;
        for (std::size_t at = 0; (at = line.find(m_separator, at)) != std::string_view::npos; ++count) {
            at += m_separator.size();
        }
        return count;
    }

    std::size_t append(RawRow& row) {
        const std::size_t separators = separatorsIn(m_lines.line());
        m_record += m_lines.line();
        if (m_record.size() > table_limits::rowBytes) {
            throw rowTooLong(m_lines.name(), row.line);
        }
        row.isUnterminated = m_lines.isUnterminated();
        m_lines.advance();
        return separators;
    }

    LineReader m_lines;
    std::string m_separator;
    std::size_t m_width;
    std::string m_record;
};

class FixedWidthRows : public RowStream {
public:
    FixedWidthRows(Bytes text, const QString& name, std::string_view ruler) : m_lines(std::move(text), name) {
        for (std::size_t index = 1; index < ruler.size(); ++index) {
            if (ruler[index] == '-' && ruler[index - 1] != '-') {
                m_starts.push_back(index);
            }
        }
        if (m_starts.size() > table_limits::columns) {
            throw tooManyColumns(name, 1);
        }
    }

    bool next(RawRow& row) override {
        if (!m_lines.hasLine()) {
            return false;
        }
        m_record = m_lines.line();
        row.line = m_lines.number();
        row.isUnterminated = m_lines.isUnterminated();
        m_lines.advance();
        row.cells.clear();
        const std::string_view record = m_record;
        for (std::size_t column = 0; column < m_starts.size() && m_starts[column] < record.size(); ++column) {
            const std::size_t stop = column + 1 < m_starts.size() ? m_starts[column + 1] : record.size();
            row.cells.push_back(record.substr(m_starts[column], stop - m_starts[column]));
        }
        return true;
    }

private:
    LineReader m_lines;
    std::vector<std::size_t> m_starts{0};
    std::string m_record;
};

} // namespace

Rows unquotedRows(Bytes text, const QString& name, std::string separator, std::size_t width) {
    return std::make_unique<UnquotedRows>(std::move(text), name, std::move(separator), width);
}

Rows fixedWidthRows(Bytes text, const QString& name, std::string_view ruler) {
    return std::make_unique<FixedWidthRows>(std::move(text), name, ruler);
}

} // namespace waterline
