#pragma once

#include "core/io/import/track_set.h"

namespace waterline {

struct PrometheusSeries {
    QMap<QString, QString> labels; ///< by name in lower case
    std::vector<Sample> samples;
};

/// What the HTTP API answered, however it is wrapped: whole, its bare `result`, or a series on each line.
struct PrometheusAnswer {
    std::vector<PrometheusSeries> series;
    QString error;
    bool hasInstantValues = false;
};

[[nodiscard]] PrometheusAnswer readPrometheusAnswer(const TableSource& source, const ProgressReport& report,
                                                    ImportRun& run);

} // namespace waterline
