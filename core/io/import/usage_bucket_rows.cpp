#include "core/base/tr.h"
#include "core/io/table/made_rows.h"

namespace waterline {

namespace {

/// {"data": [{"start_time": …, "results": […]}]}, with a result for each model or key. Several pages may
/// follow each other.
class UsageBucketRows : public MadeRows {
public:
    /// Only OpenAI counts requests, and only its buckets have a "start_time".
    UsageBucketRows(JsonTokens tokens, QString name, const QJsonValue& first)
        : MadeRows(QStringList{"bucket_start", "input_tokens", "output_tokens", "requests"}.mid(
              0, first["start_time"].isUndefined() ? 3 : 4)),
          m_tokens(std::move(tokens)), m_name(std::move(name)) {
        addBucket(first);
    }

private:
    bool readOn() override {
        const JsonToken first = m_tokens.depth() < 2 ? JsonToken::EndArray : m_tokens.next();
        if (first == JsonToken::EndArray || first == JsonToken::EndObject) {
            return enterJsonMember(m_tokens, "data");
        }
        addBucket(jsonValueFrom(m_tokens, first, m_name));
        return true;
    }

    void addBucket(const QJsonValue& bucket) {
        double input = 0;
        double output = 0;
        double requests = 0;
        for (const auto& each : bucket["results"].toArray(bucket["result"].toArray())) {
            const QJsonValue result = each;
            if (result["input_tokens"].isUndefined() && result["uncached_input_tokens"].isUndefined()) {
                throw errorAt(placeInFile(m_name, m_tokens.line()),
                              Tr::tr("This report has no tokens. Export usage rather than costs."));
            }
            // OpenAI's input has the cached tokens in it. Anthropic gives the three parts.
            input += result["input_tokens"].toDouble() + result["uncached_input_tokens"].toDouble() +
                     result["cache_read_input_tokens"].toDouble();
            for (const auto& written : result["cache_creation"].toObject()) {
                input += written.toDouble();
            }
            output += result["output_tokens"].toDouble();
            requests += result["num_model_requests"].toDouble();
        }
        add({jsonCell(bucket["start_time"]) + jsonCell(bucket["starting_at"]), jsonCell(input),
             jsonCell(output), jsonCell(requests)},
            m_tokens.line());
    }

    JsonTokens m_tokens;
    QString m_name;
};

} // namespace

Rows usageBucketRows(Bytes text, const QString& name) {
    JsonTokens tokens(std::move(text), name);
    if (!enterJsonMember(tokens, "data") || tokens.next() != JsonToken::BeginObject) {
        throw NotATable(name, Tr::tr("The table has a header but no rows."));
    }
    const QJsonValue first = jsonValueFrom(tokens, JsonToken::BeginObject, name);
    return std::make_unique<UsageBucketRows>(std::move(tokens), name, first);
}

} // namespace waterline
