#include "core/io/import/hourly_usage.h"

#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/validation.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/import/import_adoption.h"
#include "core/io/import/import_tables.h"
#include "core/io/import/importer.h"
#include "core/io/import/usage_parts.h"

namespace waterline {

ImportResult readHourlyUsage(const QString& path, const ImportOptions& options) {
    ImportResult result = importFiles({path}, options);
    if (result.requests || !result.offers.empty() || (result.bill && result.bill->gpuHours <= 0)) {
        throw errorAt(result.sources.front(),
                      Tr::tr("This file (%1) has no GPU usage.").arg(formatInfo(result.format).label));
    }
    return result;
}

QStringList lastingWarnings(const ImportResult& result) {
    constexpr int mostKept = 20;
    QStringList warnings = result.warnings.mid(0, mostKept);
    for (QString& warning : warnings) {
        for (const QString& source : result.sources) {
            warning.remove(source + ": ").remove(source + ", ").replace(source, Tr::tr("the file"));
        }
        warning.truncate(maxTextLength);
    }
    return warnings;
}

QString firstHourOf(const ImportResult& result, int hour) {
    return result.isRelative ? QString() : timeOfHour(result, hour).toUTC().toString(Qt::ISODate);
}

QString usualReferenceGpu() {
    Scenario blank = blankScenario();
    fillDefaults(blank);
    return blank.referenceGpu;
}

QList<double> hoursForScenario(Scenario& scenario, const ImportResult& result, bool isOnlyWorkload) {
    const ImportChoices choices{.gpu = catalogGpuLike(result.gpuModel)};
    QStringList kinds = namesOfParts(result, &UsagePart::gpu);
    kinds.removeAll(QString());
    for (const QString& kind : kinds) {
        if (kinds.size() > 1 && catalogGpuLike(kind).isEmpty()) {
            throw errorAt(result.sources.front(),
                          Tr::tr("The file has several kinds of GPU, and the catalogue lacks “%1”. Import it "
                                 "in the window, which asks for the nearest.")
                              .arg(kind));
        }
    }
    QString reference = scenario.referenceGpu;
    if (reference.isEmpty() && scenario.defaults == Defaults::Typical && !choices.gpu.isEmpty()) {
        reference = isOnlyWorkload ? choices.gpu : usualReferenceGpu();
        if (isOnlyWorkload) {
            setInput(scenario, inputAt(scenario, &Scenario::referenceGpu), reference,
                     {Origin::Kind::Measured});
        }
    }
    const std::vector<double> hours =
        referenceDemand(result, choices, *scenario.catalog, reference.isEmpty() ? choices.gpu : reference);
    return {hours.begin(), hours.end()};
}

} // namespace waterline
