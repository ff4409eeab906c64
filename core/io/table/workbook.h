#pragma once

#include "core/io/table/archive.h"
#include "core/io/table/table_source.h"

namespace waterline {

[[nodiscard]] bool isWorkbook(const Archive& archive);
/// The visible sheets of an xlsx workbook. Cells formatted as dates read as ISO 8601.
[[nodiscard]] std::vector<TableSource> workbookSheets(const std::shared_ptr<Archive>& archive,
                                                      const QString& name);

} // namespace waterline
