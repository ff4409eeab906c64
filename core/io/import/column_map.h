#pragma once

#include "core/io/import/import_options.h"
#include "core/io/table/table_reader.h"

namespace waterline {

/// Which column of a table has which role.
struct ColumnMap {
    QMap<ColumnRole, int> columns;
    QMap<ColumnRole, QString> doubts; ///< why a guess should be checked
    QMap<ColumnRole, QStringList>
        rivals; ///< columns that fit the role equally well, so that the user must choose

    /// -1 if none has it.
    [[nodiscard]] int operator[](ColumnRole role) const { return columns.value(role, -1); }
    [[nodiscard]] bool has(ColumnRole role) const { return (*this)[role] >= 0; }
};

/// The roles that a format uses, in the order in which to show them.
[[nodiscard]] QList<ColumnRole> rolesOf(ImportFormat format);

/// The format's guesses with the user's corrections. Throws InputError for a name that the table lacks.
[[nodiscard]] ColumnMap mapColumns(const TableReader& table, ImportFormat format,
                                   const QMap<ColumnRole, QString>& corrections);

/// Throws AmbiguousInput unless a column has one of these roles.
void requireColumn(const TableReader& table, const ColumnMap& map, const QList<ColumnRole>& anyOf);

/// Whether a header could have a column of this name.
[[nodiscard]] bool isKnownImportColumn(const QString& name);

} // namespace waterline
