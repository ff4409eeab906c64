#include "core/io/measurements/config_keys.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace waterline {

namespace {

bool isUnset(const QJsonValue& value) {
    return value.isNull() || value.isUndefined() || value == 0 || value == false || value == QJsonArray() ||
           value == QJsonObject();
}

bool mayChangeSize(const QString& key, const QJsonValue& value) {
    static const QRegularExpression sizes(
        "expert|moe|layer|head|dim|size|rank|ffn|mlp|intermediate|hidden|width|kv|window|share|mamba|ssm|"
        "state|block|latent|conv|top_?k|group|compress|linear|attn|attention|vocab|embed|encoder|pattern|^("
        "num|n|d)_");
    static const QRegularExpression harmless(
        "token_(id|index)|drop|eps|bias|norm|rope|rotary|theta|scal|cap|loss|coef|init|dtype|^output_|router|"
        "routing|limit|clip|multiplier|fp32|"
        "mtp|nextn|vision|visual|image|video|audio|^mm_|patch|beam|ngram|return|logits|flash|sink|"
        "temperature|parallel|fusion|divisible|"
        "^(top_k|n_group|topk_group|num_expert_groups?|ep_size|chunk_size_feed_forward|reorder_and_upcast_"
        "attn|_attn_implementation_autoset)$");
    // Words choose kernels and activations, except where they spell out the layers.
    const bool isWord = value.isString() && !key.contains("pattern");
    return !isUnset(value) && !isWord && sizes.match(key).hasMatch() && !harmless.match(key).hasMatch();
}

} // namespace

bool ConfigKeys::isOfFamily(const char* names) const {
    return std::ranges::any_of(QString(names).split('|'),
                               [this](const QString& name) { return family().startsWith(name); });
}

void ConfigKeys::assume(const QString& key, const QJsonValue& value) {
    if (!m_values.contains(key)) {
        m_values.insert(key, value);
        m_read << key;
    }
}

QJsonValue ConfigKeys::value(const QString& key) {
    m_read << key;
    return m_values.value(key);
}

std::optional<int> ConfigKeys::size(const QStringList& keys, int most) {
    pass(keys);
    for (const QString& key : keys) {
        QJsonValue given = m_values.value(key);
        if (const QJsonArray list = given.toArray();
            !list.isEmpty() &&
            std::ranges::count(list.toVariantList(), list.first().toVariant()) == list.size()) {
            given = list.first();
        }
        if (isUnset(given)) {
            continue;
        }
        const double number = given.toDouble(-1);
        if (number < 1 || number > most || number != std::floor(number)) {
            throw InputError(
                Tr::tr("“%1” must be a whole number from 1 to %2.").arg(key, formatNumber(most)));
        }
        return static_cast<int>(number);
    }
    return {};
}

int ConfigKeys::requiredSize(const QStringList& keys, int most) {
    if (const auto found = size(keys, most)) {
        return *found;
    }
    throw InputError(
        Tr::tr("“%1” is missing, so this is not the config.json of a language model.").arg(keys.first()));
}

void ConfigKeys::pass(const QStringList& keys) {
    m_read.unite(QSet(keys.begin(), keys.end()));
}

void ConfigKeys::askAboutOtherSizes() const {
    constexpr qsizetype mostNamed = 8;
    QStringList unknown;
    for (auto entry = m_values.begin(); entry != m_values.end() && unknown.size() < mostNamed; ++entry) {
        if (!m_read.contains(entry.key()) && mayChangeSize(entry.key(), entry.value())) {
            unknown << entry.key().left(60);
        }
    }
    if (!unknown.isEmpty()) {
        throw InputError(
            Tr::tr(
                "Do these keys change the model's size: %1? Waterline does not understand them. If they do "
                "not, remove them from a copy of the file. If they do, enter the nearest shape by hand.")
                .arg(unknown.join(", ")));
    }
}

} // namespace waterline
