#include "core/wording/input_text.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/jobs/job_log.h"

#include <algorithm>

namespace waterline {
namespace {

QString describeShare(double fraction) {
    const double tenths = fraction * 1000;
    const bool isWhole = std::abs(tenths / 10 - std::round(tenths / 10)) < 1e-6;
    return formatPercent(fraction, isWhole ? 0 : std::abs(tenths - std::round(tenths)) < 1e-6 ? 1 : 2);
}

QString describeNumber(const InputSpec& spec, double number, const QString& currency) {
    const QString figure = spec.type == InputType::Money     ? formatPrice(Money(number), currency)
                           : spec.type == InputType::Percent ? describeShare(number)
                           : std::abs(number) >= 1e9 && spec.type == InputType::Number
                               ? formatCompact(number)
                               : formatSignificant(number, 5);
    if (qstrcmp(spec.unitSource, "months") == 0 && spec.type == InputType::Whole) {
        return Tr::tr("%n month(s)", nullptr, static_cast<int>(std::lround(number)));
    }
    if (qstrcmp(spec.unitSource, "nodes") == 0 && spec.type == InputType::Whole) {
        return Tr::tr("%Ln node(s)", nullptr, static_cast<int>(std::lround(number)));
    }
    return (figure + ' ' + spec.unit()).trimmed();
}

QString describeNumbers(const QList<double>& numbers) {
    constexpr int mostListed = 24;
    if (numbers.size() > mostListed) {
        return Tr::tr("%1 values, the highest %2")
            .arg(formatNumber(static_cast<double>(numbers.size())),
                 formatSignificant(std::ranges::max(numbers)));
    }
    QStringList parts;
    for (const double number : numbers) {
        parts << formatSignificant(number);
    }
    return parts.join("; ");
}

QString describeTiers(const Scenario& scenario, const InputSpec& spec, const QList<Tier>& tiers) {
    const QString& currency = scenario.currency;
    QStringList parts;
    for (const Tier& tier : tiers) {
        if (spec.rows.entry) {
            parts << Tr::tr(spec.rows.entry)
                         .arg(formatMoney(Money(tier.rate), currency),
                              spec.rows.step == 1
                                  ? scenario.timeline().yearName(static_cast<int>(tier.from) - 1)
                                  : formatNumber(tier.from));
            continue;
        }
        parts << (spec.tierMoney == TierMoney::Rate
                      ? Tr::tr("%1 from %2 GB")
                            .arg(formatPrice(Money(tier.rate), currency), formatNumber(tier.from))
                      : Tr::tr("%1 from %2")
                            .arg(describeShare(tier.rate), formatMoney(Money(tier.from), currency)));
    }
    return parts.join("; ");
}

QString describeSpikes(const QList<Spike>& spikes, const Timeline& timeline) {
    QStringList parts;
    for (const Spike& spike : spikes) {
        const QString times = Tr::tr("%1 times the usual").arg(formatSignificant(spike.times));
        const QString gpus = Tr::tr("at least %1 GPUs").arg(formatSignificant(spike.gpus));
        parts << Tr::tr("%1 for %2 days from %3")
                     .arg(spike.gpus == 0    ? times
                          : spike.times == 1 ? gpus
                                             : formatList({times, gpus}),
                          formatSignificant(spike.days), timeline.monthName(spike.month));
    }
    return parts.join("; ");
}

QString describeFilled(const Scenario& scenario, const InputSpec& spec, const InputValue& value) {
    const QString& currency = scenario.currency;
    if (const auto* number = std::get_if<double>(&value)) {
        return spec.isMonth ? scenario.timeline().monthName(static_cast<int>(*number))
                            : describeNumber(spec, *number, currency);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? Tr::tr("yes") : Tr::tr("no");
    }
    if (const auto* text = std::get_if<QString>(&value)) {
        const auto choice = std::ranges::find(spec.choices, *text, &Choice::key);
        return choice == spec.choices.end() ? *text : choice->text();
    }
    if (const auto* numbers = std::get_if<QList<double>>(&value)) {
        if (spec.member == &MeasuredUse::jobs && !numbers->isEmpty()) {
            return Tr::tr("%n job(s)", nullptr, static_cast<int>(numbers->size() / numbersPerJob));
        }
        return describeNumbers(*numbers);
    }
    if (const auto* tiers = std::get_if<QList<Tier>>(&value)) {
        return describeTiers(scenario, spec, *tiers);
    }
    const auto* spikes = std::get_if<QList<Spike>>(&value);
    return spikes ? describeSpikes(*spikes, scenario.timeline()) : QString();
}

} // namespace

QString describeValue(const Scenario& scenario, const InputSpec& spec, const InputValue& value) {
    const QString text = describeFilled(scenario, spec, value);
    return text.isEmpty() ? Tr::tr("none") : text;
}

QString describeValue(const Scenario& scenario, InputRef input) {
    return describeValue(scenario, *input.spec, inputValue(scenario, input));
}

QString originLabel(const Origin& origin) {
    switch (origin.kind) {
    case Origin::Kind::Entered:
        return Tr::tr("entered");
    case Origin::Kind::Measured:
        return Tr::tr("measured");
    case Origin::Kind::Assumed:
        return origin.provenance.basis == Basis::Estimate ? Tr::tr("assumed, an estimate")
                                                          : Tr::tr("assumed");
    case Origin::Kind::Preset:
        return Tr::tr("preset");
    case Origin::Kind::Omitted:
        break;
    }
    return Tr::tr("not set");
}

QString describeSource(const Provenance& provenance, QDate today) {
    if (provenance.source.isEmpty()) {
        return provenance.asOf;
    }
    const QString source = Tr::tr(provenance.source.toUtf8().constData());
    if (provenance.asOf.isEmpty()) {
        return source;
    }
    return provenance.isOlderThanSixMonths(today)
               ? Tr::tr("%1 (%2, over six months old)").arg(source, provenance.asOf)
               : QString("%1 (%2)").arg(source, provenance.asOf);
}

QString describeOrigin(const Origin& origin, QDate today) {
    const QString source = describeSource(origin.provenance, today);
    return source.isEmpty() ? originLabel(origin) : Tr::tr("%1: %2").arg(originLabel(origin), source);
}

QString describeRamp(const Ramp& ramp) {
    QStringList steps;
    for (const RampStep& step : ramp) {
        steps << Tr::tr("%1 after %n month(s)", nullptr, step.age).arg(formatNumber(step.nodes));
    }
    return formatList(steps);
}

} // namespace waterline
