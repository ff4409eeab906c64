#pragma once

#include "core/io/import/importer.h"
#include "core/jobs/job_log.h"

namespace waterline {

enum class ImportPurpose { Usage, PriceList };

/// One attempt at reading the files: a result, or why there is none and what would settle it.
struct ImportReading {
    ImportOptions options; ///< with any remembered mapping
    bool isRemembered = false;
    ImportPreview preview;
    std::shared_ptr<const ImportResult> result;
    std::shared_ptr<const JobLog> jobs;
    QString whyNoQueue; ///< of a log of jobs that cannot be replayed
    QString problem;
    std::optional<Question> question;
    QStringList choices;
    std::optional<OpenQuestion> open;
};

/// Safe on a worker thread. With `recalls`, a mapping remembered for these columns is applied.
[[nodiscard]] ImportReading readForReview(const QStringList& paths, ImportOptions options, bool recalls,
                                          Progress& progress);

/// Keeps the corrections for the next file that has the same columns.
void rememberMapping(const QStringList& headers, const ImportOptions& options);

} // namespace waterline
