#include "core/io/import/prometheus_answer.h"

#include "core/base/tr.h"
#include "core/io/table/json_tokens.h"

#include <cmath>

namespace waterline {
namespace {

class AnswerParser {
public:
    AnswerParser(const TableSource& source, const ProgressReport& report, ImportRun& run)
        : m_tokens(source.openJson(report), source.name), m_name(source.name), m_run(run) {}

    PrometheusAnswer parse() {
        for (JsonToken token = m_tokens.next(); token != JsonToken::End; token = m_tokens.next()) {
            visit(token);
        }
        return std::move(m_answer);
    }

private:
    void visit(JsonToken first) {
        if (first == JsonToken::BeginObject) {
            visitObject();
        } else if (first == JsonToken::BeginArray) {
            for (JsonToken token = m_tokens.next(); token != JsonToken::EndArray; token = m_tokens.next()) {
                visit(token);
            }
        }
    }

    void visitObject() {
        PrometheusSeries series;
        while (m_tokens.next() == JsonToken::Key) {
            const QString key = decodedCell(m_tokens.text()).toLower();
            const JsonToken value = m_tokens.next();
            if (key == "metric" && value == JsonToken::BeginObject) {
                readLabels(series);
            } else if (key == "values" && value == JsonToken::BeginArray) {
                readSamples(series);
            } else if (key == "error" && value == JsonToken::Text) {
                m_answer.error = decodedCell(m_tokens.text()).left(500).simplified();
            } else {
                m_answer.hasInstantValues = m_answer.hasInstantValues || key == "value";
                visit(value);
            }
        }
        if (!series.samples.empty()) {
            m_answer.series.push_back(std::move(series));
        }
    }

    void readLabels(PrometheusSeries& series) {
        while (m_tokens.next() == JsonToken::Key) {
            const QString name = decodedCell(m_tokens.text()).toLower();
            series.labels[name] = decodedCell(m_tokens.valueText(m_tokens.next()));
        }
    }

    void readSamples(PrometheusSeries& series) {
        for (JsonToken token = m_tokens.next(); token != JsonToken::EndArray; token = m_tokens.next()) {
            const auto time = token == JsonToken::BeginArray ? nextNumber() : std::nullopt;
            const auto value = time ? nextNumber() : std::nullopt;
            constexpr double lastSecond = 253'402'300'800; // of the year 9999
            if (!value || !(std::abs(*time) < lastSecond) || m_tokens.next() != JsonToken::EndArray) {
                throw errorAt(placeInFile(m_name, m_tokens.line()),
                              Tr::tr("A sample must be a pair of a time in seconds and a value."));
            }
            m_run.checkSpan({.seconds = *time}, m_name, m_tokens.line());
            m_run.countHeldRow(m_name);
            ++m_run.result().rowCount;
            series.samples.push_back({*time, *value});
        }
    }

    /// NaN for a value that is no number. Empty if no value follows.
    std::optional<double> nextNumber() {
        const JsonToken token = m_tokens.next();
        if (token != JsonToken::Text && token != JsonToken::Literal) {
            return std::nullopt;
        }
        const auto number = parseCellNumber(trimmedCell(m_tokens.text()));
        return number ? number->value : std::nan("");
    }

    JsonTokens m_tokens;
    QString m_name;
    ImportRun& m_run;
    PrometheusAnswer m_answer;
};

} // namespace

PrometheusAnswer readPrometheusAnswer(const TableSource& source, const ProgressReport& report,
                                      ImportRun& run) {
    return AnswerParser(source, report, run).parse();
}

} // namespace waterline
