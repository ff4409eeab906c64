#pragma once

#include "core/io/table/json_tokens.h"
#include "core/io/table/row_stream.h"

#include <QJsonValue>

#include <deque>

namespace waterline {

/// Rows that are worked out from a log or a document which is no table itself.
class MadeRows : public RowStream {
public:
    explicit MadeRows(const QStringList& header) { add(header, 1); }

    bool next(RawRow& row) final;
    [[nodiscard]] bool startsWithHeader() const final { return true; }

protected:
    /// Reads on, and adds any number of rows. False once the input has ended.
    virtual bool readOn() = 0;
    void add(const QStringList& cells, qint64 line);

private:
    struct Row {
        std::vector<std::string> cells;
        qint64 line = 0;
    };

    std::deque<Row> m_waiting;
    Row m_given;
    bool m_hasEnded = false;
};

/// The value that `first` began. Throws InputError if it is larger than a row may be.
[[nodiscard]] QJsonValue jsonValueFrom(JsonTokens& tokens, JsonToken first, const QString& name);
/// Moves into the next list or object that has this key in a document's outermost object.
[[nodiscard]] bool enterJsonMember(JsonTokens& tokens, std::string_view key);
/// A text as it is, and a number in full.
[[nodiscard]] QString jsonCell(const QJsonValue& value);

} // namespace waterline
