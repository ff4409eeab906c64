#include "core/io/scenario/scenario_upgrade.h"

#include "core/base/tr.h"
#include "core/io/scenario/scenario_file.h"

#include <algorithm>
#include <array>

namespace waterline {

namespace {

QString textAt(const JsonValue& object, const QStringList& path) {
    const JsonValue* value = &object;
    for (const QString& key : path) {
        value = value ? value->find(key) : nullptr;
    }
    return value ? value->text() : QString();
}

void markNotSet(JsonValue& holder, const char* key) {
    if (JsonValue* list = holder.find("not_set")) {
        list->append(key);
    }
}

/// A quote of the user's own was named in `offer`, and its vendor only in the sources of its figures.
void nameVendor(JsonValue& supply) {
    const QString offer = textAt(supply, {"offer"});
    if (!offer.startsWith("own-") && !offer.startsWith("own/")) {
        return;
    }
    supply.remove("offer");
    markNotSet(supply, "offer");
    const QString vendor =
        offer.startsWith("own/") ? offer.section('/', 1, 1) : textAt(supply, {"origins", "gpu", "source"});
    if (!vendor.isEmpty()) {
        supply.set("provider", vendor);
    }
}

void markPreset(JsonValue& holder, const QString& key, const char* source) {
    if (!holder.find("origins")) {
        holder.set("origins", JsonValue::Object());
    }
    holder.find("origins")->set(key, JsonValue::Object{{"origin", "preset"},
                                                       {"source", source},
                                                       {"basis", "derived"},
                                                       {"value", *holder.find(key)}});
}

/// The standard commitments' terms were stored as if somebody had typed them.
void markStandardTerm(const QString& id, JsonValue& supply) {
    const JsonValue* term = supply.find("term_months");
    const JsonValue* origins = supply.find("origins");
    if (term && origins && !origins->find("term_months") &&
        id == textAt(supply, {"cloud"}) + QString("-%1y").arg(term->number() / monthsPerYear)) {
        markPreset(supply, "term_months", TR_LATER("A standard term"));
    }
}

/// An option for a size in mind was given a name that did not follow its order.
void forgetMadeName(JsonValue& option) {
    static const QRegularExpression made(R"(^\D{0,12}[\d.,\s\x{a0}\x{202f}]+GPUs?\b(\D{0,12}\d*\D{0,20})$)");
    if (textAt(option, {"id"}).startsWith("sized-") && made.match(textAt(option, {"name"})).hasMatch()) {
        option.remove("name");
    }
}

void fromVersion1(JsonValue& file) {
    // What it was priced with had no swings in rents, and repeated every history.
    markNotSet(file, "rent_volatility");
    if (JsonValue* options = file.find("options")) {
        std::ranges::for_each(options->elements(), forgetMadeName);
    }
    if (JsonValue* supplies = file.find("supplies")) {
        for (auto& [id, supply] : supplies->members()) {
            nameVendor(supply);
            markStandardTerm(id, supply);
            // A saved file lists all that is not set, so that no later default changes its results.
            if (const QString kind = textAt(supply, {"kind"}); kind == "cloud") {
                markNotSet(supply, "smallest_instance_gpus");
                markNotSet(supply, "waives_exit_egress");
                markNotSet(supply, "exit_data_gb");
            }
        }
    }
    // Restricted work was assumed to start on delivery, which hid the hours before it.
    if (JsonValue* workloads = file.find("workloads")) {
        for (JsonValue& workload : workloads->elements()) {
            if (textAt(workload, {"kind"}) == "measured" && workload.find("not_set")) {
                workload.set("forecast", "repeat");
                markPreset(workload, "forecast", TR_LATER("As it was first priced"));
            }
            if (textAt(workload, {"origins", "start_month", "origin"}) == "assumed") {
                const JsonValue* vouched = workload.find("origins")->find("start_month")->find("value");
                const JsonValue* start = workload.find("start_month");
                if (vouched && start && vouched->number() == start->number()) {
                    workload.remove("start_month");
                }
            }
        }
    }
}

} // namespace

void upgradeScenario(JsonValue& file, int version) {
    constexpr std::array<void (*)(JsonValue&), scenarioFormatVersion - 1> steps{fromVersion1};
    for (const auto step : std::span(steps).subspan(version - 1)) {
        step(file);
    }
}

} // namespace waterline
