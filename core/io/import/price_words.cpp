#include "core/io/import/price_words.h"

#include "core/base/units.h"
#include "core/io/import/currency_signs.h"
#include "core/io/table/cell_text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace waterline {

namespace {

constexpr const char* nodeWords = "nodes?|instance|server|vm|machine|system|knoten";
constexpr const char* centWords = "cents?|ct|pence";

struct NamedPeriod {
    const char* words;
    PricePeriod period;
    double factor;
};

constexpr std::array<NamedPeriod, 8> namedPeriods{{
    {"h|hr|hrs|hours?|hourly|stunde|std|heure", PricePeriod::Hour, 1},
    {"mo|months?|monthly|monat|mois", PricePeriod::Month, 1},
    {"sec|seconds?|s", PricePeriod::Hour, 3600},
    {"minutes?|per min", PricePeriod::Hour, 60},
    {"day|daily|tag|jour", PricePeriod::Hour, 1.0 / 24},
    {"week|weekly", PricePeriod::Hour, 1.0 / (7 * 24)},
    {"year|yr|yearly|annual|annum|jahr", PricePeriod::Month, 1.0 / monthsPerYear},
    {"purchase|buy|capex|owned|^server$", PricePeriod::Purchase, 1},
}};

const QRegularExpression& lengthOfTerm() {
    static const QRegularExpression length(
        R"((?:^| )(\d+|one|two|three|five) ?(?:(y|yrs?|years?|jahre?|ans?)|m|mo|mos|months?|monate?|mois)(?= |$))");
    return length;
}

} // namespace

bool says(const QString& text, const QString& words) {
    thread_local QHash<QString, QRegularExpression> patterns;
    if (!patterns.contains(words)) {
        patterns.insert(words, QRegularExpression("(?:^| )(?:" + words + ")(?: |$)"));
    }
    return !text.isEmpty() && columnWords(text).join(' ').contains(patterns[words]);
}

PriceUnit PriceUnit::orElse(const PriceUnit& other) const {
    const PriceUnit& timed = period == PricePeriod::Unstated ? other : *this;
    return {timed.period, timed.factor, isInCents || other.isInCents, isPerGpu ? isPerGpu : other.isPerGpu};
}

bool PriceUnit::contradicts(const PriceUnit& other) const {
    const bool bothAreTimed = period != PricePeriod::Unstated && other.period != PricePeriod::Unstated;
    return (bothAreTimed && (period != other.period || factor != other.factor)) ||
           (isPerGpu && other.isPerGpu && isPerGpu != other.isPerGpu);
}

PriceUnit priceUnitIn(const QString& text) {
    // "1 year" is a term, not the period that the price is for. An "8-GPU node" is a node.
    static const QRegularExpression sizeOfNode(R"(\d+ ?x? ?gpus?)");
    const QString words = columnWords(text).join(' ').remove(lengthOfTerm()).replace(sizeOfNode, "node");
    PriceUnit unit{.isInCents = says(words, centWords) || text.contains(u'¢')};
    for (const NamedPeriod& each : namedPeriods) {
        if (unit.period == PricePeriod::Unstated && says(words, each.words)) {
            unit.period = each.period;
            unit.factor = each.factor;
        }
    }
    if (says(words, "gpu|card") || says(words, nodeWords)) {
        unit.isPerGpu = says(words, "gpu|card") && !says(words, QString("gpu (?:%1)").arg(nodeWords));
    }
    return unit;
}

bool isPriceUnit(const QString& text) {
    QString known = QString("per|a|an|pro|par|gpu|card|kr|zł|%1|%2").arg(nodeWords, centWords);
    for (const NamedPeriod& each : namedPeriods) {
        known += QString("|") + each.words;
    }
    return std::ranges::all_of(columnWords(text), [&](const QString& word) {
        return says(word, known) || !currenciesIn(word).isEmpty();
    });
}

std::optional<double> monthsIn(const QString& text) {
    static const QRegularExpression half(R"(\d[.,]\d)");
    const auto match = lengthOfTerm().match(columnWords(text).join(' '));
    if (!match.hasMatch() || text.contains(half)) {
        return std::nullopt;
    }
    const qsizetype spelled = QStringList{"", "one", "two", "three", "", "five"}.indexOf(match.captured(1));
    return (spelled > 0 ? static_cast<double>(spelled) : match.captured(1).toDouble()) *
           (match.capturedLength(2) > 0 ? monthsPerYear : 1);
}

std::optional<PriceTerm> priceTermIn(const QString& text) {
    if (says(text, "spot|preemptible|interruptible|low priority")) {
        return PriceTerm::Spot;
    }
    if (const auto months = monthsIn(text)) {
        return *months == 12 ? std::optional(PriceTerm::OneYear)
                             : (*months == 36 ? std::optional(PriceTerm::ThreeYears) : std::nullopt);
    }
    return says(text, "reserved|reservation|commit\\w*|contract|savings")
               ? std::nullopt
               : std::optional(PriceTerm::OnDemand);
}

} // namespace waterline
