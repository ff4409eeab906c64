#include "core/io/scenario/json_source.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/table/byte_stream.h"
#include "core/io/table/cell_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

namespace waterline {
namespace {

constexpr int deepestNesting = 32;

/// From UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
QByteArray toUtf8Text(const QByteArray& bytes) {
    const QByteArray text = decodedText(memoryBytes(bytes))->take(2 * bytes.size() + 1);
    return decodedCell({text.constData(), static_cast<size_t>(text.size())}).toUtf8();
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

JsonNode::JsonNode(const JsonSource& source, const Json::Value& value, QString path)
    : m_source(&source), m_value(&value), m_path(std::move(path)) {}

void JsonNode::fail(const QString& cause) const {
    m_source->fail(*m_value, m_path, cause);
}

void JsonNode::failAt(const QString& key, const QString& cause) const {
    m_source->fail(*m_value, pathTo(key), cause);
}

void JsonNode::expect(bool holds, const QString& wanted) const {
    if (!holds) {
        fail(wanted);
    }
}

QString JsonNode::pathTo(const QString& key) const {
    return m_path.isEmpty() ? key : m_path + '.' + key;
}

double JsonNode::number() const {
    if (m_value->isString()) {
        fail(Tr::tr("It must be a number, without quotation marks or a unit."));
    }
    expect(m_value->isNumeric() && std::isfinite(m_value->asDouble()), Tr::tr("It must be a number."));
    return m_value->asDouble();
}

int JsonNode::whole(int minimum, int maximum) const {
    const double value = number();
    expect(value == std::floor(value), Tr::tr("It must be a whole number."));
    expect(value >= minimum, Tr::tr("It must be at least %1.").arg(formatNumber(minimum)));
    expect(value <= maximum, Tr::tr("It must be at most %1.").arg(formatNumber(maximum)));
    return static_cast<int>(value);
}

bool JsonNode::flag() const {
    expect(m_value->isBool(), Tr::tr("It must be true or false."));
    return m_value->asBool();
}

QString JsonNode::text() const {
    expect(m_value->isString(), Tr::tr("It must be text in quotation marks."));
    return QString::fromStdString(m_value->asString());
}

QList<double> JsonNode::numbers() const {
    expect(m_value->isArray(), Tr::tr("It must be a list in square brackets."));
    QList<double> values;
    values.reserve(m_value->size());
    for (const Json::Value& element : *m_value) {
        values << (element.isNumeric()
                       ? element.asDouble()
                       : JsonNode(*m_source, element, m_path + '[' + QString::number(values.size()) + ']')
                             .number());
    }
    return values;
}

std::vector<JsonNode> JsonNode::elements(int most) const {
    expect(m_value->isArray(), Tr::tr("It must be a list in square brackets."));
    expect(std::cmp_less_equal(m_value->size(), most),
           Tr::tr("It may have at most %1 entries.").arg(formatNumber(most)));
    std::vector<JsonNode> nodes;
    for (const Json::Value& element : *m_value) {
        nodes.emplace_back(*m_source, element, m_path + '[' + QString::number(nodes.size()) + ']');
    }
    return nodes;
}

QStringList JsonNode::keys() const {
    expect(m_value->isObject(), Tr::tr("It must be an object in curly brackets."));
    std::vector<std::string> names = m_value->getMemberNames();
    std::ranges::sort(names, {},
                      [this](const std::string& name) { return (*m_value)[name].getOffsetStart(); });
    QStringList keys;
    std::ranges::transform(names, std::back_inserter(keys), QString::fromStdString);
    return keys;
}

std::optional<JsonNode> JsonNode::find(const QString& key) const {
    if (!m_value->isObject()) {
        fail(Tr::tr("It must be an object in curly brackets."));
    }
    const QByteArray name = key.toUtf8();
    const Json::Value* member = m_value->find(name.constData(), name.constData() + name.size());
    return member ? std::optional(JsonNode(*m_source, *member, pathTo(key))) : std::nullopt;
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
            const auto member = find(key);
            member ? member->fail(unknownKeyCause(key, allowed)) : failAt(key, unknownKeyCause(key, allowed));
        }
    }
}

JsonSource::JsonSource(const QByteArray& bytes, QString name)
    : m_text(toUtf8Text(bytes)), m_name(std::move(name)) {
    m_text.replace("\r\n", "\n").replace('\r', '\n');
    if (m_text.trimmed().isEmpty()) {
        throw InputError(Tr::tr("%1 is empty.").arg(m_name));
    }
    Json::CharReaderBuilder builder;
    Json::CharReaderBuilder::strictMode(&builder.settings_);
    builder["stackLimit"] = deepestNesting;
    const std::unique_ptr<Json::CharReader> reader(builder.newCharReader());
    std::string report;
    try {
        if (!reader->parse(m_text.constData(), m_text.constData() + m_text.size(), &m_root, &report)) {
            failSyntax(QString::fromStdString(report));
        }
    } catch (const Json::Exception&) {
        throw InputError(Tr::tr("%1 is nested deeper than the limit of %2 levels.")
                             .arg(m_name, QString::number(deepestNesting)));
    }
    // The parser takes a NUL for the end of the text.
    if (const qsizetype nul = m_text.indexOf('\0'); nul >= 0) {
        failSyntax(QString("Line %1, Column 1\n NUL").arg(m_text.first(nul).count('\n') + 1));
    }
}

void JsonSource::failSyntax(const QString& report) const {
    static const QRegularExpression firstError(R"(Line (\d+), Column \d+\s+([^\n]*))");
    static const QRegularExpression repeatedKey("^Duplicate key: '(.*)'");
    const auto error = firstError.match(report);
    const QString line = error.hasMatch() ? error.captured(1) : "1";
    if (const auto repeated = repeatedKey.match(error.captured(2)); repeated.hasMatch()) {
        throw InputError(Tr::tr("%1, line %2, %3: %4")
                             .arg(m_name, line, repeated.captured(1), Tr::tr("This key is repeated.")));
    }
    throw InputError(
        Tr::tr("%1, line %2: This is not valid JSON. %3").arg(m_name, line, error.captured(2).left(200)));
}

void JsonSource::fail(const Json::Value& value, const QString& path, const QString& cause) const {
    // A member's line is that of its key, which may stand above its value.
    QByteArray before = m_text.left(value.getOffsetStart());
    if (before.trimmed().endsWith(':')) {
        before.truncate(before.lastIndexOf(':'));
    }
    const QString line = QString::number(before.count('\n') + 1);
    throw InputError(
        Tr::tr("%1, line %2, %3: %4")
            .arg(m_name, line, path.isEmpty() ? Tr::tr("the whole file") : path.left(200), cause));
}

} // namespace waterline
