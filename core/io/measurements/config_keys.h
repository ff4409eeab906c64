#pragma once

#include <QJsonObject>
#include <QJsonValue>
#include <QSet>

#include <optional>

namespace waterline {

/// One object of a config.json. It remembers which keys were asked for, so that none is ignored unnoticed.
class ConfigKeys {
public:
    explicit ConfigKeys(QJsonObject values) : m_values(std::move(values)) {}

    [[nodiscard]] QString family() const { return m_values["model_type"].toString(); }
    /// Whether `family` starts with one of these, which are separated by bars.
    [[nodiscard]] bool isOfFamily(const char* names) const;
    /// Supplies what Transformers takes for a key that the file leaves out.
    void assume(const QString& key, const QJsonValue& value);

    [[nodiscard]] QJsonValue value(const QString& key);
    /// The first of the keys that is set; zero counts as not set. Throws InputError unless it is a whole
    /// number up to `most`, or a list that repeats one.
    [[nodiscard]] std::optional<int> size(const QStringList& keys, int most);
    [[nodiscard]] int requiredSize(const QStringList& keys, int most);
    /// For keys that are known, and that change no size.
    void pass(const QStringList& keys);

    /// Throws InputError, naming them, if keys that were never asked for look like sizes.
    void askAboutOtherSizes() const;

private:
    QJsonObject m_values;
    QSet<QString> m_read;
};

} // namespace waterline
