#include "core/base/tr.h"
#include "core/io/table/row_stream.h"
#include "core/io/table/table_limits.h"

#include <QtEndian>
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace waterline {
namespace {

/// Splits rows in place in one buffer, so that a bill of gigabytes is read without allocating.
class QuotedRows : public RowStream {
public:
    QuotedRows(Bytes text, QString name, char separator)
        : m_text(std::move(text)), m_name(std::move(name)), m_separator(separator) {
        for (const char end : {separator, '\n', '\r'}) {
            m_endsCell[static_cast<unsigned char>(end)] = true;
        }
    }

    bool next(RawRow& row) override {
        while (m_begin == m_end || !split(row)) {
            if (m_isExhausted) {
                return false;
            }
            refill();
        }
        for (const std::size_t index : m_escaped) {
            row.cells[index] = unescaped(row.cells[index]);
        }
        return true;
    }

    [[nodiscard]] std::string separator() const override { return {m_separator}; }

private:
    void refill() {
        const std::size_t held = m_end - m_begin;
        if (held > table_limits::rowBytes) {
            throw rowTooLong(m_name, m_line);
        }
        std::memmove(m_buffer.data(), m_buffer.data() + m_begin, held);
        if (held * 2 > m_buffer.size()) {
            m_buffer.resize(m_buffer.size() * 2);
        }
        m_begin = 0;
        m_end = held;
        while (!m_isExhausted && m_end + 1 < m_buffer.size()) {
            const std::size_t count = m_text->read(m_buffer.data() + m_end, m_buffer.size() - m_end - 1);
            m_isExhausted = count == 0;
            m_end += count;
        }
        m_buffer[m_end] = '\n'; // stops every scan without a check for the end
        markCellEnds();
    }

    /// Looking at each byte in turn costs a mispredicted branch for each cell, and a bill has hundreds of
    /// millions.
    void markCellEnds() {
        m_cellEnds.resize(m_buffer.size() / wordBits);
        const char separator = m_separator;
        for (std::size_t word = 0; word <= m_end / wordBits; ++word) {
            const char* const bytes = m_buffer.data() + word * wordBits;
            std::array<unsigned char, wordBits> isEnd;      // NOLINT(*-member-init): the loop fills it
            for (std::size_t at = 0; at < wordBits; ++at) { // compiled to vector instructions
                isEnd[at] = static_cast<unsigned char>(static_cast<int>(bytes[at] == separator) |
                                                       static_cast<int>(bytes[at] == '\n') |
                                                       static_cast<int>(bytes[at] == '\r'));
            }
            quint64 bits = 0;
#pragma GCC unroll 8
            for (std::size_t at = 0; at < wordBits; at += 8) {
                constexpr quint64 gathersLowBits = 0x0102040810204080U;
                bits |= (qFromLittleEndian<quint64>(&isEnd[at]) * gathersLowBits >> 56U) << at;
            }
            m_cellEnds[word] = bits;
        }
    }

    /// Takes the cells that start with no quotation mark or space, short of the row's last.
    const char* splitRun(const char* at, RawRow& row) {
        const char* const buffer = m_buffer.data();
        const char separator = m_separator;
        const auto offset = static_cast<std::size_t>(at - buffer);
        const quint64* word = &m_cellEnds[offset / wordBits];
        quint64 ends = *word & (~quint64{0} << (offset % wordBits));
        // Cells go to a list that has room already, and from there to the row in one copy.
        std::string_view* cell = m_run.data();
        const std::string_view* const full = cell + m_run.size() - wordBits;
        for (const char* bytes = buffer + offset / wordBits * wordBits; cell < full;
             bytes += wordBits, ends = *++word) {
            for (; ends != 0; ends &= ends - 1) {
                const char* const stop = bytes + std::countr_zero(ends);
                if (*stop != separator || *at == '"' || *at == ' ') {
                    row.cells.insert(row.cells.end(), m_run.data(), cell);
                    return at;
                }
                *cell++ = {at, static_cast<std::size_t>(stop - at)};
                at = stop + 1;
            }
        }
        row.cells.insert(row.cells.end(), m_run.data(), cell);
        return at;
    }

    /// False if the buffer ends before the row does.
    bool split(RawRow& row) {
        row.cells.clear();
        m_escaped.clear();
        m_quotedLineEnds = 0;
        const char* const end = m_buffer.data() + m_end;
        const char* at = m_buffer.data() + m_begin;
        for (;; ++at) {
            at = splitRun(at, row);
            while (*at == ' ') {
                ++at;
            }
            at = *at == '"' ? splitQuoted(at, end, row) : splitPlain(at, row);
            if (at == nullptr) {
                return false;
            }
            if (*at != m_separator) {
                break;
            }
            if (row.cells.size() > table_limits::columns) {
                throw tooManyColumns(m_name, m_line);
            }
        }
        if (end - at < 2 && !m_isExhausted) { // a carriage return may have its line feed still to come
            return false;
        }
        row.line = m_line;
        row.isUnterminated = at == end;
        m_line += 1 + m_quotedLineEnds;
        const std::size_t lineEnd = at[0] == '\r' && at[1] == '\n' ? 2 : 1;
        m_begin = std::min(m_end, static_cast<std::size_t>(at - m_buffer.data()) + lineEnd);
        return true;
    }

    [[nodiscard]] const char* cellEnd(const char* at) const {
        while (!m_endsCell[static_cast<unsigned char>(*at)]) {
            ++at;
        }
        return at;
    }

    const char* splitPlain(const char* start, RawRow& row) const {
        const char* stop = cellEnd(start);
        row.cells.emplace_back(start, static_cast<std::size_t>(stop - start));
        return stop;
    }

    const char* splitQuoted(const char* opening, const char* end, RawRow& row) {
        const char* at = opening + 1;
        bool isEscaped = false;
        for (;; at += 2, isEscaped = true) {
            at = static_cast<const char*>(std::memchr(at, '"', static_cast<std::size_t>(end - at)));
            if (at == nullptr && m_isExhausted) {
                throw errorAt(
                    placeInFile(m_name, m_line),
                    Tr::tr("A quotation mark opens here and never closes. The file may be truncated."));
            }
            if (at == nullptr) {
                return nullptr;
            }
            if (at[1] != '"') {
                break;
            }
        }
        const char* stop = at + 1;
        while (*stop == ' ') {
            ++stop;
        }
        if (stop != cellEnd(stop)) { // "Big" run: the quotation marks are part of the text
            return splitPlain(opening, row);
        }
        const std::string_view cell(opening + 1, static_cast<std::size_t>(at - opening - 1));
        if (cell.find('\n') != std::string_view::npos) {
            m_quotedLineEnds += std::ranges::count(cell, '\n');
        }
        if (isEscaped) {
            m_escaped.push_back(row.cells.size());
        }
        row.cells.push_back(cell);
        return stop;
    }

    std::string_view unescaped(std::string_view cell) {
        char* const start = m_buffer.data() + (cell.data() - m_buffer.data());
        std::size_t size = 0;
        for (std::size_t index = 0; index < cell.size(); ++index) {
            const char character = cell[index];
            start[size++] = character;
            index += character == '"' ? 1 : 0;
        }
        return {start, size};
    }

    static constexpr std::size_t wordBits = 64;

    Bytes m_text;
    QString m_name;
    char m_separator;
    std::array<bool, 256> m_endsCell{};
    std::vector<char> m_buffer = std::vector<char>(1U << 17U);
    std::vector<quint64> m_cellEnds; ///< a bit for each byte of the buffer
    std::array<std::string_view, 8 * wordBits> m_run;
    std::size_t m_begin = 0;
    std::size_t m_end = 0;
    bool m_isExhausted = false;
    qint64 m_line = 1;
    qint64 m_quotedLineEnds = 0;
    std::vector<std::size_t> m_escaped;
};

} // namespace

Rows quotedRows(Bytes text, const QString& name, char separator) {
    return std::make_unique<QuotedRows>(std::move(text), name, separator);
}

InputError rowTooLong(const QString& name, qint64 line) {
    return errorAt(placeInFile(name, line),
                   Tr::tr("The line is longer than the limit of %1 MB, or a quotation mark never closes.")
                       .arg(table_limits::rowBytes / table_limits::megabyte));
}

InputError tooManyColumns(const QString& name, qint64 line) {
    return errorAt(placeInFile(name, line),
                   Tr::tr("The line has more than the limit of %1 columns.").arg(table_limits::columns));
}

} // namespace waterline
