#include "core/wording/prediction_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"

namespace waterline {

QString calibrationText(const Corrections& corrections) {
    QStringList parts;
    for (const auto& [gpu, factor] : corrections.asKeyValueRange()) {
        parts << Tr::tr("%1 (time × %2)").arg(gpu, formatNumber(factor, 2));
    }
    return parts.isEmpty() ? Tr::tr("Not calibrated.")
                           : Tr::tr("Calibrated on your runs for %1.").arg(formatList(parts));
}

Cell accuracyCell(const Accuracy& accuracy) {
    const QString range = "± " + formatPercent(accuracy.nineInTen);
    return {accuracy.isExtrapolated ? Tr::tr("%1, estimated").arg(range) : range, accuracy.nineInTen};
}

QString beyondPublishedRunsText() {
    return Tr::tr("No published run is like this work, so its figures are estimates with a wider range.");
}

QString beyondContextText(double tokens, double contextTokens) {
    return Tr::
        tr("%1 tokens are more than the model's context of %2. It would refuse them, unless it is extended.")
            .arg(formatNumber(tokens), formatNumber(contextTokens));
}

} // namespace waterline
