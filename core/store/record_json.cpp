#include "core/store/record_json.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inputs/labels.h"
#include "core/io/scenario/scenario_file.h"

#include <algorithm>

namespace waterline {
namespace {

SavedOrder orderFromJson(const QJsonValue& value) {
    const RecordReader record(value);
    const auto kind = std::ranges::find(supplyKinds(), record.text("kind"), &Choice::key);
    if (kind == supplyKinds().end()) {
        RecordReader::reject("kind");
    }
    Ramp ramp;
    for (const auto& entry : record.has("ramp") ? record.list("ramp") : QJsonArray()) {
        const RecordReader step(entry);
        ramp.append({step.whole("age"), step.whole("nodes")});
    }
    return {
        .block = {record.text("supply"), record.whole("nodes"), record.whole("order_month"),
                  record.value("renew", QJsonValue::Bool).toBool(), ramp},
        .label = record.text("label"),
        .kind = static_cast<SupplyKind>(kind - supplyKinds().begin()),
        .offer = record.text("offer"),
        .provider = record.text("provider"),
        .gpu = record.text("gpu"),
        .gpusPerNode = record.whole("gpus_per_node"),
        .price = Money(record.number("price")),
        .leadMonths = record.whole("lead_months"),
        .months = record.whole("months"),
        .month =
            Timeline::parseMonth(record.has("month") ? record.text("month") : QString()).value_or(QDate())};
}

QJsonValue numberOrNull(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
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

QJsonObject toJson(const SavedOrder& order) {
    QJsonArray ramp;
    for (const RampStep& step : order.block.ramp) {
        ramp.append(QJsonObject{{"age", step.age}, {"nodes", step.nodes}});
    }
    return {{"supply", order.block.supply},
            {"nodes", order.block.nodes},
            {"order_month", order.block.orderMonth},
            {"renew", order.block.renew},
            {"ramp", ramp},
            {"label", order.label},
            {"kind", supplyKinds().at(static_cast<size_t>(order.kind)).key},
            {"offer", order.offer},
            {"provider", order.provider},
            {"gpu", order.gpu},
            {"gpus_per_node", order.gpusPerNode},
            {"price", order.price.amount},
            {"lead_months", order.leadMonths},
            {"months", order.months},
            {"month", order.month.toString("yyyy-MM")}};
}

QJsonObject toJson(const SavedResults& results) {
    QJsonArray options;
    for (const SavedOption& option : results.options) {
        QJsonArray orders;
        for (const SavedOrder& order : option.orders) {
            orders.append(toJson(order));
        }
        options.append(QJsonObject{{"id", option.id},
                                   {"label", option.label},
                                   {"orders", orders},
                                   {"added_clouds", QJsonArray::fromStringList(option.addedClouds)},
                                   {"sale_month", numberOrNull(option.saleMonth)},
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
            {"baseline", results.baseline},    {"options", options},
            {"version", recordVersion}};
}

SavedResults savedResultsFromJson(const QJsonValue& value) {
    const RecordReader record(value);
    SavedResults results{.outcome = {record.text("verdict"), record.text("recommended"),
                                     Money(record.number("saving")), record.text("currency")},
                         .baseline = record.text("baseline")};
    for (const auto& item : record.list("options")) {
        const RecordReader option(item);
        std::vector<SavedOrder> orders;
        std::ranges::transform(option.list("orders"), std::back_inserter(orders), orderFromJson);
        QStringList clouds;
        for (const auto& cloud : option.has("added_clouds") ? option.list("added_clouds") : QJsonArray()) {
            clouds << cloud.toString();
        }

        results.options.push_back(
            {.id = option.text("id"),
             .label = option.text("label"),
             .orders = std::move(orders),
             .addedClouds = clouds,
             .saleMonth = option.has("sale_month") ? option.optionalNumber("sale_month") : std::nullopt,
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

QJsonObject toJson(const Quote& quote) {
    return {{"version", recordVersion},
            {"id", quote.id},
            {"terms", QString::fromUtf8(scenarioJson(quote.terms))}};
}

Quote quoteFromJson(const QJsonValue& value) {
    const RecordReader record(value);
    const Quote quote{record.text("id"),
                      parseScenario(record.text("terms").toUtf8(), record.text("id"), {}, Strictness::Draft)};
    if (quote.terms.supplies.empty() || !quote.supply().is<Hardware>()) {
        RecordReader::reject("terms");
    }
    return quote;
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
