#include "core/io/import/slurm_resources.h"

#include "core/io/table/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace waterline {

std::optional<JobGpus> gpusInResources(std::string_view resources) {
    static const QRegularExpression ofText(
        R"((?:^|[,;\s])(?:gres[/:])?gpu(?::([\w.+-]+))?[=:](\d{1,7})(?=$|[,;\s(]))");
    static const QRegularExpression ofJson(R"re("name":"gpu(?::([^"]+))?"[^{}]*"count":(\d{1,7})\b)re");
    if (!containsWord(resources, "gpu")) {
        return std::nullopt;
    }
    std::optional<double> untyped;
    std::optional<double> typed;
    double unheldOfSlicedCards = 0;
    QString type;
    const QString text = decodedCell(resources).toLower();
    for (auto entries = (text.startsWith('[') ? ofJson : ofText).globalMatch(text); entries.hasNext();) {
        const QRegularExpressionMatch entry = entries.next();
        const double count = entry.capturedView(2).toDouble();
        if (entry.capturedLength(1) == 0) {
            untyped = count;
            continue;
        }
        type = entry.captured(1);
        typed = typed.value_or(0) + count;
        unheldOfSlicedCards += count * (1 - migShare(type, type));
    }
    if (!untyped && !typed) {
        return std::nullopt;
    }
    return JobGpus{std::max((untyped ? *untyped : *typed) - unheldOfSlicedCards, 0.0), type};
}

double migShare(const QString& profile, const QString& model) {
    static const QRegularExpression slices(R"((?<!\d)([1-7])g\.\d+gb)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto match = slices.match(profile);
    // By the card's name, or by a profile that only these cards have.
    static const QRegularExpression hasFour(
        R"(a30(?!\d)|pro[ _-]?6000|1g\.6gb|2g\.(?:12|48)gb|4g\.(?:24|96)gb)",
        QRegularExpression::CaseInsensitiveOption);
    const double slicesOfCard = model.contains(hasFour) || profile.contains(hasFour) ? 4 : 7;
    return match.hasMatch() ? std::min(match.captured(1).toDouble() / slicesOfCard, 1.0) : 1;
}

} // namespace waterline
