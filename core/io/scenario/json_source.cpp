#include "core/io/scenario/json_source.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/validation.h"
#include "core/io/scenario/input_reader.h"
#include "core/io/table/json_tokens.h"
#include "core/io/table/text_stream.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace waterline {
namespace {

constexpr int mostKeys = 10'000;
constexpr int longestPath = 200;

QString memberPath(const QString& path, const QString& key) {
    return path.isEmpty() ? key : path + '.' + key;
}

QString elementPath(const QString& path, std::size_t index) {
    return path + '[' + QString::number(index) + ']';
}

QString tooManyEntries(int most) {
    return Tr::tr("It may have at most %1 entries.").arg(formatNumber(most));
}

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 0; index < b.size(); ++index) {
            const qsizetype replaced = diagonal + (letter == b[index] ? 0 : 1);
            diagonal =
                std::exchange(row[index + 1], std::min({replaced, row[index] + 1, row[index + 1] + 1}));
        }
    }
    return row.back();
}

QString unknownKeyCause(const QString& key, const QStringList& allowed) {
    const QString typed = key.left(80).toLower();
    const auto distance = [&typed](const QString& known) {
        return known.startsWith(typed + '_') ? 2 : editDistance(typed, known);
    };
    const auto nearest = std::ranges::min_element(allowed, {}, distance);
    return nearest != allowed.end() && distance(*nearest) <= 2
               ? Tr::tr("This key is unknown here. Did you mean “%1”?").arg(*nearest)
               : Tr::tr("This key is unknown here.");
}

} // namespace

JsonNode::JsonNode(const JsonSource& source, const JsonValue& value, QString path, int lineAround)
    : m_source(&source), m_value(&value), m_path(std::move(path)),
      m_line(value.line > 0 ? value.line : lineAround) {}

void JsonNode::fail(const QString& cause) const {
    m_source->fail(m_line, m_path, cause);
}

void JsonNode::failAt(const QString& key, const QString& cause) const {
    m_source->fail(m_line, memberPath(m_path, key), cause);
}

void JsonNode::expect(bool holds, const QString& wanted) const {
    if (!holds) {
        fail(wanted);
    }
}

JsonNode JsonNode::element(std::size_t index) const {
    return {*m_source, m_value->elements()[index], elementPath(m_path, index), m_line};
}

double JsonNode::number() const {
    if (isText()) {
        fail(Tr::tr("It must be a number, without quotation marks or a unit."));
    }
    expect(isNumber() && std::isfinite(m_value->number()), Tr::tr("It must be a number."));
    return m_value->number();
}

int JsonNode::whole(int minimum, int maximum) const {
    const double value = number();
    expect(value == std::floor(value), Tr::tr("It must be a whole number."));
    expect(value >= minimum, Tr::tr("It must be at least %1.").arg(formatNumber(minimum)));
    expect(value <= maximum, Tr::tr("It must be at most %1.").arg(formatNumber(maximum)));
    return static_cast<int>(value);
}

bool JsonNode::flag() const {
    expect(m_value->isFlag(), Tr::tr("It must be true or false."));
    return m_value->flag();
}

QString JsonNode::text() const {
    expect(isText(), Tr::tr("It must be text in quotation marks."));
    return m_value->text();
}

QList<double> JsonNode::numbers() const {
    expect(isList(), Tr::tr("It must be a list in square brackets."));
    QList<double> values;
    values.reserve(std::ssize(m_value->elements()));
    for (const JsonValue& each : m_value->elements()) {
        values << (each.isNumber() ? each.number() : element(values.size()).number());
    }
    return values;
}

std::vector<JsonNode> JsonNode::elements(int most) const {
    expect(isList(), Tr::tr("It must be a list in square brackets."));
    expect(std::ssize(m_value->elements()) <= most, tooManyEntries(most));
    std::vector<JsonNode> nodes;
    while (nodes.size() < m_value->elements().size()) {
        nodes.push_back(element(nodes.size()));
    }
    return nodes;
}

QStringList JsonNode::keys() const {
    expect(isObject(), Tr::tr("It must be an object in curly brackets."));
    QStringList keys;
    std::ranges::transform(m_value->members(), std::back_inserter(keys), &JsonMember::key);
    return keys;
}

std::optional<JsonNode> JsonNode::find(const QString& key) const {
    if (!isObject()) {
        fail(Tr::tr("It must be an object in curly brackets."));
    }
    const JsonValue* member = m_value->find(key);
    return member ? std::optional(JsonNode(*m_source, *member, memberPath(m_path, key), m_line))
                  : std::nullopt;
}

JsonNode JsonNode::require(const QString& key) const {
    if (auto member = find(key)) {
        return *member;
    }
    failAt(key, Tr::tr("It is required."));
}

QString JsonNode::textOf(const QString& key) const {
    const auto member = find(key);
    return member ? member->text() : QString();
}

void JsonNode::allowOnly(const QStringList& allowed) const {
    for (const QString& key : keys()) {
        if (!allowed.contains(key)) {
            require(key).fail(unknownKeyCause(key, allowed));
        }
    }
}

JsonSource::JsonSource(const QByteArray& bytes, QString name) : m_name(std::move(name)) {
    JsonTokens tokens(decodedText(bytes, m_name), m_name, JsonDialect::Strict);
    const JsonToken first = tokens.next();
    if (first == JsonToken::End) {
        throw InputError(Tr::tr("%1 is empty.").arg(m_name));
    }
    const auto line = static_cast<int>(tokens.line());
    m_root = readValue(tokens, first, {});
    m_root.line = line;
    tokens.next(); // refuses anything after the value
}

JsonValue JsonSource::readValue(JsonTokens& tokens, JsonToken first, const QString& path) const {
    if (first == JsonToken::BeginArray || first == JsonToken::BeginObject) {
        return first == JsonToken::BeginArray ? readList(tokens, path) : readObject(tokens, path);
    }
    const std::string_view text = tokens.text();
    if (first == JsonToken::Text) {
        return QString::fromStdString(tokens.text());
    }
    if (text == "null") {
        return {};
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    bool fits = false;
    const double number = QByteArrayView(text).toDouble(&fits);
    if (!fits) {
        fail(static_cast<int>(tokens.line()), path, Tr::tr("The number is out of range."));
    }
    return number;
}

JsonValue JsonSource::readList(JsonTokens& tokens, const QString& path) const {
    const auto opening = static_cast<int>(tokens.line());
    JsonValue::List list;
    for (JsonToken token = tokens.next(); token != JsonToken::EndArray; token = tokens.next()) {
        if (list.size() == maxSeriesHours) { // no list may be longer than a series
            fail(opening, path, tooManyEntries(maxSeriesHours));
        }
        const auto line = static_cast<int>(tokens.line());
        list.push_back(
            readValue(tokens, token, token == JsonToken::Literal ? path : elementPath(path, list.size())));
        list.back().line = line;
    }
    return list;
}

JsonValue JsonSource::readObject(JsonTokens& tokens, const QString& path) const {
    JsonValue::Object object;
    QSet<QString> keys;
    while (tokens.next() == JsonToken::Key) {
        const QString key = QString::fromStdString(tokens.text());
        const auto line = static_cast<int>(tokens.line());
        if (keys.contains(key)) {
            fail(line, memberPath(path, key), Tr::tr("This key is repeated."));
        }
        if (keys.size() == mostKeys) {
            fail(line, path, tooManyEntries(mostKeys));
        }
        keys << key;
        object.push_back({key, readValue(tokens, tokens.next(), memberPath(path, key).left(longestPath))});
        object.back().value.line = line;
    }
    return object;
}

void JsonSource::fail(int line, const QString& path, const QString& cause) const {
    throw InputError(Tr::tr("%1, line %2, %3: %4")
                         .arg(m_name, QString::number(line),
                              path.isEmpty() ? Tr::tr("the whole file") : path.left(longestPath), cause));
}

} // namespace waterline
