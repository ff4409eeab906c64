#include "core/base/tr.h"
#include "core/io/table/json_tokens.h"
#include "core/io/table/row_stream.h"
#include "core/io/table/table_limits.h"

#include <algorithm>
#include <unordered_map>

namespace waterline {
namespace {

/// An array that lies in no other array.
struct OuterArray {
    std::size_t ordinal = 0;
    std::string key;
    qint64 items = 0;
    JsonToken firstItem = JsonToken::End;

    [[nodiscard]] bool holdsRows() const {
        return firstItem == JsonToken::BeginObject || firstItem == JsonToken::BeginArray;
    }
};

/// Moves into the next outer array and returns its key. Nothing at the end of the first document.
std::optional<std::string> enterNextArray(JsonTokens& tokens) {
    std::string key;
    for (JsonToken token = tokens.next(); token != JsonToken::End; token = tokens.next()) {
        if (token == JsonToken::BeginArray) {
            return key;
        }
        if (tokens.depth() == 0) {
            break;
        }
        key = token == JsonToken::Key ? tokens.text() : key;
    }
    return std::nullopt;
}

/// Empty for JSON Lines, whose rows are the documents themselves.
std::vector<OuterArray> outerArrays(JsonTokens tokens, const QString& name) {
    std::vector<OuterArray> arrays;
    while (const auto key = enterNextArray(tokens)) {
        OuterArray array{.ordinal = arrays.size(), .key = *key};
        for (JsonToken token = tokens.next(); token != JsonToken::EndArray; token = tokens.next()) {
            array.firstItem = array.items++ == 0 ? token : array.firstItem;
            tokens.skipValue(token);
        }
        arrays.push_back(array);
        if (arrays.size() > table_limits::columns) {
            throw tooManyColumns(name, tokens.line());
        }
        if (tokens.depth() == 0) {
            break;
        }
    }
    return tokens.next() == JsonToken::End ? arrays : std::vector<OuterArray>();
}

JsonTokens tokensInside(Bytes text, const QString& name, const std::optional<OuterArray>& array) {
    JsonTokens tokens(std::move(text), name);
    for (std::size_t ordinal = 0; array && enterNextArray(tokens) && ordinal < array->ordinal; ++ordinal) {
        tokens.skipValue(JsonToken::BeginArray);
    }
    return tokens;
}

/// Rows that are objects, with nested keys joined by dots, or arrays.
class JsonRecordRows : public RowStream {
public:
    JsonRecordRows(const ByteOpener& open, const QString& name, const ProgressReport& report,
                   const std::optional<OuterArray>& array, std::vector<std::string> names)
        : m_name(name), m_tokens(tokensInside(open(report), name, array)), m_names(std::move(names)) {
        // A key may first appear in the last record, so all of them are looked at before any is given out.
        if (m_names.empty()) {
            while (readRecord()) {
            }
            m_tokens = tokensInside(open(report), name, array);
        }
        m_isHeaderDue = !m_names.empty();
    }

    bool next(RawRow& row) override {
        if (std::exchange(m_isHeaderDue, false)) {
            m_cells = m_names;
        } else if (!readRecord()) {
            return false;
        }
        row.cells.assign(m_cells.begin(), m_cells.end());
        row.line = m_line;
        return true;
    }

    [[nodiscard]] bool startsWithHeader() const override { return !m_names.empty(); }

private:
    bool readRecord() {
        const JsonToken first = m_tokens.next();
        if (first == JsonToken::End || first == JsonToken::EndArray) {
            m_tokens = JsonTokens(memoryBytes({}), m_name);
            return false;
        }
        m_line = m_tokens.line();
        m_cells.assign(first == JsonToken::BeginObject ? m_names.size() : 0, {});
        if (first == JsonToken::BeginObject) {
            readMembers({});
        } else if (first == JsonToken::BeginArray) {
            for (JsonToken token = m_tokens.next(); token != JsonToken::EndArray; token = m_tokens.next()) {
                setCell(m_cells.size(), token);
            }
        } else {
            setCell(0, first);
        }
        return true;
    }

    void readMembers(const std::string& prefix) {
        while (m_tokens.next() == JsonToken::Key) {
            const std::string key = (prefix + m_tokens.text()).substr(0, 1000);
            const JsonToken value = m_tokens.next();
            if (value == JsonToken::BeginObject) {
                readMembers(key + '.');
                continue;
            }
            const auto [entry, isNew] = m_columns.try_emplace(key, m_names.size());
            if (isNew) {
                m_names.push_back(key);
            }
            setCell(entry->second, value);
        }
    }

    void setCell(std::size_t column, JsonToken value) {
        if (column > table_limits::columns) {
            throw tooManyColumns(m_name, m_line);
        }
        m_cells.resize(std::max(m_cells.size(), column + 1));
        m_cells[column] = m_tokens.valueText(value);
    }

    QString m_name;
    JsonTokens m_tokens;
    std::vector<std::string> m_names;
    std::unordered_map<std::string, std::size_t> m_columns;
    std::vector<std::string> m_cells;
    qint64 m_line = 1;
    bool m_isHeaderDue = false;
};

/// {"time": [...], "gpus": [...]}, which has to be held whole.
class JsonColumnRows : public RowStream {
public:
    JsonColumnRows(JsonTokens tokens, const QString& name, std::size_t length) {
        qint64 held = 0;
        while (const auto key = enterNextArray(tokens)) {
            std::vector<std::string> column{*key};
            for (JsonToken token = tokens.next(); token != JsonToken::EndArray; token = tokens.next()) {
                column.push_back(tokens.valueText(token));
                held += static_cast<qint64>(sizeof(std::string) + column.back().size());
                if (held > table_limits::heldBytes) {
                    throw errorAt(name, Tr::tr("The file is too large in this layout. Export it as CSV."));
                }
            }
            if (column.size() == length + 1) {
                m_columns.push_back(std::move(column));
            }
        }
    }

    bool next(RawRow& row) override {
        if (m_columns.empty() || m_next == m_columns.front().size()) {
            return false;
        }
        row.cells.clear();
        for (const auto& column : m_columns) {
            row.cells.emplace_back(column[m_next]);
        }
        row.line = static_cast<qint64>(m_next++);
        return true;
    }

    [[nodiscard]] bool startsWithHeader() const override { return true; }

private:
    std::vector<std::vector<std::string>> m_columns;
    std::size_t m_next = 0;
};

/// "columns": ["time", …] as pandas writes it, or [{"name": "time"}, …] as Azure does.
std::vector<std::string> listedColumnNames(JsonTokens tokens) {
    std::vector<std::string> names;
    const std::size_t depth = tokens.depth();
    for (bool isName = false; tokens.depth() >= depth && names.size() <= table_limits::columns;) {
        const JsonToken token = tokens.next();
        if (token == JsonToken::Text && (isName || tokens.depth() == depth)) {
            names.push_back(tokens.text());
        }
        isName = token == JsonToken::Key && (tokens.text() == "name" || tokens.text() == "text");
    }
    return names;
}

} // namespace

Rows jsonRows(const ByteOpener& open, const QString& name, const ProgressReport& report) {
    const std::vector<OuterArray> arrays = outerArrays(JsonTokens(open(report), name), name);
    std::optional<OuterArray> longest;
    std::optional<OuterArray> columnList;
    for (const OuterArray& array : arrays) {
        if (array.key == "columns" || array.key == "fields") {
            columnList = array;
        } else if (!longest || std::pair(array.holdsRows(), array.items) >
                                   std::pair(longest->holdsRows(), longest->items)) {
            longest = array;
        }
    }
    if (longest && !longest->holdsRows()) {
        return std::make_unique<JsonColumnRows>(JsonTokens(open(report), name), name,
                                                static_cast<std::size_t>(longest->items));
    }
    std::vector<std::string> names;
    if (longest && columnList && longest->firstItem == JsonToken::BeginArray) {
        names = listedColumnNames(tokensInside(open({}), name, columnList));
    }
    return std::make_unique<JsonRecordRows>(open, name, report, longest, names);
}

} // namespace waterline
