#pragma once

#include <QStringList>

#include <json/json.h>

#include <optional>
#include <vector>

namespace waterline {

class JsonSource;

/// A value in a JSON text that knows its place, so that any complaint names file, line and key.
class JsonNode {
public:
    JsonNode(const JsonSource& source, const Json::Value& value, QString path);

    [[noreturn]] void fail(const QString& cause) const;
    /// For a key that this object lacks.
    [[noreturn]] void failAt(const QString& key, const QString& cause) const;

    [[nodiscard]] const Json::Value& raw() const { return *m_value; }
    [[nodiscard]] double number() const;
    [[nodiscard]] int whole(int minimum, int maximum) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QList<double> numbers() const;
    [[nodiscard]] std::vector<JsonNode> elements(int most) const;
    /// In the file's order.
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] std::optional<JsonNode> find(const QString& key) const;
    [[nodiscard]] JsonNode require(const QString& key) const;
    /// Empty where the key is absent.
    [[nodiscard]] QString textOf(const QString& key) const;
    void allowOnly(const QStringList& allowed) const;

private:
    void expect(bool holds, const QString& wanted) const;
    [[nodiscard]] QString pathTo(const QString& key) const;

    const JsonSource* m_source;
    const Json::Value* m_value;
    QString m_path;
};

/// Strict JSON: no comments, trailing commas or repeated keys. Throws InputError.
class JsonSource {
public:
    JsonSource(const QByteArray& bytes, QString name);

    [[nodiscard]] JsonNode root() const { return {*this, m_root, {}}; }
    [[noreturn]] void fail(const Json::Value& value, const QString& path, const QString& cause) const;

private:
    [[noreturn]] void failSyntax(const QString& report) const;

    QByteArray m_text;
    QString m_name;
    Json::Value m_root;
};

} // namespace waterline
