#include "core/store/record_json.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

namespace waterline {
namespace {

QJsonValue numberOrNull(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue amountOrNull(std::optional<Money> money) {
    return money ? QJsonValue(money->amount) : QJsonValue();
}

std::optional<Money> optionalMoney(const RecordReader& record, const char* key) {
    return record.has(key) ? std::optional(Money(record.number(key))) : std::nullopt;
}

QJsonObject provenanceJson(const Provenance& provenance) {
    return {{"source", provenance.source}, {"as_of", provenance.asOf}, {"basis", basisKey(provenance.basis)}};
}

Provenance provenanceFromJson(const QJsonObject& object) {
    const RecordReader record(object);
    return {record.text("source"), record.text("as_of"),
            basisFromKey(record.text("basis")).value_or(Basis::Estimate)};
}

OfferKind storedOfferKind(const QString& key) {
    for (const OfferKind kind : {OfferKind::Cloud, OfferKind::Dedicated, OfferKind::Server}) {
        if (offerKindKey(kind) == key) {
            return kind;
        }
    }
    RecordReader::reject("kind");
}

} // namespace

RecordReader::RecordReader(const QJsonValue& value) : m_object(value.toObject()) {}

bool RecordReader::has(const char* key) const {
    const QJsonValue found = m_object.value(QLatin1String(key));
    return !found.isUndefined() && !found.isNull();
}

QJsonValue RecordReader::value(const char* key, QJsonValue::Type type) const {
    const QJsonValue found = m_object.value(QLatin1String(key));
    if (found.type() != type) {
        reject(key);
    }
    return found;
}

QString RecordReader::text(const char* key) const {
    return value(key, QJsonValue::String).toString();
}

QStringList RecordReader::texts(const char* key) const {
    QStringList texts;
    for (const auto& item : list(key)) {
        if (!item.isString()) {
            reject(key);
        }
        texts << item.toString();
    }
    return texts;
}

double RecordReader::number(const char* key) const {
    return value(key, QJsonValue::Double).toDouble();
}

int RecordReader::whole(const char* key) const {
    const int found = value(key, QJsonValue::Double).toInt(-1);
    if (found < 0) {
        reject(key);
    }
    return found;
}

std::optional<double> RecordReader::optionalNumber(const char* key) const {
    return has(key) ? std::optional(number(key)) : std::nullopt;
}

QJsonArray RecordReader::list(const char* key) const {
    return value(key, QJsonValue::Array).toArray();
}

QJsonObject RecordReader::object(const char* key) const {
    return value(key, QJsonValue::Object).toObject();
}

void RecordReader::reject(const char* key) {
    throw InputError(Tr::tr("“%1” is missing or not valid.").arg(key));
}

QJsonObject toJson(const SavedResults& results) {
    QJsonArray options;
    for (const SavedOption& option : results.options) {
        options.append(QJsonObject{{"id", option.id},
                                   {"label", option.label},
                                   {"plan", option.plan},
                                   {"present_cost", option.presentCost.amount},
                                   {"total_cost", option.totalCost.amount},
                                   {"gpu_hours", option.gpuHours},
                                   {"unserved_gpu_hours", option.unservedGpuHours},
                                   {"break_even_utilization", numberOrNull(option.breakEvenUtilization)},
                                   {"payback_month", numberOrNull(option.paybackMonth)}});
    }
    const Outcome& outcome = results.outcome;
    return {{"verdict", outcome.verdict},      {"recommended", outcome.recommended},
            {"saving", outcome.saving.amount}, {"currency", outcome.currency},
            {"baseline", results.baseline},    {"options", options}};
}

SavedResults savedResultsFromJson(const QJsonValue& value) {
    const RecordReader record(value);
    SavedResults results{.outcome = {record.text("verdict"), record.text("recommended"),
                                     Money(record.number("saving")), record.text("currency")},
                         .baseline = record.text("baseline")};
    for (const auto& item : record.list("options")) {
        const RecordReader option(item);
        results.options.push_back({.id = option.text("id"),
                                   .label = option.text("label"),
                                   .plan = option.text("plan"),
                                   .presentCost = Money(option.number("present_cost")),
                                   .totalCost = Money(option.number("total_cost")),
                                   .gpuHours = option.number("gpu_hours"),
                                   .unservedGpuHours = option.number("unserved_gpu_hours"),
                                   .breakEvenUtilization = option.optionalNumber("break_even_utilization"),
                                   .paybackMonth = option.optionalNumber("payback_month")});
    }
    return results;
}

QJsonArray toJson(const std::vector<MonthFigures>& months) {
    QJsonArray list;
    for (const MonthFigures& figures : months) {
        list.append(QJsonObject{{"month", monthKey(figures.month)},
                                {"gpu_hours", figures.gpuHours},
                                {"spend", figures.spend.amount}});
    }
    return list;
}

std::vector<MonthFigures> monthsFromJson(const QJsonArray& list) {
    std::vector<MonthFigures> months;
    for (const auto& item : list) {
        const RecordReader record(item);
        months.push_back(
            {monthFromKey(record.text("month")), record.number("gpu_hours"), Money(record.number("spend"))});
        if (!months.back().month.isValid()) {
            RecordReader::reject("month");
        }
        if (months.back().gpuHours < 0) {
            RecordReader::reject("gpu_hours");
        }
    }
    return months;
}

QJsonObject toJson(const Decision& decision) {
    return {{"revision", decision.revision}, {"option", decision.option}, {"plan", toJson(decision.plan)}};
}

Decision decisionFromJson(const QJsonValue& value) {
    const RecordReader record(value);
    Decision decision{record.whole("revision"), record.text("option"), monthsFromJson(record.list("plan"))};
    if (decision.plan.empty()) {
        RecordReader::reject("plan");
    }
    return decision;
}

QJsonObject toJson(const Offer& offer) {
    return {{"id", offer.id},
            {"kind", offerKindKey(offer.kind)},
            {"provider", offer.provider},
            {"product", offer.product},
            {"region", offer.region},
            {"gpu", offer.gpu},
            {"gpus_per_node", offer.gpusPerNode},
            {"currency", offer.currency},
            {"price", amountOrNull(offer.price)},
            {"provenance", provenanceJson(offer.provenance)},
            {"note", offer.note},
            {"estimated_fields", QJsonArray::fromStringList(offer.estimatedFields)},
            {"one_year_price", amountOrNull(offer.oneYearPrice)},
            {"three_year_price", amountOrNull(offer.threeYearPrice)},
            {"spot_price", amountOrNull(offer.spotPrice)},
            {"commitment_provenance", provenanceJson(offer.commitmentProvenance)},
            {"vcpus", numberOrNull(offer.vcpus)},
            {"memory_gib", numberOrNull(offer.memoryGib)},
            {"network_gbps", numberOrNull(offer.networkGbps)},
            {"fabric", offer.fabric},
            {"term_months", offer.termMonths},
            {"minimum_gpus", offer.minimumGpus},
            {"max_kw", numberOrNull(offer.maxKw)},
            {"idle_kw", numberOrNull(offer.idleKw)},
            {"rack_units", numberOrNull(offer.rackUnits)}};
}

Offer offerFromJson(const QJsonValue& value) {
    const RecordReader record(value);
    return {.id = record.text("id"),
            .kind = storedOfferKind(record.text("kind")),
            .provider = record.text("provider"),
            .product = record.text("product"),
            .region = record.text("region"),
            .gpu = record.text("gpu"),
            .gpusPerNode = record.whole("gpus_per_node"),
            .currency = record.text("currency"),
            .price = optionalMoney(record, "price"),
            .provenance = provenanceFromJson(record.object("provenance")),
            .note = record.text("note"),
            .estimatedFields = record.texts("estimated_fields"),
            .isOwn = true,
            .oneYearPrice = optionalMoney(record, "one_year_price"),
            .threeYearPrice = optionalMoney(record, "three_year_price"),
            .spotPrice = optionalMoney(record, "spot_price"),
            .commitmentProvenance = provenanceFromJson(record.object("commitment_provenance")),
            .vcpus = record.optionalNumber("vcpus"),
            .memoryGib = record.optionalNumber("memory_gib"),
            .networkGbps = record.optionalNumber("network_gbps"),
            .fabric = record.text("fabric"),
            .termMonths = record.whole("term_months"),
            .minimumGpus = record.whole("minimum_gpus"),
            .maxKw = record.optionalNumber("max_kw"),
            .idleKw = record.optionalNumber("idle_kw"),
            .rackUnits = record.optionalNumber("rack_units")};
}

QString monthKey(QDate month) {
    return month.toString(Qt::ISODate).left(7);
}

QDate monthFromKey(const QString& key) {
    return key.size() == 7 ? QDate::fromString(key + "-01", Qt::ISODate) : QDate();
}

QString timeKey(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODate);
}

QDateTime timeFromKey(const QString& key) {
    return QDateTime::fromString(key, Qt::ISODate);
}

} // namespace waterline
