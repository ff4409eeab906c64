#pragma once

#include "core/io/table/table_reader.h"
#include "core/performance/cluster.h"

namespace waterline {

/// Reads a table of runs cell by cell, and puts the place in every error.
class RunCells {
public:
    /// Throws InputError if one of the `required` columns is missing.
    RunCells(const QString& path, const TableOptions& options, const QStringList& required);

    /// Calls `read` on each row. Throws InputError if there is none, or more than a million.
    void forEachRow(const std::function<void()>& read);

    /// The `id` cell, or else the row's number.
    [[nodiscard]] QString id();
    [[nodiscard]] QString text(const char* column);
    /// In lower case, and empty for "n/a" and its like.
    [[nodiscard]] QString word(const char* column);
    [[nodiscard]] std::optional<double> positive(const char* column);
    [[nodiscard]] std::optional<int> count(const char* column);
    /// A count that may be 0.
    [[nodiscard]] std::optional<int> size(const char* column);
    [[nodiscard]] bool flag(const char* column);
    [[nodiscard]] int requiredCount(const char* column);
    [[nodiscard]] Precision precision();
    /// The catalogue's by the `model` cell, with the shape's columns in place of its sizes; or those alone.
    [[nodiscard]] ModelShape shape();

    /// The value for the first of `choices` that the cell equals. Throws InputError if none does.
    template <typename Value>
    [[nodiscard]] Value choice(const char* column, const std::vector<std::pair<QString, Value>>& choices) {
        const QString given = word(column);
        QStringList known;
        for (const auto& [spelling, value] : choices) {
            if (spelling == given) {
                return value;
            }
            known << spelling;
        }
        refuseChoice(column, known);
    }

private:
    int columnOf(const char* name);
    ModelShape namedOrPlainShape();
    [[noreturn]] void refuseChoice(const char* column, QStringList known);

    TableReader m_table;
    std::map<std::string_view, int> m_columns;
    int m_rows = 0;
};

} // namespace waterline
