#include "core/io/scenario/input_reader.h"

#include "core/base/tr.h"
#include "core/inputs/validation.h"

#include <algorithm>

namespace waterline {
namespace {

Range readPair(const JsonNode& node) {
    const QList<double> numbers = node.numbers();
    if (numbers.size() != 2) {
        node.fail(Tr::tr("It needs %1 values, not %2.").arg(2).arg(numbers.size()));
    }
    return {numbers[0], numbers[1]};
}

QList<Tier> readTiers(const JsonNode& node) {
    QList<Tier> tiers;
    for (const JsonNode& element : node.elements(maxListLength)) {
        const auto [from, rate] = readPair(element);
        tiers.append({from, rate});
    }
    return tiers;
}

QList<Spike> readSpikes(const JsonNode& node) {
    QList<Spike> spikes;
    for (const JsonNode& element : node.elements(maxListLength)) {
        element.allowOnly({"month", "days", "gpus", "times"});
        const auto times = element.find("times");
        spikes.append({element.require("month").whole(0, maxHorizonMonths), element.require("days").number(),
                       times && !element.find("gpus") ? 0 : element.require("gpus").number(),
                       times ? times->number() : 1});
    }
    return spikes;
}

const InputSpec& specNamed(const std::vector<const InputSpec*>& specs, const QString& key) {
    return **std::ranges::find(specs, key, &InputSpec::key);
}

void readOrigin(const JsonNode& record, InputHolder& holder, const InputSpec& spec) {
    record.allowOnly({"origin", "source", "as_of", "basis", "value"});
    const int kind = readChoice(record.require("origin"),
                                {{originKeys[0]}, {originKeys[1]}, {originKeys[2]}, {originKeys[3]}});
    Origin origin{static_cast<Origin::Kind>(kind), {record.textOf("source"), record.textOf("as_of")}};
    if (const auto basis = record.find("basis")) {
        origin.provenance.basis =
            static_cast<Basis>(readChoice(*basis, {{"published"}, {"derived"}, {"estimate"}}));
    }
    // The record keeps the value that it vouches for, so that an edit by hand is not credited to the source.
    const auto vouched = record.find("value");
    const bool isPresent = holder.origins.value(spec.key).kind != Origin::Kind::Omitted;
    if (!isPresent || (vouched && readValue(spec, *vouched) != spec.get(holder))) {
        return;
    }
    if (origin == Origin()) {
        holder.origins.remove(spec.key);
    } else {
        holder.origins.insert(spec.key, origin);
    }
}

} // namespace

InputValue readValue(const InputSpec& spec, const JsonNode& node) {
    if (node.isNull() && spec.isOptional) {
        return {};
    }
    switch (spec.type) {
    case InputType::Flag:
        return node.flag();
    case InputType::Text:
    case InputType::Choice:
        return node.text();
    case InputType::Numbers:
        return node.numbers();
    case InputType::Tiers:
        return readTiers(node);
    case InputType::Spikes:
        return readSpikes(node);
    default:
        return node.number();
    }
}

int readChoice(const JsonNode& node, const std::vector<Choice>& choices) {
    const QString key = node.text();
    const auto found = std::ranges::find(choices, key, &Choice::key);
    if (found == choices.end()) {
        node.fail(checkValue({.type = InputType::Choice, .choices = choices}, key));
    }
    return static_cast<int>(found - choices.begin());
}

void readInputs(const JsonNode& object, InputHolder& holder, const std::vector<const InputSpec*>& specs,
                const QStringList& otherKeys, bool checksValues) {
    QStringList keys;
    std::ranges::transform(specs, std::back_inserter(keys), &InputSpec::key);
    object.allowOnly(keys + otherKeys + QStringList{"origins", "ranges", "not_set"});
    for (const InputSpec* spec : specs) {
        if (const auto node = object.find(spec->key)) {
            const InputValue value = readValue(*spec, *node);
            if (const QString cause = checkValue(*spec, value); checksValues && !cause.isEmpty()) {
                node->fail(cause);
            }
            spec->set(holder, value);
            holder.origins.remove(spec->key);
        }
    }
    if (const auto origins = object.find("origins")) {
        origins->allowOnly(keys);
        for (const QString& key : origins->keys()) {
            readOrigin(origins->require(key), holder, specNamed(specs, key));
        }
    }
    if (const auto ranges = object.find("ranges")) {
        ranges->allowOnly(keys);
        for (const QString& key : ranges->keys()) {
            const JsonNode node = ranges->require(key);
            holder.ranges.insert(key, readPair(node));
            if (const QString cause = checkRange(specNamed(specs, key), holder.ranges[key]);
                checksValues && !cause.isEmpty()) {
                node.fail(cause);
            }
        }
    }
}

} // namespace waterline
