#pragma once

#include "core/io/import/import_format.h"
#include "core/io/table/table_limits.h"
#include "core/io/table/table_options.h"

#include <QMap>

namespace waterline {

/// What a column is to an import.
enum class ColumnRole {
    Time,
    Clock, ///< the time of day, where it stands apart from the date
    Start,
    End,
    Duration,
    Gpus,
    GpuHours,
    Nodes, ///< multiplies a count that is for one node
    Group,
    Id,
    Host,
    Device,
    Utilization,
    Memory,
    InputTokens,
    OutputTokens,
    Requests,
    Cost,
    Quantity,
    Description,
    GpuType,
};

/// In `--column ROLE=NAME` and in remembered mappings.
[[nodiscard]] QString roleKey(ColumnRole role);
/// In the order of ColumnRole.
[[nodiscard]] const QStringList& roleKeys();
[[nodiscard]] std::optional<ColumnRole> roleFromKey(const QString& key);
[[nodiscard]] QString roleLabel(ColumnRole role);

enum class ActivityScale { Percent, Fraction };

/// The user's answers and corrections. Whatever is left open is worked out from the files.
struct ImportOptions {
    TableOptions table;
    std::optional<ImportFormat> format;
    QMap<ColumnRole, QString> columns; ///< by name or by number from 1; an empty name means none
    std::optional<ActivityScale> activityScale;
    QMap<QString, double> instanceGpus; ///< for instance types that the catalogue lacks or has wrong
    QString currency;                   ///< the one to read of a bill that has several
    QString part;                       ///< the one sheet or archive member to read
    QMap<QString, QString> answers;     ///< to each OpenQuestion, by its key
};

struct Answer {
    QString value; ///< in `--answer KEY=VALUE`
    QString label;
};

/// What the file means cannot be told from it, and the total depends on it. `ImportOptions::answers` settles
/// it.
class OpenQuestion : public AmbiguousInput {
public:
    OpenQuestion(const QString& name, const QString& why, QList<Answer> possible);

    QString key;
    QList<Answer> answers;
};

} // namespace waterline
